import { boneVector, clamp, indices, vec3, vec3At } from "@ai4anim/math";
import type { Skeleton } from "../hierarchy.js";
import { type Piece, rod } from "./shapes.js";

/** A body for any skeleton: a rounded rod along each bone, thicker where more of the skeleton hangs from it. */
export function sculptBones({ hierarchy, rest }: Skeleton): Piece[] {
  const { parents } = hierarchy;
  const extents = indices(3).map((axis) => {
    const values = indices(hierarchy.count).map((joint) => rest.positions[3 * joint + axis]);
    return Math.max(...values) - Math.min(...values);
  });
  const size = Math.hypot(...extents) > 1e-4 ? Math.hypot(...extents) : 1;
  const carried = new Float64Array(hierarchy.count);
  for (const joint of hierarchy.parentFirst.toReversed()) {
    if (parents[joint] >= 0)
      carried[parents[joint]] += carried[joint] + vec3.length(boneVector(rest, parents[joint], joint));
  }
  const radius = (joint: number): number => size * clamp(0.04 * Math.sqrt(carried[joint] / size), 0.014, 0.06);
  const shapes = parents.map((parent, joint) => {
    const owner = parent < 0 ? joint : parent;
    const radii = [Math.min(radius(owner), 1.5 * radius(joint)), radius(joint)] as const;
    return rod(owner, vec3At(rest.positions, owner), vec3At(rest.positions, joint), radii, 0.015 * size);
  });
  return [{ shapes, cell: size / 110, material: "body" }];
}
