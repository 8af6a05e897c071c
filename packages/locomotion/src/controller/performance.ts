import { type ReadonlyVec3, vec3 } from "@ai4anim/math";
import { Footing, type Ground } from "../layers/footing.js";
import { UpperBody } from "../layers/upper-body.js";
import type { Root } from "../model/path-features.js";
import type { Goal } from "./command.js";
import type { Displacement } from "./displacement.js";
import { copyMoment, createMoment, type Moment } from "./moment.js";
import type { SharedNetwork } from "./shared-network.js";
import { Simulation, TICK } from "./simulation.js";

/** In m/s. */
const STANDING_SPEED = 0.1;

/**
 * A simulation, and what is laid over it to be seen: the ground, a look and breathing. The network never sees those,
 * since it has learnt only a flat floor. All is in the model's own units.
 */
export class Performance {
  readonly simulation: Simulation;
  /** The last two ticks as they are shown, newest first. */
  readonly shown: Moment[];
  private readonly footing: Footing;
  private readonly upperBody: UpperBody;

  /** Characters with other numbers predict on other ticks, and breathe out of step. */
  constructor(network: SharedNetwork, start: Root, number: number) {
    const { skeleton, description } = network.model;
    this.simulation = new Simulation(network, start, number);
    this.shown = [0, 1].map(() => createMoment(start, this.simulation.history[0].pose));
    this.footing = new Footing(skeleton, description.legs);
    this.upperBody = new UpperBody(skeleton.hierarchy, 37.3 * number);
  }

  /** Shows the simulation's newest tick. */
  dress(goal: Goal, ground: Ground | undefined, lookAt: ReadonlyVec3 | undefined): void {
    const { history, grips } = this.simulation;
    const { pose, position, velocity, yaw } = copyMoment(this.shown.reverse()[0], history[0]);
    const isStanding = vec3.length(goal.velocity) === 0 && vec3.length(velocity) < STANDING_SPEED;
    this.footing.apply(pose, ground, grips, this.upperBody.idle(pose, yaw, isStanding, TICK), TICK);
    this.upperBody.lookAt(pose, yaw, lookAt, TICK);
    position[1] = this.footing.height;
  }

  /** Drops all easing of heights, as for a new place or a new ground. */
  settle(goal: Goal, ground: Ground | undefined): void {
    this.footing.reset();
    this.dress(goal, ground, undefined);
    copyMoment(this.shown[1], this.shown[0]);
  }

  /** Planted feet stay where they are, unless they are carried along. */
  displace(move: Displacement, carriesFeet: boolean): void {
    this.simulation.displace(move, carriesFeet);
    for (const moment of this.shown) move.apply(moment);
  }
}
