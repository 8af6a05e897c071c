import { boneVector, branchOf, type Pose, vec3 } from "@ai4anim/math";
import type { Hierarchy } from "../hierarchy.js";
import { type NameMeaning, readJointName } from "./joint-names.js";

/** A skeleton in one pose, with what its names mean: all that a rig is found from. */
export class JointTree {
  readonly meanings: readonly NameMeaning[];
  /** Bones shorter than this only carry a rotation. */
  readonly negligible: number;

  constructor(
    public hierarchy: Hierarchy,
    readonly pose: Pose,
  ) {
    const { names, parents } = hierarchy;
    this.meanings = names.map((name, joint) => readJointName(name, names[parents[joint]]));
    const lengths = parents.map((parent, joint) => (parent < 0 ? 0 : this.distance(parent, joint)));
    this.negligible = 0.05 * lengths.sort((a, b) => a - b)[Math.floor(0.75 * lengths.length)];
  }

  /** The lowest joint that both hang from, or -1. */
  fork(a: number, b: number): number {
    const above = this.path(-1, a);
    return this.path(-1, b).findLast((joint) => above.includes(joint)) ?? -1;
  }

  /** The joints under `top`, down to and with `end`; none if it is not below. From -1, they start with the root. */
  path(top: number, end: number): number[] {
    const upwards = [end, ...this.hierarchy.ancestorsOf(end), -1];
    return upwards.slice(0, Math.max(0, upwards.indexOf(top))).reverse();
  }

  /** The same without `end`, helpers, and joints that lie where the next one does. */
  links(top: number, end: number): number[] {
    const links = [end];
    for (const joint of this.path(top, end).reverse())
      if (!this.meanings[joint].isHelper && this.distance(joint, links[0]) > this.negligible) links.unshift(joint);
    return links.slice(0, -1);
  }

  /** All that hang from a joint, the shallowest first. */
  below(joint: number): number[] {
    return this.shallowFirst(branchOf(this.hierarchy.parents, joint).slice(1));
  }

  shallowFirst(joints: readonly number[]): number[] {
    return joints.toSorted((a, b) => this.depth(a) - this.depth(b));
  }

  /** How many joints are above it; -1 for none. */
  depth(joint: number): number {
    return joint < 0 ? -1 : this.hierarchy.ancestorsOf(joint).length;
  }

  distance(a: number, b: number): number {
    return vec3.length(boneVector(this.pose, a, b));
  }
}

/** Whether two bones could be those of an arm or a leg. */
export function areLimbBones(upper: number, lower: number): boolean {
  return upper > 0.4 * lower && upper < 2.5 * lower;
}
