import { clonePose, type ReadonlyVec3, v3, vec3 } from "@ai4anim/math";
import { Footing, type Ground } from "../layers/footing.js";
import { UpperBody } from "../layers/upper-body.js";
import type { Root } from "../model/path-features.js";
import type { Goal } from "./command.js";
import type { Displacement } from "./displacement.js";
import type { SharedNetwork } from "./shared-network.js";
import { type Moment, Simulation, TICK } from "./simulation.js";

/** In m/s. */
const STANDING_SPEED = 0.1;

/**
 * A simulation, and what is laid over it to be seen: the ground, a look and breathing. The network never sees those,
 * since it has learnt only a flat floor. All is in the model's own units.
 */
export class Performance {
  readonly simulation: Simulation;
  /** The last two ticks as they are shown, newest first. */
  shown: readonly Moment[];
  private readonly footing: Footing;
  private readonly upperBody: UpperBody;

  /** Characters with other numbers predict on other ticks, and breathe out of step. */
  constructor(network: SharedNetwork, start: Root, number: number) {
    const { skeleton, description } = network.model;
    this.simulation = new Simulation(network, start, number);
    this.shown = this.simulation.history.slice(0, 2);
    this.footing = new Footing(skeleton, description.legs);
    this.upperBody = new UpperBody(skeleton.hierarchy, 37.3 * number);
  }

  /** Shows the simulation's newest tick. */
  dress(goal: Goal, ground: Ground, lookAt: ReadonlyVec3 | undefined): void {
    const { history, grips } = this.simulation;
    const [now] = history;
    const pose = clonePose(now.pose);
    const isStanding = vec3.length(goal.velocity) === 0 && vec3.length(now.velocity) < STANDING_SPEED;
    this.footing.apply(pose, ground, grips, this.upperBody.idle(pose, now.yaw, isStanding, TICK), TICK);
    this.upperBody.lookAt(pose, now.yaw, lookAt, TICK);
    this.shown = [{ ...now, pose, position: v3(now.position[0], this.footing.height, now.position[2]) }, this.shown[0]];
  }

  /** Drops all easing of heights, as for a new place or a new ground. */
  settle(goal: Goal, ground: Ground): void {
    this.footing.reset();
    this.dress(goal, ground, undefined);
    this.shown = [this.shown[0], this.shown[0]];
  }

  /** Planted feet stay where they are, unless they are carried along. */
  displace(move: Displacement, carriesFeet: boolean): void {
    this.simulation.displace(move, carriesFeet);
    this.shown = this.shown.map((moment) => move.moment(moment));
  }
}
