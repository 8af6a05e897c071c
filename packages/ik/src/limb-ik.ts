import {
  branchOf,
  chainLength,
  InputError,
  type Pose,
  q4,
  quatAt,
  type ReadonlyVec3,
  turnBranch,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import type { IkSkeleton } from "./chain.js";

/** Settings of a {@link LimbIk}. */
export interface LimbOptions {
  /** The axis of the chain's second joint in its own space, such that a positive turn bends it. Default: as it is bent. */
  hinge?: ReadonlyVec3;
  /** The last share of the reach over which straightening slows down, so that a knee does not snap. Default 0. */
  softness?: number;
}

/** Lengths below this count as none. */
const TINY = 1e-9;

/**
 * IK for a limb of any number of bones, which keeps the limb's shape and allocates nothing. The inner joints share the
 * bending, each in the plane that it is bent in. The last joint, and all below it, keep their world rotations.
 */
export class LimbIk {
  /** Of the straight limb. */
  readonly length: number;
  /** For each joint of the chain but the last: it, and what turns with it. */
  private readonly branches: readonly (readonly number[])[];
  private readonly carried: readonly number[];
  private readonly last: number;
  private readonly kept = q4();
  private readonly upper = v3();
  private readonly lower = v3();
  private readonly axis = v3();
  private readonly end = v3();
  private readonly turn = q4();

  /** `chain` lists the limb's joints from the top down, each the parent of the next. */
  constructor(
    { parents, rest }: IkSkeleton,
    readonly chain: readonly number[],
    private readonly options: LimbOptions = {},
  ) {
    if (chain.length < 2 || chain.some((joint, i) => i > 0 && parents[joint] !== chain[i - 1]))
      throw new InputError("bad-chain", `A limb needs two or more joints, each the parent of the next: ${chain}.`);
    const [last, ...carried] = branchOf(parents, chain[chain.length - 1]);
    this.length = chainLength(rest, chain);
    this.carried = carried;
    this.branches = chain.slice(0, -1).map((joint) => branchOf(parents, joint).filter((at) => !carried.includes(at)));
    this.last = last;
  }

  /** Changes `pose` in place. A target out of reach straightens the limb towards it. */
  solve(pose: Pose, target: ReadonlyVec3): void {
    const { chain, last, end, kept, upper, lower, carried } = this;
    const { positions, rotations } = pose;
    vec3At(positions, last, end);
    quatAt(rotations, last, kept);
    for (let i = 1; i < chain.length - 1; i++) this.bend(pose, i, target);
    for (let k = 0; k < 3; k++) {
      upper[k] = positions[3 * last + k] - positions[3 * chain[0] + k];
      lower[k] = target[k] - positions[3 * chain[0] + k];
    }
    this.swing(pose, 0, upper, lower);
    for (let k = 0; k < 4; k++) rotations[4 * last + k] = kept[k];
    for (let i = 0; i < carried.length; i++)
      for (let k = 0; k < 3; k++) positions[3 * carried[i] + k] += positions[3 * last + k] - end[k];
  }

  /** Turns the chain's joint `i` for its share of the change in the limb's span. */
  private bend(pose: Pose, i: number, target: ReadonlyVec3): void {
    const { chain, last, upper, lower, axis } = this;
    const { positions } = pose;
    let now = 0;
    let wanted = 0;
    for (let k = 0; k < 3; k++) {
      const top = positions[3 * chain[0] + k];
      upper[k] = positions[3 * chain[i] + k] - top;
      lower[k] = positions[3 * last + k] - positions[3 * chain[i] + k];
      now += (upper[k] + lower[k]) ** 2;
      wanted += (target[k] - top) ** 2;
    }
    const a = Math.sqrt(upper[0] * upper[0] + upper[1] * upper[1] + upper[2] * upper[2]);
    const b = Math.sqrt(lower[0] * lower[0] + lower[1] * lower[1] + lower[2] * lower[2]);
    if (a * b < TINY) return;
    now = Math.sqrt(now);
    let span = now + (Math.sqrt(wanted) - now) / (chain.length - 1 - i);
    // Easing starts no earlier than the present span, so that a limb already on its target is left alone.
    const easeFrom = Math.max((1 - (this.options.softness ?? 0)) * (a + b), now);
    const room = Math.max(a + b - easeFrom, TINY);
    if (span > easeFrom) span = easeFrom + room * (1 - Math.exp((easeFrom - span) / room));
    const cos = Math.max(-1, Math.min(1, (span * span - a * a - b * b) / (2 * a * b)));
    const sin = Math.sqrt(1 - cos * cos);

    const { hinge } = this.options;
    if (hinge && i === 1) vec3.transformQuat(axis, hinge, quatAt(pose.rotations, chain[i], this.turn));
    else vec3.cross(axis, upper, lower);
    vec3.cross(axis, axis, upper);
    if (axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2] < (1e-6 * a * a * b) ** 2) {
      // A straight limb shows no plane, so it bends as a knee would.
      vec3.set(axis, 0, -upper[2], upper[1]);
      if (Math.abs(upper[0]) > 0.9 * a) vec3.set(axis, -upper[2], 0, upper[0]);
    }
    vec3.normalize(axis, axis);
    for (let k = 0; k < 3; k++) upper[k] = (upper[k] / a) * cos + axis[k] * sin;
    this.swing(pose, i, lower, upper);
  }

  /** Turns the chain's joint `i` by the shortest arc between two directions. */
  private swing(pose: Pose, i: number, from: ReadonlyVec3, to: ReadonlyVec3): void {
    const { turn } = this;
    const lengths = Math.sqrt(
      (from[0] * from[0] + from[1] * from[1] + from[2] * from[2]) * (to[0] * to[0] + to[1] * to[1] + to[2] * to[2]),
    );
    if (!(lengths > TINY)) return;
    let x = from[1] * to[2] - from[2] * to[1];
    let y = from[2] * to[0] - from[0] * to[2];
    let z = from[0] * to[1] - from[1] * to[0];
    let w = lengths + from[0] * to[0] + from[1] * to[1] + from[2] * to[2];
    if (w < TINY * lengths) {
      const isAlongZ = Math.abs(from[2]) > Math.abs(from[0]);
      x = isAlongZ ? 0 : -from[1];
      y = isAlongZ ? -from[2] : from[0];
      z = isAlongZ ? from[1] : 0;
      w = 0;
    }
    const factor = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
    turn[0] = x * factor;
    turn[1] = y * factor;
    turn[2] = z * factor;
    turn[3] = w * factor;
    turnBranch(pose, this.branches[i], turn);
  }
}
