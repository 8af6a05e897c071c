import type { Orders } from "./command.js";
import type { History, Intent } from "./features/feature.js";
import { BodyLag } from "./footwork/body-lag.js";
import { Cadence } from "./footwork/cadence.js";
import { Footwork } from "./footwork/footwork.js";
import { createFrame, createPathPoint, type Frame, type PathPoint, type Root } from "./frame.js";
import type { Model } from "./model/model.js";
import { NetworkSource } from "./source/network-source.js";
import { Steering } from "./steering/steering.js";

/** Seconds that a velocity is observed over. */
export const OBSERVED_SECONDS: number = 1 / 30;

/**
 * Steering, motion source and footwork, in a loop: the network sees the pose with its feet planted. It all happens on
 * a flat floor and in the model's units, as in the clips. A tick is `prepare`, the network's answer if one is due, and `finish`.
 */
export class Locomotion implements History, Intent {
  readonly steering: Steering;
  readonly source: NetworkSource;
  readonly footwork: Footwork;
  readonly cadence: Cadence = new Cadence();
  readonly path: readonly PathPoint[];
  readonly state: object;
  /** The last three ticks, newest first. Each tick takes over the oldest one's memory. */
  private readonly frames: Frame[];
  readonly lag: BodyLag;

  constructor(
    private readonly model: Model,
    scale: number,
  ) {
    const { description, skeleton, features } = model;
    this.steering = new Steering(description, model.styles.length, scale);
    this.source = new NetworkSource(features, description.tuning);
    this.footwork = new Footwork(description, model.legs);
    this.path = description.features.pathTimes.map(createPathPoint);
    const stance = { ...skeleton.rest, positions: Float32Array.from(description.stance) };
    this.frames = [0, 1, 2].map((age) => ({ ...createFrame(stance), time: -age * OBSERVED_SECONDS }));
    this.lag = new BodyLag(features.predicted.rootVelocity, description.anatomy.legLength);
    const { steering, source, footwork, frames, lag } = this;
    this.state = {
      steering: steering.state,
      predictions: source.predictions.state,
      footwork: footwork.state,
      cadence: this.cadence.state,
      lag: lag.state,
      frames,
    };
  }

  get now(): Frame {
    return this.frames[0];
  }

  get before(): Frame {
    const { frames } = this;
    return frames[0].time - frames[1].time > 0.9 * OBSERVED_SECONDS ? frames[1] : frames[2];
  }

  get phases(): Float64Array {
    return this.footwork.gait.phases;
  }

  get styles(): Float64Array {
    return this.steering.styleWeights;
  }

  get nextLeg(): number {
    return this.footwork.gait.nextLeg;
  }

  prepare(orders: Orders, dt: number): void {
    this.steering.aim(orders, dt);
  }

  /** The network's input. Any character's next call overwrites it. */
  describe({ command }: Orders): Float32Array {
    const { features } = this.model;
    this.steering.foresee(this.path, features.context.pathTimes);
    return features.describeCommand(this, this, command);
  }

  finish(dt: number): void {
    const { frames, steering, source, footwork, lag, model } = this;
    const last = frames[0];
    const now = frames[2];
    frames[2] = frames[1];
    frames[1] = last;
    frames[0] = now;
    steering.advance(dt);
    now.time = last.time + dt;
    now.x = steering.course.x + lag.state.x;
    now.z = steering.course.z + lag.state.z;
    now.yaw = steering.course.yaw;
    const isGliding = footwork.chooseGliding(last.pose, steering, dt);
    if (!isGliding) footwork.leaveBehind(last, now);
    source.advance(dt, this.phases);
    this.cadence.apply(source.phaseRates, this.phases);
    source.writePose(now.pose);
    model.carriages.apply(now.pose, steering.styleWeights, source.borrowed);
    model.bones.place(now.pose);
    if (isGliding) footwork.glide(now.pose, source, steering, dt);
    else footwork.apply(now.pose, source, steering, this.cadence, dt);
    lag.advance(dt, steering.course, footwork, steering.wantsToStand);
  }

  /** Moves the root and its past rigidly, so that `from` lies on `to`. The feet go along. */
  carry(from: Root, to: Root): void {
    for (let i = 0; i < this.frames.length; i++) carryRoot(this.frames[i], from, to);
    const { course } = this.steering;
    const { yaw } = course;
    carryRoot(course, from, to);
    course.yaw = yaw;
    this.steering.turn(to.yaw - from.yaw);
    this.lag.turn(to.yaw - from.yaw);
  }
}

/** Gives `root` the rigid move over the ground that takes `from` to `to`. */
export function carryRoot(root: Root, from: Root, to: Root): void {
  const turn = to.yaw - from.yaw;
  const x = root.x - from.x;
  const z = root.z - from.z;
  root.x = to.x + Math.cos(turn) * x + Math.sin(turn) * z;
  root.z = to.z + Math.cos(turn) * z - Math.sin(turn) * x;
  root.yaw += turn;
}
