import { mat3, mat4, vec3 } from "gl-matrix";
import * as single from "../vector.js";
import { type BatchOperation, batched, type Packed, type Scalars } from "./batched.js";

type Pair = [a: Packed, b: Packed];
type InSpace = [vectors: Packed, spaces: Packed];

export const length: BatchOperation<[vectors: Packed]> = batched(1, [3], (_, vector) => vec3.length(vector));
export const distance: BatchOperation<Pair> = batched(1, [3, 3], (_, a, b) => vec3.distance(a, b));
export const dot: BatchOperation<Pair> = batched(1, [3, 3], (_, a, b) => vec3.dot(a, b));
export const cross: BatchOperation<Pair> = batched(3, [3, 3], vec3.cross);
/** Zero stays zero. */
export const normalize: BatchOperation<[vectors: Packed]> = batched(3, [3], vec3.normalize);

export const signedAngle: BatchOperation<[...Pair, axes: Packed]> = batched(1, [3, 3, 3], (_, a, b, axis) =>
  single.signedAngle(a, b, axis),
);

export const clampMagnitude: BatchOperation<[vectors: Packed, max: Scalars]> = batched(3, [3, 1], (out, vector, max) =>
  single.clampMagnitude(out, vector, max[0]),
);

export const lerp: BatchOperation<[...Pair, weights: Scalars]> = batched(3, [3, 3, 1], (out, a, b, weight) =>
  vec3.lerp(out, a, b, weight[0]),
);

/** Unit vectors along the arc from `a` to `b`. */
export const slerp: BatchOperation<[...Pair, weights: Scalars]> = batched(3, [3, 3, 1], (out, a, b, weight) =>
  single.slerpDirection(out, a, b, weight[0]),
);

/** Points from 4x4 spaces: local to world. */
export const positionFrom: BatchOperation<InSpace> = batched(3, [3, 16], vec3.transformMat4);

/** Points into 4x4 spaces: world to local. */
export const positionTo: BatchOperation<InSpace> = batched(
  3,
  [3, 16],
  (out, point, space) => mat4.invert(space, space) && vec3.transformMat4(out, point, space),
);

/** Directions from 4x4 spaces: local to world. */
export const directionFrom: BatchOperation<InSpace> = batched(3, [3, 16], (out, direction, space) =>
  vec3.transformMat3(out, direction, mat3.fromMat4([], space)),
);

/** Directions into 4x4 spaces: world to local. */
export const directionTo: BatchOperation<InSpace> = batched(
  3,
  [3, 16],
  (out, direction, space) => mat4.invert(space, space) && vec3.transformMat3(out, direction, mat3.fromMat4([], space)),
);
