import { clamp, type Pose, v3, vec3At, wrapAngle } from "@ai4anim/math";
import type { Root } from "../frame.js";
import type { ModelDescription } from "../model/description.js";
import type { Tuning } from "../model/tuning.js";
import type { NetworkSource } from "../source/network-source.js";
import type { Steering } from "../steering/steering.js";
import type { Cadence } from "./cadence.js";
import { Foot, type LegShape } from "./foot.js";
import { Gait, type Stride } from "./gait.js";
import { partKnees } from "./knees.js";
import { LIFT_OFF, LONGEST_FINE_TICK } from "./phase.js";
import { Reach } from "./reach.js";
import { Rhythm } from "./rhythm.js";
import { Stepping } from "./stepping.js";

/** In leg lengths per second: below this, a body that is told to stand is settling. */
const SETTLING_SPEED = 0.6;
/** In clearances: how far ahead of or behind its partner a foot must be to cross its line. */
const CROSSING_GAP = 2.8;
/** The share of the feet's clearance that knees keep. */
const KNEE_CLEARANCE = 0.8;
/** In leg lengths per second: the fastest that a foot is steered round its partner. */
const DODGING_SPEED = 3;

/** In leg lengths per second: above this, a character that takes long ticks leaves its feet to the motion source. */
const GLIDING_SPEED = 0.7;

/** Plants the feet of a predicted pose, and keeps its legs out of each other. */
export class Footwork {
  readonly feet: readonly Foot[];
  readonly gait: Gait;
  /** How firmly each leg is planted, from 0 to 1. */
  readonly grips: Float64Array;
  readonly state: object;
  private readonly reach: Reach;
  private readonly tuning: Tuning;
  private readonly legLength: number;
  private readonly rhythm: Rhythm | undefined;
  private readonly stride: Stride = {
    vx: 0,
    vz: 0,
    speed: 0,
    goalX: 0,
    goalZ: 0,
    restX: 0,
    restZ: 0,
    restYaw: 0,
    isSettling: true,
    isTimed: false,
  };
  private readonly mode = { isGliding: false };
  private readonly stepping: Stepping;
  private readonly target = v3(0.5);

  constructor(
    description: ModelDescription,
    private readonly shapes: readonly LegShape[],
  ) {
    const { tuning, anatomy, creature } = description;
    this.tuning = tuning;
    this.legLength = anatomy.legLength;
    this.rhythm = creature?.beats && new Rhythm(creature.beats);
    this.feet = shapes.map((shape) => new Foot(shape));
    this.gait = new Gait(shapes, this.feet, tuning, anatomy.legLength);
    this.stepping = new Stepping(description, shapes, this.feet, this.gait, this.stride);
    this.grips = this.stepping.grips;
    this.reach = new Reach(shapes, this.feet, this.gait.phases, tuning, anatomy.legLength);
    this.state = {
      feet: this.feet,
      gait: this.gait.state,
      grips: this.grips,
      reach: this.reach.state,
      mode: this.mode,
    };
  }

  /**
   * Whether a tick is one for `glide`, and not for `apply`. Long ticks cannot time a lift or a landing, so planting the
   * feet would shorten the stride. `last` is the last tick's pose.
   */
  chooseGliding(last: Pose, { course }: Steering, dt: number): boolean {
    const least = GLIDING_SPEED * this.legLength;
    const isGliding = dt > LONGEST_FINE_TICK && course.vx ** 2 + course.vz ** 2 > least * least;
    if (isGliding !== this.mode.isGliding) {
      for (let leg = 0; leg < this.feet.length; leg++) this.feet[leg].adopt(this.shapes[leg], last);
      this.reach.state.drop = 0;
    }
    this.mode.isGliding = isGliding;
    return isGliding;
  }

  /** Takes the source's steps as they are. Its feet slide by too little to see from afar. */
  glide(pose: Pose, source: NetworkSource, steering: Steering, dt: number): void {
    const { shapes, gait, rhythm, grips } = this;
    gait.landed.fill(0);
    if (rhythm) {
      this.readStride(steering);
      // A leg's rate changes as it lifts and lands.
      const parts = Math.ceil(dt / LONGEST_FINE_TICK);
      for (let i = 0; i < parts; i++)
        gait.follow(dt / parts, rhythm.ratesAt(gait.phases, this.stride, steering.styleWeights));
    } else gait.follow(dt, source.phaseRates);
    for (let leg = 0; leg < shapes.length; leg++) {
      grips[leg] = gait.phases[leg] < LIFT_OFF ? 1 : 0;
      vec3At(source.ankles, leg, this.target);
      this.target[1] = Math.max(this.target[1], shapes[leg].restingHeight(pose));
      shapes[leg].ik.solve(pose, this.target);
    }
  }

  /** Keeps the feet where they are over the ground, as the root goes from one place to another. */
  leaveBehind(from: Root, to: Root): void {
    const turn = from.yaw - to.yaw;
    const sin = Math.sin(turn);
    const cos = Math.cos(turn);
    const shiftX = Math.cos(to.yaw) * (from.x - to.x) - Math.sin(to.yaw) * (from.z - to.z);
    const shiftZ = Math.cos(to.yaw) * (from.z - to.z) + Math.sin(to.yaw) * (from.x - to.x);
    for (let leg = 0; leg < this.feet.length; leg++) {
      const foot = this.feet[leg];
      const { x, sourceX, soleOffsets } = foot;
      foot.x = shiftX + cos * x + sin * foot.z;
      foot.z = shiftZ + cos * foot.z - sin * x;
      foot.sourceX = shiftX + cos * sourceX + sin * foot.sourceZ;
      foot.sourceZ = shiftZ + cos * foot.sourceZ - sin * sourceX;
      const { vx } = foot;
      foot.vx = cos * vx + sin * foot.vz;
      foot.vz = cos * foot.vz - sin * vx;
      foot.yaw += turn;
      foot.sourceYaw += turn;
      for (let at = 0; at < soleOffsets.length; at += 2) {
        const offsetX = soleOffsets[at];
        soleOffsets[at] = cos * offsetX + sin * soleOffsets[at + 1];
        soleOffsets[at + 1] = cos * soleOffsets[at + 1] - sin * offsetX;
      }
    }
  }

  /** Changes `pose`, which is the source's in root space, in place. */
  apply(pose: Pose, source: NetworkSource, steering: Steering, cadence: Cadence, dt: number): void {
    const { shapes, feet, target, stepping, gait, stride } = this;
    const { heights } = stepping;
    this.readStride(steering);
    stride.isTimed = this.rhythm !== undefined || cadence.state.stepSeconds > 0;
    for (let leg = 0; leg < feet.length; leg++) feet[leg].lastPhase = gait.phases[leg];
    if (!this.rhythm || stride.isSettling) gait.advance(dt, source.phaseRates, stride);
    else gait.keepTime(dt, this.rhythm.ratesAt(gait.phases, stride, steering.styleWeights), stride);
    for (let leg = 0; leg < feet.length; leg++) stepping.move(leg, pose, source.ankles, dt);
    for (let leg = 0; leg < feet.length; leg++) this.dodge(leg, dt);
    this.reach.apply(pose, source.ankles, heights, dt);
    for (let leg = 0; leg < feet.length; leg++) {
      target[0] = feet[leg].x;
      target[1] = heights[leg];
      target[2] = feet[leg].z;
      shapes[leg].ik.solve(pose, target);
    }
    for (let leg = 0; leg < feet.length; leg++) {
      const shape = shapes[leg];
      const gap = KNEE_CLEARANCE * this.clearanceOf(shape);
      if (gap > 0 && shape.hasSole)
        partKnees(pose, shape, shapes[shape.partner], feet[leg], gap, 1 - this.grips[leg], dt);
    }
  }

  private readStride({ course, goal, wantsToStand }: Steering): void {
    const { stride, tuning } = this;
    const sin = Math.sin(course.yaw);
    const cos = Math.cos(course.yaw);
    stride.vx = cos * course.vx - sin * course.vz;
    stride.vz = cos * course.vz + sin * course.vx;
    stride.speed = Math.sqrt(stride.vx * stride.vx + stride.vz * stride.vz);
    stride.goalX = cos * goal.vx - sin * goal.vz;
    stride.goalZ = cos * goal.vz + sin * goal.vx;
    const coasting = (0.8 * tuning.moveHalfLife) / Math.LN2;
    stride.restX = coasting * stride.vx;
    stride.restZ = coasting * stride.vz;
    const mostTurn = tuning.spotTurnRate * tuning.stepSeconds;
    stride.restYaw = clamp(wrapAngle(goal.facing - course.facing) + goal.twist - course.twist, -mostTurn, mostTurn);
    stride.isSettling = wantsToStand && stride.speed < SETTLING_SPEED * this.legLength;
  }

  private clearanceOf({ partner, homeX }: LegShape): number {
    return partner < 0 ? 0 : Math.min(this.tuning.legClearance * this.legLength, 1.6 * Math.abs(homeX));
  }

  /** Keeps a swinging foot on its own side of its partner, outside a parabola: it may cross only well ahead or behind. */
  private dodge(leg: number, dt: number): void {
    const shape = this.shapes[leg];
    const freedom = 1 - this.grips[leg];
    const clearance = this.clearanceOf(shape);
    if (clearance === 0 || freedom === 0) return;
    const foot = this.feet[leg];
    const other = this.feet[shape.partner];
    const yaw = shape.hasSole ? clamp((wrapAngle(foot.yaw) + wrapAngle(other.yaw)) / 2, -0.9, 0.9) : 0;
    const sin = Math.sin(yaw);
    const cos = Math.cos(yaw);
    const toeIn = shape.footLength * Math.max(0, -shape.side * Math.sin(foot.yaw - other.yaw));
    const across = shape.side * (cos * (foot.x - other.x) - sin * (foot.z - other.z)) - 0.7 * toeIn;
    const along = cos * (foot.z - other.z) + sin * (foot.x - other.x);
    const slope = (2 * along) / (CROSSING_GAP * CROSSING_GAP * clearance);
    const depth = clearance - across - (slope * along) / 2;
    if (depth <= 0) return;
    const steepness = Math.sqrt(1 + slope * slope);
    const push = (freedom * Math.min(depth / steepness, DODGING_SPEED * this.legLength * dt)) / steepness;
    foot.x += push * (shape.side * cos + slope * sin);
    foot.z += push * (slope * cos - shape.side * sin);
  }
}
