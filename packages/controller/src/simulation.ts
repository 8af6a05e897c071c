import { type Vec3, v3 } from "@ai4anim/math";
import type { ActionEvent } from "./actions/playlist.js";
import { AirLayer } from "./air/air-layer.js";
import { type Command, checkStyle, Orders } from "./command.js";
import { Display } from "./display.js";
import type { Root } from "./frame.js";
import { GroundLayer } from "./ground/ground-layer.js";
import { AimLayer } from "./layers/aim.js";
import { BreathingLayer } from "./layers/breathing.js";
import { DormantLayer } from "./layers/dormant.js";
import type { Layer, LayerFrame } from "./layers/layer.js";
import { LeanLayer } from "./layers/lean.js";
import { LookLayer } from "./layers/look.js";
import { Locomotion } from "./locomotion.js";
import type { Model } from "./model/model.js";
import { Movement } from "./movement.js";
import { copyState } from "./snapshot.js";
import type { Obstacle } from "./steering/obstacle.js";

/** How much work a character gets: "far" takes a sixth of the ticks, predicts less often, lets its feet slide a little, and does not breathe. */
export type Detail = "near" | "far";

/** A foot that came down, in world space. */
export interface Footstep {
  /** The ankle's name in the skeleton. */
  readonly foot: string;
  /** On the ground below that ankle. */
  readonly position: Vec3;
  /** The character's, in m/s. */
  readonly speed: number;
}

/** Seconds per tick. The simulation has its own fixed rate, so a character behaves the same at any frame rate. */
export const TICK: number = 1 / 60;
/** In ticks: how many are taken at once, and how often the network is asked. */
type Pace = Readonly<Record<"stride" | "interval", number>>;
const NEAR: Pace = { stride: 1, interval: 6 };
const FAR: Pace = { stride: 6, interval: 18 };
/** Characters predict on one of this many ticks, which both intervals divide. */
export const PHASES = 36;
/** A longer step, as after a paused tab, is cut to this many seconds. */
const LONGEST_STEP = 1;
/** Seconds between the breathing of characters whose phases are one apart. */
const BREATH_OFFSET = 37.3;

const hasGround = ({ ground }: LayerFrame): boolean => Boolean(ground);
const isAiming = ({ command }: LayerFrame): boolean => Boolean(command.aimAt || command.reach);
const isLooking = ({ command }: LayerFrame): boolean => Boolean(command.lookAt);

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/**
 * One character on its clock. A step is `begin`; then `advance`, until that no longer asks for the network, with each
 * answer given to `answer`; and `show`. So the network can run in place, in a batch or elsewhere.
 */
export class Simulation {
  readonly orders: Orders;
  readonly locomotion: Locomotion;
  readonly display: Display;
  readonly movement: Movement;
  readonly layers: Layer[];
  readonly state: object;
  /** The feet that came down in this step, if `keepsFootsteps`. */
  readonly footsteps: Footstep[] = [];
  /** The same for landings from the air, and for the events of actions. */
  readonly landings: number[];
  readonly events: ActionEvent[];
  /** Whether any of those three waits to be reported. */
  hasNews = false;
  keepsFootsteps = false;
  detail: Detail = "near";
  /** `lead` is the seconds by which the newest tick is ahead of the caller, and `span` that tick's length. */
  private readonly clock = { ticks: 0, lead: 0, span: TICK };
  private command: Command = {};
  private readonly obstacle: Obstacle;
  private readonly breathing: BreathingLayer;
  private readonly frame: Writable<LayerFrame>;

  constructor(
    readonly model: Model,
    readonly scale: number,
  ) {
    const { skeleton, legs } = model;
    const { anatomy } = model.description;
    this.orders = new Orders(model.styles);
    this.locomotion = new Locomotion(model, scale);
    this.obstacle = this.locomotion.steering.obstacle;
    this.display = new Display(model, scale);
    this.breathing = new BreathingLayer(skeleton, anatomy, legs);
    this.movement = new Movement(model, this.locomotion, scale);
    const { locomotion, display, clock, movement } = this;
    const { acting, flight, terrain } = movement;
    this.landings = flight.landings;
    this.events = acting.playlist.events;
    this.layers = [
      new LeanLayer(skeleton, anatomy, model.description.tuning),
      new DormantLayer(
        "air",
        () => new AirLayer(model, locomotion, flight),
        () => !flight.isGrounded,
      ),
      acting.layer,
      new DormantLayer("ground", () => new GroundLayer(model, locomotion, terrain, flight, acting), hasGround),
      this.breathing,
      new DormantLayer("aim", () => new AimLayer(model, acting), isAiming),
      new DormantLayer("look", () => new LookLayer(skeleton, anatomy), isLooking),
    ];
    this.state = { locomotion: locomotion.state, shown: display.ticks, clock, movement: movement.state };
    this.frame = {
      pose: display.ticks[0].pose,
      root: display.ticks[0],
      dt: TICK,
      scale,
      skeleton,
      anatomy,
      command: this.command,
      isStanding: true,
      phases: locomotion.phases,
      grips: locomotion.footwork.grips,
      predicted: model.features.predicted,
      ground: undefined,
    };
  }

  /** Stands at a place, with no memory of the past. `phase` says on which ticks it predicts. */
  reset(place: Root, y: number, phase: number): void {
    const { locomotion, clock } = this;
    copyState(locomotion.state, this.model.standing as object);
    locomotion.carry({ x: 0, z: 0, yaw: 0 }, place);
    this.command = {};
    this.movement.reset(y);
    Object.assign(clock, { ticks: phase, lead: 0, span: TICK });
    this.breathing.state.time = BREATH_OFFSET * phase;
    this.resetLayers();
  }

  /** Shows the present anew, with nothing left to ease in, as for a new place or a new ground. */
  resetLayers(): void {
    this.locomotion.source.predictions.foresee(0);
    for (const layer of this.layers) layer.reset?.();
    this.applyLayers();
    this.display.hold();
    this.show();
  }

  /** An unknown style throws and changes nothing. Returns the seconds that the step takes. */
  begin(dt: number, command: Command): number {
    const seconds = dt > 0 ? Math.min(dt, LONGEST_STEP) : 0;
    checkStyle(command.style, this.model.styles);
    // It is read only if a tick is due, which for a far character is seldom.
    this.command = command;
    this.obstacle.noteStep(seconds);
    this.clock.lead -= seconds;
    return seconds;
  }

  /** Takes ticks until the step is done, or one needs the network. Then it gives the input, which the next call overwrites. */
  advance(): Float32Array | undefined {
    const { clock, locomotion, orders } = this;
    const { interval } = this.pace;
    // The margin stops rounding errors from adding a tick.
    while (clock.lead < -1e-9) {
      orders.take(this.command);
      clock.span = this.stride * TICK;
      if (!this.command.capsule) this.movement.capsule.state.isLeading = false;
      this.movement.prepare(orders, clock.span, clock.lead + clock.span, this.display.ticks[0]);
      if (clock.ticks % interval === 0) return locomotion.describe(orders);
      this.finishTick();
    }
    return undefined;
  }

  /** Finishes the tick that asked for the network, with its answer. */
  answer(answer: Float32Array): void {
    this.model.checkAnswer(answer);
    this.locomotion.source.predictions.add(answer, this.detail === "near");
    this.finishTick();
  }

  show(): void {
    this.display.show(this.clock, this.detail === "near");
  }

  private get pace(): Pace {
    return this.detail === "near" ? NEAR : FAR;
  }

  /** The ticks that are taken next. They end on a multiple of the stride, so that phases spread a crowd's work over the frames. */
  private get stride(): number {
    const { stride } = this.pace;
    return stride - (this.clock.ticks % stride);
  }

  private finishTick(): void {
    const { clock, locomotion } = this;
    locomotion.finish(clock.span);
    this.movement.flight.advance(clock.span, this.display.ticks[0].y);
    clock.ticks = (clock.ticks + this.stride) % PHASES;
    clock.lead += clock.span;
    this.applyLayers();
    if (this.keepsFootsteps && !this.movement.acting.hasLegs) this.noteFootsteps();
    this.hasNews = this.footsteps.length + this.landings.length + this.events.length > 0;
  }

  private applyLayers(): void {
    const { frame, layers, locomotion, movement } = this;
    const tick = this.display.add(locomotion);
    movement.complete(tick, this.clock.span);
    frame.pose = tick.pose;
    frame.root = tick;
    frame.dt = this.clock.span;
    frame.command = this.command;
    frame.isStanding = this.detail === "near" && locomotion.steering.wantsToStand && tick.vx === 0 && tick.vz === 0;
    frame.isStanding &&= !movement.acting.hasLegs && movement.flight.isGrounded;
    frame.ground = movement.terrain.query;
    for (let i = 0; i < layers.length; i++) layers[i].apply(frame);
  }

  private noteFootsteps(): void {
    const { model, scale } = this;
    const { landed } = this.locomotion.footwork.gait;
    for (let leg = 0; leg < landed.length; leg++) {
      if (!landed[leg]) continue;
      const { pose, x: rootX, z: rootZ, yaw, vx, vz } = this.display.ticks[0];
      const { ankle } = model.legs[leg];
      const [left, , ahead] = pose.positions.subarray(3 * ankle);
      const x = scale * (rootX + Math.cos(yaw) * left + Math.sin(yaw) * ahead);
      const z = scale * (rootZ + Math.cos(yaw) * ahead - Math.sin(yaw) * left);
      const foot = model.skeleton.hierarchy.names[ankle];
      const y = scale * this.movement.terrain.heightNear(x / scale, z / scale, this.movement.flight.state.y);
      this.footsteps.push({ foot, position: v3(x, y, z), speed: scale * Math.hypot(vx, vz) });
    }
  }
}
