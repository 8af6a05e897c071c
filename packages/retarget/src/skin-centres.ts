import type { SkinnedBody } from "@ai4anim/animation";
import { indices, type Pose, quatAt, type ReadonlyVec3, rotated, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";

/** For each joint that carries skin, the weighted mean of its vertices, in its own space and the skeleton's unit. */
export type SkinCentres = readonly (ReadonlyVec3 | undefined)[];

export function skinCentresOf({ parts }: SkinnedBody, jointCount: number): SkinCentres {
  const totals = indices(jointCount).map(() => ({ point: v3(), weight: 0 }));
  const vertex = v3();
  for (const { positions, joints, weights, influences, inverseBindMatrices } of parts) {
    const matrices = totals.map((_, joint) => Array.from(inverseBindMatrices.subarray(16 * joint, 16 * joint + 16)));
    for (let slot = 0; slot < weights.length; slot++) {
      if (!(weights[slot] > 0)) continue;
      const total = totals[joints[slot]];
      vec3.transformMat4(vertex, vec3At(positions, Math.floor(slot / influences), vertex), matrices[joints[slot]]);
      vec3.scaleAndAdd(total.point, total.point, vertex, weights[slot]);
      total.weight += weights[slot];
    }
  }
  return totals.map(({ point, weight }) => (weight > 0 ? vec3.scale(point, point, 1 / weight) : undefined));
}

/** Where a joint's skin is in a pose, if it has any. */
export function skinCentreIn(pose: Pose, centres: SkinCentres, joint: number): Vec3 | undefined {
  const centre = centres[joint];
  return (
    centre && (vec3.add(v3(), vec3At(pose.positions, joint), rotated(centre, quatAt(pose.rotations, joint))) as Vec3)
  );
}
