import { clonePose, indices, type Pose, worldToLocal } from "@ai4anim/math";
import type { Figure } from "./figure.js";

/**
 * A pose in a form that can be blended by sums: the pelvis's position, and then each joint's rotation on its parent.
 * Quaternions have the sign that is nearest to the rest pose's.
 */
export type Posture = Float32Array;

/** Where a joint's rotation starts in a posture. */
export function slotOf(joint: number): number {
  return 3 + 4 * joint;
}

export function postureOf(pose: Pose, { skeleton }: Figure): Posture {
  const { parents, parentFirst } = skeleton.hierarchy;
  const [local, rest] = [pose, skeleton.rest].map((each) => worldToLocal(clonePose(each), each, parents, parentFirst));
  const { rotations } = local;
  for (let at = 0; at < rotations.length; at += 4) {
    const dot = indices(4).reduce((total, k) => total + rotations[at + k] * rest.rotations[at + k], 0);
    if (dot < 0) for (let k = 0; k < 4; k++) rotations[at + k] *= -1;
  }
  return Float32Array.of(...local.positions.subarray(0, 3), ...rotations);
}

export function meanPosture(postures: readonly Posture[]): Posture {
  return postures[0].map((_, i) => postures.reduce((total, posture) => total + posture[i], 0) / postures.length);
}

/** Writes a posture as a pose relative to parents, whose bone offsets are already there. */
export function writePosture(local: Pose, posture: Posture): Pose {
  const { positions, rotations } = local;
  for (let k = 0; k < 3; k++) positions[k] = posture[k];
  for (let at = 0; at < rotations.length; at += 4) {
    const [x, y, z, w] = [posture[at + 3], posture[at + 4], posture[at + 5], posture[at + 6]];
    const length = Math.sqrt(x * x + y * y + z * z + w * w);
    for (let k = 0; k < 4; k++) rotations[at + k] = posture[at + 3 + k] / length;
  }
  return local;
}
