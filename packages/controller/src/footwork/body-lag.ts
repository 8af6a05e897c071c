import type { Course } from "../steering/course.js";
import type { Footwork } from "./footwork.js";

/** Per second: how fast the body comes back to its course, and how fast planted feet draw it to where they would be natural. */
const [RETURNING, DRAWING] = [2, 5];
/** In leg lengths. */
const LONGEST_LAG = 0.3;

/**
 * How far the body is off its course, in world space. It serves a network that predicts the root's own velocity: that has
 * learnt to surge with each step, and its feet would trail a root that went on evenly.
 */
export class BodyLag {
  readonly state = { x: 0, z: 0 };
  /** Set for a tick on which the root must go exactly along its course. */
  isHeld = false;

  /** `rootVelocity` is the network's live (x, yaw, z), in root space. */
  constructor(
    private readonly rootVelocity: Float32Array | undefined,
    private readonly legLength: number,
  ) {}

  advance(dt: number, course: Course, { feet, grips }: Footwork, wantsToStand: boolean): void {
    const { state, rootVelocity } = this;
    if (!rootVelocity || this.isHeld) return;
    let x = 0;
    let z = 0;
    for (let leg = 0; leg < feet.length; leg++) {
      x += DRAWING * grips[leg] * (feet[leg].x - feet[leg].sourceX);
      z += DRAWING * grips[leg] * (feet[leg].z - feet[leg].sourceZ);
    }
    const sin = Math.sin(course.yaw);
    const cos = Math.cos(course.yaw);
    const heed = wantsToStand ? 0 : 1;
    x += rootVelocity[0];
    z += rootVelocity[2];
    state.x += dt * (heed * (cos * x + sin * z - course.vx) - RETURNING * state.x);
    state.z += dt * (heed * (cos * z - sin * x - course.vz) - RETURNING * state.z);
    const length = Math.sqrt(state.x * state.x + state.z * state.z);
    const kept = length < 1e-6 * this.legLength ? 0 : Math.min(1, (LONGEST_LAG * this.legLength) / length);
    state.x *= kept;
    state.z *= kept;
  }

  turn(angle: number): void {
    const { x, z } = this.state;
    this.state.x = Math.cos(angle) * x + Math.sin(angle) * z;
    this.state.z = Math.cos(angle) * z - Math.sin(angle) * x;
  }
}
