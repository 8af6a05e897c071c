import type { Camera, CameraMode, Entity, Input, Vec2 } from "@ai4anim/ecs";
import {
  approachWeight,
  between,
  clamp,
  DEGREE,
  FORWARD,
  flat,
  lerp,
  type ReadonlyVec3,
  rotated,
  turnedByYaw,
  UP,
  unit,
  type Vec3,
  v3,
  vec3,
  wrapAngle,
  yawOf,
  ZERO,
} from "@ai4anim/math";
import { centerOf, contains } from "./gui/rect.js";
import type { View } from "./view.js";

export const HUMAN_HEIGHT = 1.8;

/** Per second. Eased as an angle, so that the eye goes round the target and never through it. */
const [FOLLOW_RATE, TURN_RATE, CHASE_RATE] = [10, 30, 5];
const ORBIT_SPEED = 60 * DEGREE;
/** Per unit that the pointer moves. */
const DRAG_ANGLE = 0.3 * DEGREE;
export const ZOOM_PER_NOTCH = 0.88;
/** In m/s, at human scale. */
const FLIGHT_SPEED = 5;
const STEEPEST = 88 * DEGREE;
/** The share of the window's height that the subject needs at the first zoom, with a margin. */
const SUBJECT_SHARE = 0.68;

export class CameraRig implements Camera {
  mode: CameraMode = "fixed";
  target: Entity | undefined;
  subjectSize: number = HUMAN_HEIGHT;
  subjectWidth = 0;
  aimHeight: number = HUMAN_HEIGHT / 2;
  distance = 4.3;
  yaw: number = 30 * DEGREE;
  pitch: number = 12 * DEGREE;
  fieldOfView: number = 40 * DEGREE;
  readonly eye: Vec3 = v3();
  readonly aim: Vec3 = v3(0, HUMAN_HEIGHT / 2, 0);
  private readonly eased = { yaw: 0, pitch: 0, distance: 1 };
  /** What the distance is multiplied by, for the subject to fit between the panels. */
  private backOff: number | undefined;
  private isCut = true;
  private lastMode: CameraMode = this.mode;

  constructor(private readonly view: View) {
    this.place(0);
    this.cut();
  }

  /** Whether the camera has flown so far that its target is off the screen. */
  get hasLostTarget(): boolean {
    if (this.mode !== "free") return false;
    const point = this.worldToScreen(vec3.scaleAndAdd(v3(), this.target?.position ?? ZERO, UP, this.aimHeight));
    return !(point && contains({ x: 0, y: 0, ...this.view.size }, point));
  }

  cut(): void {
    this.isCut = true;
  }

  worldToScreen(point: ReadonlyVec3): Vec2 | undefined {
    return this.view.worldToScreen(point);
  }

  groundDirection([right, up]: Readonly<Vec2>): Vec3 {
    return turnedByYaw([right, 0, -up], this.eased.yaw);
  }

  /** Whether the keys are flying the camera, and so are not for the program. */
  isFlying(input: Input): boolean {
    return this.mode === "free" && input.isDown("MouseRight");
  }

  steer(input: Input, dt: number, floorHeight: number): void {
    const isFlying = this.isFlying(input);
    const { subjectSize } = this;
    this.distance = clamp(this.distance * ZOOM_PER_NOTCH ** input.wheel, 0.2 * subjectSize, 25 * subjectSize);
    // The pointer's way to the place where a drag starts is no part of the drag.
    const buttons = isFlying ? (["MouseRight"] as const) : (["MouseLeft", "MouseMiddle"] as const);
    if ((input.isDown(...buttons) || input.wasReleased(...buttons)) && !input.wasPressed(...buttons)) {
      this.yaw -= input.pointerMotion[0] * DRAG_ANGLE;
      const lowest = this.mode === "free" ? -STEEPEST : -Math.asin(Math.min(1, (0.8 * this.aimHeight) / this.distance));
      this.pitch = clamp(this.pitch + input.pointerMotion[1] * DRAG_ANGLE, lowest, STEEPEST);
    }
    if (!isFlying) return;
    const [right, up, forward] = input.flightAxes();
    const back = this.offset(this.yaw, this.pitch);
    const course = vec3.scaleAndAdd(v3(), turnedByYaw([right, up, 0], this.yaw), back, -forward);
    vec3.scaleAndAdd(this.eye, this.eye, course, (FLIGHT_SPEED * dt * subjectSize) / HUMAN_HEIGHT);
    // The floor is not seen from below.
    this.eye[1] = Math.max(this.eye[1], floorHeight + 0.03 * subjectSize);
    vec3.scaleAndAdd(this.aim, this.eye, back, -this.distance * (this.backOff ?? 1));
    Object.assign(this.eased, { yaw: this.yaw, pitch: this.pitch, distance: this.distance });
  }

  /** Moves towards the goal, and sets the view. */
  place(dt: number): void {
    const { eased, mode } = this;
    const weight = (rate: number): number => (this.isCut ? 1 : approachWeight(dt, rate));
    const anchor = this.target?.position ?? ZERO;
    const heading = this.target ? yawOf(flat(rotated(FORWARD, this.target.rotation))) : 0;
    if (mode !== this.lastMode && !this.isCut) this.yaw = mode === "third-person" ? 0 : eased.yaw;
    if (mode === "orbit") this.yaw += ORBIT_SPEED * dt;

    const goal = vec3.scaleAndAdd(v3(), anchor, UP, this.aimHeight);
    const goalYaw = mode === "third-person" ? heading + Math.PI + this.yaw : this.yaw;
    // A target that is lost in NaN for a while must not take the camera with it.
    if ([...goal, goalYaw, this.pitch, this.distance].every(Number.isFinite)) {
      if (mode !== "free" || this.isCut) vec3.lerp(this.aim, this.aim, goal, weight(FOLLOW_RATE));
      eased.yaw += wrapAngle(goalYaw - eased.yaw) * weight(mode === "third-person" ? CHASE_RATE : TURN_RATE);
      eased.pitch = lerp(eased.pitch, clamp(this.pitch, -STEEPEST, STEEPEST), weight(TURN_RATE));
      eased.distance = lerp(eased.distance, this.distance, weight(FOLLOW_RATE));
    }
    this.frameSubject(this.backOff === undefined ? 1 : weight(FOLLOW_RATE));
    vec3.scaleAndAdd(this.eye, this.aim, this.offset(eased.yaw, eased.pitch), eased.distance * (this.backOff ?? 1));
    [this.isCut, this.lastMode] = [false, mode];
    const reach = vec3.length(between(this.aim, this.eye));
    this.view.look(this.eye, this.aim, this.fieldOfView, reach / 50, 20 * reach + 100 * this.subjectSize);
  }

  private frameSubject(weight: number): void {
    const { opening, size, shift } = this.view;
    if (!opening) return;
    const needed = SUBJECT_SHARE * size.height;
    const backOff = Math.max(
      1,
      needed / opening.height,
      (needed * this.subjectWidth) / this.subjectSize / opening.width,
    );
    this.backOff = lerp(this.backOff ?? 1, Number.isFinite(backOff) ? backOff : 1, weight);
    const [x, y] = centerOf(opening);
    this.view.shift = [
      lerp(shift[0], (2 * x) / size.width - 1, weight),
      lerp(shift[1], 1 - (2 * y) / size.height, weight),
    ];
  }

  /** The unit direction from the aim to the eye. */
  private offset(yaw: number, pitch: number): Vec3 {
    return unit(turnedByYaw([0, Math.sin(pitch), Math.cos(pitch)], yaw));
  }
}
