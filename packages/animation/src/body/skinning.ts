import {
  createPose,
  indices,
  mat3,
  mat4,
  type Pose,
  quatFromMatrix,
  setQuatAt,
  setVec3At,
  sum,
  transforms,
  unit,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import type { SkinnedBody, SkinnedPart } from "./skinned-body.js";

export function poseMatrices({ positions, rotations }: Pose): Float32Array {
  return transforms.fromPose(new Float32Array(4 * rotations.length), positions, rotations);
}

/** The pose that a part's vertices are in. */
export function bindPoseOf({ inverseBindMatrices }: SkinnedPart): Pose {
  const pose = createPose(inverseBindMatrices.length / 16);
  for (let joint = 0; joint < inverseBindMatrices.length / 16; joint++) {
    const matrix = mat4.invert([], inverseBindMatrices.subarray(16 * joint, 16 * joint + 16)) ?? mat4.identity([]);
    const axes = mat3.fromMat4([], matrix);
    setVec3At(pose.positions, joint, [matrix[12], matrix[13], matrix[14]]);
    setQuatAt(pose.rotations, joint, quatFromMatrix([0, 1, 2].flatMap((axis) => unit(vec3At(axes, axis)))));
  }
  return pose;
}

/** A few hundred points of the body in a pose. Its joints would be a poor guide to where it is, since some stay at the origin. */
export function sampleSurface({ parts }: SkinnedBody, pose: Pose): Float32Array {
  const SAMPLES = 400;
  const matrices = poseMatrices(pose);
  const gap = Math.ceil(sum(parts.map((part) => part.positions.length / 3)) / SAMPLES);
  const points = parts.flatMap(({ positions, joints, influences, inverseBindMatrices }) =>
    indices(Math.ceil(positions.length / 3 / gap)).flatMap((i) => {
      const heaviest = 16 * joints[i * gap * influences];
      const inJoint = vec3.transformMat4(
        v3(),
        vec3At(positions, i * gap),
        inverseBindMatrices.subarray(heaviest, heaviest + 16),
      );
      return Array.from(vec3.transformMat4(inJoint, inJoint, matrices.subarray(heaviest, heaviest + 16)));
    }),
  );
  return Float32Array.from(points);
}

/** Linear blend skinning on the CPU. The normals are not renormalised. */
export function skinPart(part: SkinnedPart, pose: Pose): { positions: Float32Array; normals: Float32Array } {
  const matrices = poseMatrices(pose);
  transforms.multiply(matrices, matrices, part.inverseBindMatrices);
  const positions = new Float32Array(part.positions.length);
  const normals = new Float32Array(part.normals.length);
  for (let slot = 0; slot < part.weights.length; slot++) {
    const [weight, matrix, vertex] = [
      part.weights[slot],
      16 * part.joints[slot],
      3 * Math.floor(slot / part.influences),
    ];
    for (let row = 0; weight > 0 && row < 3; row++) {
      positions[vertex + row] += weight * matrices[matrix + 12 + row];
      for (let column = 0; column < 3; column++) {
        const element = weight * matrices[matrix + 4 * column + row];
        positions[vertex + row] += element * part.positions[vertex + column];
        normals[vertex + row] += element * part.normals[vertex + column];
      }
    }
  }
  return { positions, normals };
}
