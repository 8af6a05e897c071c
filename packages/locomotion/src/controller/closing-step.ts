import { between, FORWARD, flat, turnedByYaw, unit, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";
import type { ModelDescription } from "../model/description.js";
import { type Simulation, TICK } from "./simulation.js";

/** In metres: feet that are further apart than this, lengthwise, are caught in mid-stride. */
const SPLIT = 0.3;
/** In m/s: the speed below which the body counts as stopping, and the one that draws the trailing foot after it. */
const [STOPPING, DRAWING] = [0.45, 0.7];
/** In seconds, for each stop. */
const PATIENCE = 0.6;

/** A quick stop can end in mid-stride, which capture hardly shows the way out of. This asks for the one step more that closes it. */
export class ClosingStep {
  private spent = 0;

  constructor(private readonly description: ModelDescription) {}

  /** The velocity to ask for in place of standing, if any. */
  velocity({ history, grips, nextLeg }: Simulation, wantsToStand: boolean): Vec3 | undefined {
    const { legs } = this.description;
    if (!wantsToStand) this.spent = 0;
    if (!wantsToStand || legs.length !== 2 || this.spent > PATIENCE || Math.min(...grips) < 0.5) return undefined;
    const [now] = history;
    const [trailing, leading] = [nextLeg, 1 - nextLeg].map((leg) => vec3At(now.pose.positions, legs[leg].ankle));
    const forward = turnedByYaw(FORWARD, now.yaw);
    const split = vec3.dot(flat(between(trailing, leading)), forward);
    if (Math.abs(split) < SPLIT || (this.spent === 0 && vec3.length(now.velocity) > STOPPING)) return undefined;
    this.spent += TICK;
    return vec3.scale(v3(), unit(forward), Math.sign(split) * DRAWING) as Vec3;
  }
}
