import { mat3, quat, vec3 } from "gl-matrix";
import { quatFromAngleAxis, quatFromEuler, quatFromMatrix, quatFromTo } from "../quaternion.js";
import { unit } from "../vector.js";
import { type BatchOperation, batched, type Packed, type Scalars } from "./batched.js";

type One = [quaternions: Packed];

export const fromEuler: BatchOperation<[angles: Packed]> = batched(4, [3], (_, angles) => quatFromEuler(angles));
export const fromMatrix: BatchOperation<[rotations: Packed]> = batched(4, [9], (_, matrix) => quatFromMatrix(matrix));
export const fromTo: BatchOperation<[from: Packed, to: Packed]> = batched(4, [3, 3], (_, a, b) => quatFromTo(a, b));

export const fromAngleAxis: BatchOperation<[angles: Scalars, axes: Packed]> = batched(4, [1, 3], (_, angle, axis) =>
  quatFromAngleAxis(angle[0], axis),
);

/** Four values each: the angle from 0 to 2π, then the unit axis (zero where there is no turn). */
export const toAngleAxis: BatchOperation<One> = batched(4, [4], (_, [x, y, z, w]) => [
  2 * Math.atan2(Math.hypot(x, y, z), w),
  ...unit([x, y, z]),
]);

/** 3x3 matrices; the quaternions need not have length 1. */
export const toMatrix: BatchOperation<One> = batched(9, [4], (out, q) => mat3.fromQuat(out, quat.normalize(q, q)));

export const multiply: BatchOperation<[a: Packed, b: Packed]> = batched(4, [4, 4], quat.multiply);
export const conjugate: BatchOperation<One> = batched(4, [4], quat.conjugate);
export const invert: BatchOperation<One> = batched(4, [4], quat.invert);
export const normalize: BatchOperation<One> = batched(4, [4], quat.normalize);

export const rotate: BatchOperation<[...One, vectors: Packed]> = batched(3, [4, 3], (out, q, vector) =>
  vec3.transformQuat(out, vector, q),
);

/** Takes the shorter way. */
export const slerp: BatchOperation<[a: Packed, b: Packed, weights: Scalars]> = batched(
  4,
  [4, 4, 1],
  (out, a, b, weight) => quat.slerp(out, a, b, weight[0]),
);
