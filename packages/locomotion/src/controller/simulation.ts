import type { Leg } from "@ai4anim/ik";
import {
  approachWeight,
  between,
  clamp,
  clampMagnitude,
  clonePose,
  createPose,
  lerp,
  type Pose,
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
import type { Displacement } from "./displacement.js";
import { PoseBuilder } from "./pose-builder.js";
import { Prediction } from "./prediction.js";
import type { SharedNetwork } from "./shared-network.js";
import { nearness, Steering } from "./steering.js";
import { StepOrder } from "./step-order.js";

/** Seconds per tick. The simulation has its own fixed rate, so a character behaves the same at any frame rate. */
export const TICK: number = 1 / 60;
const TICKS_PER_PREDICTION = 6;
export const PREDICTION_SECONDS: number = TICKS_PER_PREDICTION * TICK;
const TICKS_PER_VELOCITY = Math.round(VELOCITY_SPAN / TICK);

/** How fast one style fades into another, per second. */
const STYLE_RATE = 4;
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

/** The character after one tick. */
export interface Moment extends Root {
  readonly velocity: vec3;
  readonly pose: Pose;
}

/** Runs the network in a loop: the pose, after foot locking, is the next input. */
export class Simulation {
  /** The last few ticks, newest first. */
  readonly history: Moment[];
  readonly steering: Steering;
  readonly builder: PoseBuilder;
  private readonly stepOrder: StepOrder;
  private readonly styleMix: Float32Array;
  /** The last two, newest first. */
  predictions: Prediction[] = [];
  /** In the last tick, for each sole. */
  contacts: Float32Array = new Float32Array();
  private readonly model: LocomotionModel;

  /** Simulations that start at other `ticks` predict at other times. */
  constructor(
    private readonly network: SharedNetwork,
    start: Root,
    private ticks: number,
  ) {
    const { model } = network;
    this.model = model;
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

  /** How firmly each leg is planted, from 0 to 1. */
  get grips(): number[] {
    return this.builder.grips;
  }

  /** The leg that is due to step. */
  get nextLeg(): number {
    return this.stepOrder.next.indexOf(1);
  }

  /** With `pinned`, the root stays there. Returns the legs that came down. */
  async tick(goal: Goal, pinned?: Root): Promise<Leg[]> {
    const [last] = this.history;
    this.steering.update(TICK, goal, last);
    this.styleMix.set(
      this.styleMix.map((share, style) => lerp(share, Number(style === goal.style), approachWeight(TICK, STYLE_RATE))),
    );
    if (this.ticks % TICKS_PER_PREDICTION === 0 || this.predictions.length === 0)
      this.predictions = [await this.predict(goal), ...this.predictions.slice(0, 1)];
    const [newest, previous = newest] = this.predictions;
    for (const prediction of this.predictions) prediction.age += TICK;
    const fade = ((this.ticks++ % TICKS_PER_PREDICTION) + 1) / TICKS_PER_PREDICTION;
    const feature = (name: OutputFeature): Float32Array => {
      const fresh = newest.now(name);
      return previous.now(name).map((value, i) => lerp(value, fresh[i], fade));
    };

    const contacts = feature("contacts");
    this.contacts = contacts;
    const landed = this.stepOrder.update(contacts);
    const [x, turnRate, z] = feature("rootVelocity");
    // The network's root never comes quite to rest, and would creep away from the planted feet.
    const stillness = vec3.length(goal.velocity) === 0 ? clamp(Math.min(...contacts)) : 0;
    const yaw = last.yaw + turnRate * (1 - stillness * nearness(turnRate, CREEP_TURN_RATE)) * TICK;
    const velocity = vec3.scale(
      v3(),
      turnedByYaw([x, 0, z], yaw),
      1 - stillness * nearness(Math.hypot(x, z), CREEP_SPEED),
    );
    const pull = v3();
    for (const strain of this.builder.strains) {
      const rate = Math.max(stillness * STANDING_PULL, STRAIN_PULL * (vec3.length(strain) - EASY_STRAIN));
      vec3.scaleAndAdd(pull, pull, strain, rate);
    }
    vec3.add(velocity, velocity, clampMagnitude(pull, pull, MOST_PULL));
    const travel = vec3.add(v3(), velocity, goal.drift);
    const root = pinned ?? { position: vec3.scaleAndAdd(v3(), last.position, travel, TICK), yaw };
    const pose = createPose(this.model.skeleton.hierarchy.count);
    this.builder.build(pose, root, feature, TICK);
    this.history.unshift({ ...root, velocity, pose });
    this.history.pop();
    return landed;
  }

  displace(move: Displacement, carriesFeet: boolean): void {
    for (const [i, moment] of this.history.entries()) this.history[i] = move.moment(moment);
    this.steering.turn(move.turn);
    if (carriesFeet) this.builder.displace(move);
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
    return new Prediction(await this.network.predict(input), layouts.output, features.poseTimes);
  }
}
