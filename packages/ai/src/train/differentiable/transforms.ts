/**
 * Differentiable column-major 4x4 transforms, on tensors whose last axis has 16 values. Angles are in radians.
 * The other axes broadcast.
 * @module
 */
import { type Axis, indices } from "@ai4anim/math";
import { type TfTensor, tf } from "../tensorflow.js";
import { join, lerp, parts, type Scalars } from "./components.js";
import { affine, apply, inverse, linearPart, product, translationPart } from "./matrices.js";
import { toMatrix } from "./quaternions.js";
import { fromAngleAxis, normalize as trueRotation } from "./rotations.js";

export { linearPart as rotations, translationPart as positions } from "./matrices.js";

/** From positions and xyzw quaternions. */
export function fromPose(positions: TfTensor, quaternions: TfTensor): TfTensor {
  return affine(toMatrix(quaternions), positions);
}

/** From positions, 3x3 rotations and a scale for each axis. */
export function compose(positions: TfTensor, rotations: TfTensor, scales: TfTensor): TfTensor {
  const factors = parts(scales, 3);
  return affine(join(...parts(rotations, 9, 3).map((column, i) => tf.mul(column, factors[i]))), positions);
}

/** From (x, yaw, z). */
export function fromPlanarDelta(deltas: TfTensor): TfTensor {
  const [x, yaw, z] = parts(deltas, 3);
  return fromSpatialDelta(join(x, 0, z, yaw));
}

/** From (x, y, z, yaw). */
export function fromSpatialDelta(deltas: TfTensor): TfTensor {
  const [position, yaw] = parts(deltas, 4, [3, 1]);
  return affine(fromAngleAxis(yaw, tf.tensor1d([0, 1, 0])), position);
}

/** The inverse. Scale and shear are allowed, and a projection is not. */
export function invert(transforms: TfTensor): TfTensor {
  const linear = inverse(linearPart(transforms));
  return affine(linear, tf.neg(apply(linear, translationPart(transforms), 3)));
}

/** `a` times `b`, which is also `b` taken out of the space `a`. */
export function multiply(a: TfTensor, b: TfTensor): TfTensor {
  return product(a, b, 4);
}

/** Into other spaces: world to local. */
export function to(transforms: TfTensor, spaces: TfTensor): TfTensor {
  return multiply(invert(spaces), transforms);
}

/** Multiplies the position, and keeps the axes. */
export function scalePosition(transforms: TfTensor, scales: Scalars): TfTensor {
  return affine(linearPart(transforms), tf.mul(translationPart(transforms), scales));
}

/** Removes scale and shear, keeping the position and the direction of the Z axis. */
export function normalize(transforms: TfTensor): TfTensor {
  return affine(trueRotation(linearPart(transforms)), translationPart(transforms));
}

/** Blends rigid transforms element-wise, then normalises. */
export function interpolate(a: TfTensor, b: TfTensor, weights: Scalars): TfTensor {
  return normalize(lerp(a, b, weights));
}

/** S·M·S, where S negates `axis`. */
export function mirror(transforms: TfTensor, axis: Axis): TfTensor {
  const sign = (index: number): number => ("xyz"[index] === axis ? -1 : 1);
  return tf.mul(transforms, tf.tensor1d(indices(16).map((i) => sign(i % 4) * sign(i >> 2))));
}
