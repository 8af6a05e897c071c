import { RootSeries, TimeSeries } from "@ai4anim/animation";
import {
  approachWeight,
  between,
  clamp,
  clonePose,
  createPose,
  indices,
  lerp,
  type Pose,
  quatFromYaw,
  setQuatAt,
  setVec3At,
  turnedByYaw,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { type OutputFeature, VELOCITY_SPAN } from "../model/layouts.js";
import type { LocomotionModel } from "../model/locomotion-model.js";
import { pathFeatures, type Root } from "../model/path-features.js";
import type { Goal } from "./command.js";
import { PoseBuilder } from "./pose-builder.js";
import { Prediction } from "./prediction.js";
import { nearness, Steering } from "./steering.js";
import { StepOrder } from "./step-order.js";

/** Seconds per tick. The simulation has its own fixed rate, so a character behaves the same at any frame rate. */
export const TICK: number = 1 / 60;
const TICKS_PER_PREDICTION = 6;
const TICKS_PER_VELOCITY = Math.round(VELOCITY_SPAN / TICK);

/** How fast one style fades into another, per second. */
const STYLE_RATE = 4;
/** In m/s and rad/s. */
const CREEP_SPEED = 0.08;
const CREEP_TURN_RATE = 0.15;

const [PATH_SAMPLES, FUTURE_POSES] = [13, 2];

/** What a controller intends, in world space. */
export interface Outlook {
  /** The path that the network is asked to follow. */
  readonly path: RootSeries;
  /** The poses that it predicts for the next moments, before foot locking. */
  readonly poses: readonly Pose[];
  /** How firmly each ankle and toe is planted, from 0 to 1. */
  readonly contacts: readonly { readonly joint: number; readonly weight: number }[];
}

/** The character after one tick. */
export interface Moment extends Root {
  readonly velocity: vec3;
  readonly pose: Pose;
}

/** Runs the network in a loop: the pose, after foot locking, is the next input. */
export class Simulation {
  /** The last few ticks, newest first. */
  readonly history: Moment[];
  private readonly steering: Steering;
  private readonly builder: PoseBuilder;
  private readonly stepOrder: StepOrder;
  private readonly styleMix: Float32Array;
  private predictions: Prediction[] = [];
  private ticks = 0;

  constructor(
    private readonly model: LocomotionModel,
    start: Root,
  ) {
    const { stance, styles, legs } = model.description;
    const pose = clonePose(model.skeleton.rest);
    for (let joint = 0; joint < stance.length / 3; joint++) {
      setVec3At(pose.positions, joint, vec3.add(v3(), start.position, turnedByYaw(vec3At(stance, joint), start.yaw)));
    }
    this.history = new Array(TICKS_PER_VELOCITY + 1).fill({
      ...start,
      velocity: v3(),
      pose,
    });
    this.steering = new Steering(start.yaw);
    this.stepOrder = new StepOrder(legs);
    this.builder = new PoseBuilder(model.skeleton, legs);
    this.styleMix = Float32Array.from(styles, (_, style) => Number(style === 0));
  }

  /** With `pinned`, the root stays there. */
  async tick(goal: Goal, pinned?: Root): Promise<void> {
    const [last] = this.history;
    this.steering.update(TICK, goal, last);
    this.styleMix.set(
      this.styleMix.map((share, style) => lerp(share, Number(style === goal.style), approachWeight(TICK, STYLE_RATE))),
    );
    if (this.ticks % TICKS_PER_PREDICTION === 0)
      this.predictions = [await this.predict(goal), ...this.predictions.slice(0, 1)];
    const [newest, previous = newest] = this.predictions;
    for (const prediction of this.predictions) prediction.age += TICK;
    const fade = ((this.ticks++ % TICKS_PER_PREDICTION) + 1) / TICKS_PER_PREDICTION;
    const feature = (name: OutputFeature): Float32Array => {
      const fresh = newest.now(name);
      return previous.now(name).map((value, i) => lerp(value, fresh[i], fade));
    };

    const contacts = feature("contacts");
    this.stepOrder.update(contacts);
    const [x, turnRate, z] = feature("rootVelocity");
    // The network's root never comes quite to rest, and would creep away from the planted feet.
    const stillness = vec3.length(goal.velocity) === 0 ? clamp(Math.min(...contacts)) : 0;
    const yaw = last.yaw + turnRate * (1 - stillness * nearness(turnRate, CREEP_TURN_RATE)) * TICK;
    const velocity = vec3.scale(
      v3(),
      turnedByYaw([x, 0, z], yaw),
      1 - stillness * nearness(Math.hypot(x, z), CREEP_SPEED),
    );
    const root = pinned ?? { position: vec3.scaleAndAdd(v3(), last.position, velocity, TICK), yaw };
    const pose = createPose(this.model.skeleton.hierarchy.count);
    this.builder.build(pose, root, feature, TICK);
    this.history.unshift({ ...root, velocity, pose });
    this.history.pop();
  }

  /** What the last tick, with this goal, expects to happen. */
  outlook(goal: Goal): Outlook {
    const { description, skeleton } = this.model;
    const [[now], [prediction]] = [this.history, this.predictions];
    const timeSeries = new TimeSeries(0, Math.max(...description.features.pathTimes), PATH_SAMPLES);
    const path = new RootSeries(timeSeries);
    for (const [i, point] of this.steering.path(timeSeries.offsets, goal, now).entries()) {
      setVec3At(path.positions, i, point.position);
      setVec3At(path.velocities, i, point.velocity);
      setQuatAt(path.rotations, i, quatFromYaw(point.yaw));
    }
    const step = (Math.max(...description.features.poseTimes) - TICKS_PER_PREDICTION * TICK) / FUTURE_POSES;
    let root: Root = now;
    const poses = indices(FUTURE_POSES).map((i) => {
      const [x, turnRate, z] = prediction.now("rootVelocity", (i + 0.5) * step);
      const position = vec3.scaleAndAdd(v3(), root.position, turnedByYaw([x, 0, z], root.yaw), step);
      root = { position, yaw: root.yaw + turnRate * step };
      return this.builder.sketch(createPose(skeleton.hierarchy.count), root, (name) =>
        prediction.now(name, (i + 1) * step),
      );
    });
    const weights = prediction.now("contacts");
    const contacts = description.legs
      .flatMap((leg) => leg.soles)
      .map((joint, i) => ({ joint, weight: clamp(weights[i]) }));
    return { path, poses, contacts };
  }

  private async predict(goal: Goal): Promise<Prediction> {
    const {
      layouts,
      description: { features },
      skeleton,
    } = this.model;
    const [now, earlier] = [this.history[0], this.history[TICKS_PER_VELOCITY]];
    const positions = new Float32Array(3 * skeleton.hierarchy.count);
    const velocities = positions.slice();
    for (let joint = 0; joint < skeleton.hierarchy.count; joint++) {
      const position = vec3At(now.pose.positions, joint);
      const step = turnedByYaw(between(vec3At(earlier.pose.positions, joint), position), -now.yaw);
      setVec3At(positions, joint, turnedByYaw(between(now.position, position), -now.yaw));
      setVec3At(velocities, joint, vec3.scale(step, step, 1 / VELOCITY_SPAN));
    }
    const path = pathFeatures(now, this.steering.path(features.pathTimes, goal, now));
    const input = layouts.input.pack(new Float32Array(layouts.input.width), {
      positions,
      velocities,
      ...path,
      nextStep: this.stepOrder.next,
      style: this.styleMix,
    });
    return new Prediction(await this.model.predict(input), layouts.output, features.poseTimes);
  }
}
