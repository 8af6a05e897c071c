import { mat3, mat4, type ReadonlyMat4, vec3 } from "gl-matrix";
import { blendAxes, type Quat, quatFromYaw, quatLook } from "../quaternion.js";
import { type Axis, v3 } from "../vector.js";
import { type BatchOperation, batched, type Packed, type Scalars, strideOf } from "./batched.js";

type One = [transforms: Packed];

const positionOf = (matrix: ReadonlyMat4): vec3 => mat4.getTranslation(v3(), matrix);
const rotationOf = (m: ReadonlyMat4): Quat => quatLook([m[8], m[9], m[10]], [m[4], m[5], m[6]]);

export const fromPose: BatchOperation<[positions: Packed, quaternions: Packed]> = batched(
  16,
  [3, 4],
  (out, position, rotation) => mat4.fromRotationTranslation(out, rotation, position),
);

/** From positions, 3x3 rotations and a scale for each axis. */
export const compose: BatchOperation<[positions: Packed, rotations: Packed, scales: Packed]> = batched(
  16,
  [3, 9, 3],
  (out, position, rotation, scale) => {
    for (let i = 0; i < 9; i++) out[i + Math.floor(i / 3)] = rotation[i] * scale[Math.floor(i / 3)];
    out.set(position, 12);
    out[15] = 1;
    return out;
  },
);

/** From (x, yaw, z). */
export const fromPlanarDelta: BatchOperation<[deltas: Packed]> = batched(16, [3], (out, [x, yaw, z]) =>
  mat4.fromRotationTranslation(out, quatFromYaw(yaw), [x, 0, z]),
);

/** From (x, y, z, yaw). */
export const fromSpatialDelta: BatchOperation<[deltas: Packed]> = batched(16, [4], (out, [x, y, z, yaw]) =>
  mat4.fromRotationTranslation(out, quatFromYaw(yaw), [x, y, z]),
);

export const positions: BatchOperation<One> = batched(3, [16], mat4.getTranslation);
/** The upper 3x3, with any scale. */
export const rotations: BatchOperation<One> = batched(9, [16], mat3.fromMat4);
export const invert: BatchOperation<One> = batched(16, [16], mat4.invert);

/** `a` times `b`, which is also `b` taken out of the space `a`. */
export function multiply(out: Float32Array, a: Packed, b: Packed): Float32Array {
  const count = out.length / 16;
  const [strideA, strideB] = [strideOf(a, 16, count), strideOf(b, 16, count)];
  const product = new Float32Array(16);
  for (let index = 0; index < count; index++) {
    const left = index * strideA;
    for (let column = 0; column < 16; column += 4) {
      const right = index * strideB + column;
      for (let row = 0; row < 4; row++) {
        const at = left + row;
        product[column + row] =
          a[at] * b[right] + a[at + 4] * b[right + 1] + a[at + 8] * b[right + 2] + a[at + 12] * b[right + 3];
      }
    }
    for (let k = 0; k < 16; k++) out[16 * index + k] = product[k];
  }
  return out;
}

/** Into other spaces: world to local. */
export const to: BatchOperation<[...One, spaces: Packed]> = batched(
  16,
  [16, 16],
  (out, matrix, space) => mat4.invert(space, space) && mat4.multiply(out, space, matrix),
);

export const scalePosition: BatchOperation<[...One, scales: Scalars]> = batched(16, [16, 1], (_, matrix, scale) => {
  for (let i = 12; i < 15; i++) matrix[i] *= scale[0];
  return matrix;
});

/** Removes scale and shear, keeping the position and the direction of the Z axis. */
export const normalize: BatchOperation<One> = batched(16, [16], (out, matrix) =>
  mat4.fromRotationTranslation(out, rotationOf(matrix), positionOf(matrix)),
);

/** Blends rigid transforms element-wise, then normalises. */
export const interpolate: BatchOperation<[a: Packed, b: Packed, weights: Scalars]> = batched(
  16,
  [16, 16, 1],
  (out, a, b, [weight]) => {
    const position = vec3.lerp(v3(), positionOf(a), positionOf(b), weight);
    return mat4.fromRotationTranslation(out, blendAxes(rotationOf(a), rotationOf(b), weight), position);
  },
);

/** S·M·S, where S negates `axis`. */
export function mirror(out: Float32Array, transforms: Packed, axis: Axis): Float32Array {
  const flip = mat4.create();
  flip[5 * "xyz".indexOf(axis)] = -1;
  return multiply(out, multiply(out, flip, transforms), flip);
}
