import { jointMatrix, mat4 } from "@ai4anim/math";
import type { ImportedPose } from "./imported.js";

/** A node's whole world matrix, with any scale and shear. In a clip, `index` is frame times node count, plus node. */
export function worldMatrix(pose: ImportedPose, index: number): mat4 {
  const matrix = jointMatrix([], pose, index);
  const s = pose.stretches?.subarray(9 * index, 9 * index + 9);
  return s
    ? mat4.multiply(matrix, matrix, [s[0], s[1], s[2], 0, s[3], s[4], s[5], 0, s[6], s[7], s[8], 0, 0, 0, 0, 1])
    : matrix;
}
