import type { ReadonlyVec3 } from "gl-matrix";
import { boneVector, type Pose } from "./pose.js";

/** One leg of a creature, by joint index. */
export interface LegAnatomy {
  /** From the hip down to the foot, each the parent of the next. A person has hip, knee and ankle; any two or more will do. */
  readonly chain: readonly number[];
  /** The joints that bear weight, heel first: the foot, joints below it, or both. Their heights at rest are those when planted. */
  readonly soles: readonly number[];
  /** The axis of the chain's second joint in its own space, such that a positive turn bends it. Default: as it is bent. */
  readonly hinge?: ReadonlyVec3;
}

/** One arm, by joint index. */
export interface ArmAnatomy {
  /** From the upper arm down to the hand, each the parent of the next. */
  readonly chain: readonly number[];
}

/**
 * All that is known of a creature, by joint index, as plain data. Its skeleton stands on y = 0 and faces +Z at rest,
 * its first joint is the pelvis, and each joint comes after its parent.
 */
export interface Anatomy {
  /** Front to back, and the left of each pair first. */
  readonly legs: readonly LegAnatomy[];
  /** The left of each pair first. */
  readonly arms: readonly ArmAnatomy[];
  /** From the joint above the pelvis to the chest. It may be empty. */
  readonly spine: readonly number[];
  /** The joints that share a look, ending with the head. It may be empty. */
  readonly look: readonly number[];
  /** From its base to its tip. It may be empty. */
  readonly tail: readonly number[];
  /** Each joint's partner on the other side, or itself. */
  readonly mirror: readonly number[];
  /** The root lies on the ground below the mean of `center`, and faces at right angles to the (left, right) pairs of `across`. */
  readonly root: { readonly center: readonly number[]; readonly across: readonly (readonly [number, number])[] };
  /** The creature's size: the mean length of its legs' chains, in the skeleton's units. */
  readonly legLength: number;
}

/** The length of the bones between the joints of a chain. */
export function chainLength(pose: Pose, chain: readonly number[]): number {
  return chain.slice(1).reduce((length, joint, i) => length + Math.hypot(...boneVector(pose, chain[i], joint)), 0);
}

/** How a creature's legs keep time at one speed, in its skeleton's units. Phases are shares of a stride. */
export interface Beat {
  readonly speed: number;
  /** Strides per second. */
  readonly rate: number;
  /** For each leg: the share of a stride for which it is planted, and the phase in the middle of that. */
  readonly duties: readonly number[];
  readonly middles: readonly number[];
}
