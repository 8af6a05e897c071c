import { boneVector, branchOf, indices, mean, type Pose, quantile, sum, type Vec3, vec3 } from "@ai4anim/math";
import type { Hierarchy, Skeleton } from "../hierarchy.js";

/** One coordinate of a joint: 0 for X, 1 for Y, 2 for Z. */
export function coordinate(pose: Pose, joint: number, axis: number): number {
  return pose.positions[3 * joint + axis];
}

export function heightOf(pose: Pose, joint: number): number {
  return coordinate(pose, joint, 1);
}

export function centroid(pose: Pose, joints: readonly number[]): Vec3 {
  return [0, 1, 2].map((axis) => mean(joints.map((joint) => coordinate(pose, joint, axis)))) as Vec3;
}

/** The diagonal of the box around a pose's joints, without the few that lie furthest out, as controls do. */
export function extentOf(pose: Pose): number {
  const joints = indices(pose.positions.length / 3);
  const sides = [0, 1, 2].map((axis) => joints.map((joint) => coordinate(pose, joint, axis)));
  return Math.hypot(...sides.map((values) => quantile(values, 0.95) - quantile(values, 0.05)));
}

/** The distance from a joint's parent; 0 for a root. */
export function boneLength({ hierarchy, rest }: Skeleton, joint: number): number {
  const parent = hierarchy.parents[joint];
  return parent < 0 ? 0 : vec3.length(boneVector(rest, parent, joint));
}

/** The length of all the bones below a joint. */
export function lengthBelow(skeleton: Skeleton, joint: number): number {
  const [, ...below] = branchOf(skeleton.hierarchy.parents, joint);
  return sum(below.map((other) => boneLength(skeleton, other)));
}

/** The lowest joint that all of these are, or hang from. */
export function commonAncestor(hierarchy: Hierarchy, joints: readonly number[]): number {
  const lines = joints.map((joint) => [joint, ...hierarchy.ancestorsOf(joint)]);
  return lines[0].find((joint) => lines.every((line) => line.includes(joint))) ?? -1;
}

/** The first of the items that score highest. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
