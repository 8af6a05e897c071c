import { boneVector, clamp, indices, type Pose, quantile, vec3, vec3At } from "@ai4anim/math";
import type { Skeleton } from "../hierarchy.js";
import { type Piece, rod, type Shape } from "./shapes.js";

/**
 * A body for any skeleton: a rounded rod along each bone, thicker where more of the skeleton hangs from it. Each limb
 * is a piece of its own, so that limbs which touch in this pose do not stick together. `samples` are other poses.
 */
export function sculptBones({ hierarchy, rest }: Skeleton, samples: readonly Pose[]): Piece[] {
  const { parents } = hierarchy;
  const extents = indices(3)
    .map((axis) => rest.positions.filter((_, i) => i % 3 === axis))
    .map((values) => quantile(values, 1) - quantile(values, 0));
  const size = Math.hypot(...extents) > 1e-4 ? Math.hypot(...extents) : 1;
  // The way from a root at the origin up to the hips is no bone; nor is that to an IK handle, which changes in length.
  const fork = hierarchy.parentFirst.find((joint) => hierarchy.childrenOf(joint).length > 1);
  const groups =
    fork === undefined
      ? []
      : hierarchy.ancestorsOf(fork).filter((joint) => vec3.length(vec3At(rest.positions, joint)) < 0.01 * size);
  const isBone = parents.map((parent, joint) => {
    const lengths =
      parent < 0 || groups.includes(parent) ? [] : samples.map((pose) => vec3.length(boneVector(pose, parent, joint)));
    return quantile(lengths, 1) <= 1.2 * quantile(lengths, 0) + 1e-6;
  });
  const carried = new Float64Array(hierarchy.count);
  for (const joint of hierarchy.parentFirst.toReversed()) {
    if (isBone[joint]) carried[parents[joint]] += carried[joint] + vec3.length(boneVector(rest, parents[joint], joint));
  }
  const radius = (joint: number): number => size * clamp(0.04 * Math.sqrt(carried[joint] / size), 0.014, 0.06);

  const limbOf: Shape[][] = [];
  for (const joint of hierarchy.parentFirst.filter((each) => !groups.includes(each))) {
    const owner = isBone[joint] ? parents[joint] : joint;
    const continuesLimb =
      isBone[joint] &&
      hierarchy.childrenOf(owner).every((sibling) => carried[sibling] < carried[joint] || sibling === joint);
    limbOf[joint] = continuesLimb ? limbOf[owner] : [];
    const radii = [Math.min(radius(owner), 1.5 * radius(joint)), radius(joint)] as const;
    limbOf[joint].push(rod(owner, vec3At(rest.positions, owner), vec3At(rest.positions, joint), radii, 0.01 * size));
  }
  return [...new Set(limbOf.filter(Boolean))].map((shapes) => ({ shapes, cell: size / 110, material: "body" }));
}
