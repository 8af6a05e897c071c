import { mat3, vec3 } from "gl-matrix";
import {
  angleBetween,
  blendAxes,
  quatFromAngleAxis,
  quatFromEuler,
  quatFromMatrix,
  quatFromTo,
  quatLook,
} from "../quaternion.js";
import { vec3At } from "../vector.js";
import { type BatchOperation, batched, type Packed, type Scalars } from "./batched.js";

type One = [rotations: Packed];
type Pair = [a: Packed, b: Packed];

export const fromEuler: BatchOperation<[angles: Packed]> = batched(9, [3], (out, angles) =>
  mat3.fromQuat(out, quatFromEuler(angles)),
);

export const fromAngleAxis: BatchOperation<[angles: Scalars, axes: Packed]> = batched(9, [1, 3], (out, angle, axis) =>
  mat3.fromQuat(out, quatFromAngleAxis(angle[0], axis)),
);

/** The shortest arcs between directions. */
export const fromTo: BatchOperation<[from: Packed, to: Packed]> = batched(9, [3, 3], (out, from, to) =>
  mat3.fromQuat(out, quatFromTo(from, to)),
);

/** Keeps `forward` as the Z axis, and takes the Y axis nearest to `up`. */
export const look: BatchOperation<[forward: Packed, up: Packed]> = batched(9, [3, 3], (out, forward, up) =>
  mat3.fromQuat(out, quatLook(forward, up)),
);

/** True rotations from the Z and Y columns of any matrices. */
export const normalize: BatchOperation<One> = batched(9, [9], (out, matrix) =>
  mat3.fromQuat(out, quatLook(vec3At(matrix, 2), vec3At(matrix, 1))),
);

/** Blends element-wise, then normalises. */
export const interpolate: BatchOperation<[...Pair, weights: Scalars]> = batched(9, [9, 9, 1], (out, a, b, weight) =>
  mat3.fromQuat(out, blendAxes(quatFromMatrix(a), quatFromMatrix(b), weight[0])),
);

export const angle: BatchOperation<Pair> = batched(1, [9, 9], (_, a, b) =>
  angleBetween(quatFromMatrix(a), quatFromMatrix(b)),
);

export const invert: BatchOperation<One> = batched(9, [9], mat3.invert);
export const multiply: BatchOperation<Pair> = batched(9, [9, 9], mat3.multiply);

export const rotate: BatchOperation<[...One, vectors: Packed]> = batched(3, [9, 3], (out, matrix, vector) =>
  vec3.transformMat3(out, vector, matrix),
);

/** Out of 4x4 spaces: local to world. */
export const from: BatchOperation<[...One, spaces: Packed]> = batched(9, [9, 16], (out, matrix, space) =>
  mat3.multiply(out, mat3.fromMat4(out, space), matrix),
);

/** Into 4x4 spaces: world to local. */
export const to: BatchOperation<[...One, spaces: Packed]> = batched(
  9,
  [9, 16],
  (out, matrix, space) => mat3.invert(out, mat3.fromMat4(out, space)) && mat3.multiply(out, out, matrix),
);
