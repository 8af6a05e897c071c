import type { Leg } from "@ai4anim/ik";
import {
  approachWeight,
  between,
  clamp,
  clampMagnitude,
  clonePose,
  indices,
  lerp,
  quatFromYaw,
  rotated,
  setVec3At,
  turnedByYaw,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { type InputFeature, VELOCITY_SPAN } from "../model/layouts.js";
import type { LocomotionModel } from "../model/locomotion-model.js";
import { pathFeatures, type Root } from "../model/path-features.js";
import type { Goal } from "./command.js";
import type { Displacement } from "./displacement.js";
import { createMoment, type Moment } from "./moment.js";
import { PoseBuilder } from "./pose-builder.js";
import { Predictions } from "./prediction.js";
import type { SharedNetwork } from "./shared-network.js";
import { nearness, Steering } from "./steering.js";
import { StepOrder } from "./step-order.js";

/** Seconds per tick. The simulation has its own fixed rate, so a character behaves the same at any frame rate. */
export const TICK: number = 1 / 60;
const TICKS_PER_PREDICTION = 6;
export const PREDICTION_SECONDS: number = TICKS_PER_PREDICTION * TICK;
const TICKS_PER_VELOCITY = Math.round(VELOCITY_SPAN / TICK);

/** The share of the way from one style to another that a tick goes. */
const STYLE_WEIGHT = approachWeight(TICK, 4);
/** In m/s and rad/s. */
const CREEP_SPEED = 0.08;
const CREEP_TURN_RATE = 0.15;
/**
 * A planted foot draws the body towards where it would be natural: beyond a strain in metres, by so much per second for each
 * further metre. Without this, feet trail the hips in a sidestep. When standing it always does, at its own rate.
 */
const [EASY_STRAIN, STRAIN_PULL, STANDING_PULL] = [0.02, 7, 0.35];
/** In m/s. More would bring a model that is slow to take its first step to a halt. */
const MOST_PULL = 0.3;

/** Runs the network in a loop: the pose, after foot locking, is the next input. */
export class Simulation {
  /** The last few ticks, newest first. Each tick takes over the oldest one's memory. */
  readonly history: Moment[];
  readonly steering: Steering;
  readonly builder: PoseBuilder;
  private readonly stepOrder: StepOrder;
  readonly predictions: Predictions;
  /** In the last tick, for each sole. */
  readonly contacts: Float32Array;
  /** What the network is given, and a view of each part. */
  private readonly input: Float32Array;
  private readonly features: Readonly<Record<InputFeature, Float32Array>>;
  private readonly model: LocomotionModel;

  /** Simulations that start at other `ticks` predict at other times. */
  constructor(
    private readonly network: SharedNetwork,
    start: Root,
    private ticks: number,
  ) {
    const { model } = network;
    this.model = model;
    const { legs } = model.description;
    const stance = Float64Array.from(model.description.stance);
    const pose = clonePose(model.skeleton.rest);
    for (let joint = 0; joint < stance.length / 3; joint++) {
      setVec3At(pose.positions, joint, vec3.add(v3(), start.position, turnedByYaw(vec3At(stance, joint), start.yaw)));
    }
    this.history = indices(TICKS_PER_VELOCITY + 1).map(() => createMoment(start, pose));
    this.steering = new Steering(start.yaw);
    this.stepOrder = new StepOrder(legs);
    this.builder = new PoseBuilder(model.skeleton, legs);
    this.predictions = new Predictions(model.layouts.output, model.description.features.poseTimes);
    this.contacts = new Float32Array(legs.flatMap((leg) => leg.soles).length);
    this.input = new Float32Array(model.layouts.input.width);
    this.features = model.layouts.input.unpack(this.input);
    this.features.style[0] = 1;
  }

  /** How firmly each leg is planted, from 0 to 1. */
  get grips(): readonly number[] {
    return this.builder.grips;
  }

  /** The leg that is due to step. */
  get nextLeg(): number {
    return this.stepOrder.next;
  }

  /** Begins a tick. If it returns a promise, the network is at work, and that must be awaited before `finishTick`. */
  beginTick(goal: Goal): Promise<void> | undefined {
    const { style } = this.features;
    this.steering.update(TICK, goal, this.history[0]);
    for (let i = 0; i < style.length; i++) style[i] = lerp(style[i], i === goal.style ? 1 : 0, STYLE_WEIGHT);
    if (this.ticks % TICKS_PER_PREDICTION !== 0 && !this.predictions.isEmpty) return undefined;
    this.describe(goal);
    return this.network.predict(this.input).then((answer) => this.predictions.add(answer));
  }

  /** With `pinned`, the root stays there. Returns the legs that came down. */
  finishTick(goal: Goal, pinned?: Root): readonly Leg[] {
    const { history, contacts } = this;
    const last = history[0];
    const frame = this.predictions.advance(TICK, ((this.ticks++ % TICKS_PER_PREDICTION) + 1) / TICKS_PER_PREDICTION);
    // The network's root never comes quite to rest, and would creep away from the planted feet.
    let stillness = vec3.length(goal.velocity) === 0 ? 1 : 0;
    for (let sole = 0; sole < contacts.length; sole++) {
      contacts[sole] = frame.contacts[sole];
      stillness = clamp(contacts[sole], 0, stillness);
    }
    const turnRate = frame.rootVelocity[1];
    const predicted = v3(frame.rootVelocity[0], 0, frame.rootVelocity[2]);
    const yaw = last.yaw + turnRate * (1 - stillness * nearness(turnRate, CREEP_TURN_RATE)) * TICK;
    const kept = 1 - stillness * nearness(vec3.length(predicted), CREEP_SPEED);

    const now = history.pop() as Moment;
    history.unshift(now);
    vec3.scaleAndAdd(now.velocity, this.pullOfFeet(stillness), turnedByYaw(predicted, yaw), kept);
    if (pinned) vec3.copy(now.position, pinned.position);
    else vec3.scaleAndAdd(now.position, last.position, vec3.add(v3(), now.velocity, goal.drift), TICK);
    now.yaw = pinned?.yaw ?? yaw;
    this.builder.build(now.pose, now, frame, TICK);
    return this.stepOrder.update(contacts);
  }

  displace(move: Displacement, carriesFeet: boolean): void {
    for (const moment of this.history) move.apply(moment);
    this.steering.turn(move.turn);
    if (carriesFeet) this.builder.displace(move);
  }

  private pullOfFeet(stillness: number): vec3 {
    const pull = v3();
    for (const { offset, grip } of this.builder.locks) {
      const rate = Math.max(stillness * STANDING_PULL, STRAIN_PULL * (grip * vec3.length(offset) - EASY_STRAIN));
      vec3.scaleAndAdd(pull, pull, offset, grip * rate);
    }
    return clampMagnitude(pull, pull, MOST_PULL);
  }

  /** Fills in the network's input, but for the style, which every tick keeps up. */
  private describe(goal: Goal): void {
    const { features, history } = this;
    const now = history[0];
    const earlier = history[TICKS_PER_VELOCITY];
    const inverse = quatFromYaw(-now.yaw);
    for (let joint = 0; joint < features.positions.length / 3; joint++) {
      const position = vec3At(now.pose.positions, joint);
      const step = rotated(between(vec3At(earlier.pose.positions, joint), position), inverse);
      setVec3At(features.positions, joint, rotated(between(now.position, position), inverse));
      setVec3At(features.velocities, joint, vec3.scale(step, step, 1 / VELOCITY_SPAN));
    }
    const path = pathFeatures(now, this.steering.path(this.model.description.features.pathTimes, goal, now));
    features.pathPositions.set(path.pathPositions);
    features.pathDirections.set(path.pathDirections);
    features.pathVelocities.set(path.pathVelocities);
    features.nextStep.fill(0)[this.stepOrder.next] = 1;
  }
}
