/**
 * Differentiable column-major 3x3 rotations, on tensors whose last axis has 9 values. Angles are in radians.
 * The other axes broadcast.
 * @module
 */
import { type TfTensor, tf } from "../tensorflow.js";
import {
  angleOf,
  choose,
  cross,
  join,
  length,
  lerp,
  parts,
  perpendicular,
  type Scalars,
  normalize as unit,
} from "./components.js";
import { apply, inverse, linearPart, product } from "./matrices.js";
import * as quaternions from "./quaternions.js";

/** Euler angles (x, y, z) mean Ry·Rx·Rz. */
export function fromEuler(angles: TfTensor): TfTensor {
  return quaternions.toMatrix(quaternions.fromEuler(angles));
}

/** Turns about axes of any length. */
export function fromAngleAxis(angles: Scalars, axes: TfTensor): TfTensor {
  return quaternions.toMatrix(quaternions.fromAngleAxis(angles, axes));
}

/** The shortest arcs between directions. */
export function fromTo(from: TfTensor, to: TfTensor): TfTensor {
  return quaternions.toMatrix(quaternions.fromTo(from, to));
}

/** Keeps `forward` as the Z axis, and takes the Y axis nearest to `up`. Always a true rotation. */
export function look(forward: TfTensor, up: TfTensor): TfTensor {
  const z = choose(tf.greater(length(forward), 1e-8), unit(forward), tf.tensor1d([0, 0, 1]));
  const across = cross(unit(up), z);
  const x = unit(choose(tf.greater(length(across), 1e-6), across, cross(perpendicular(z), z)));
  return join(x, cross(z, x), z);
}

/** True rotations from the Z and Y columns of any matrices. */
export function normalize(matrices: TfTensor): TfTensor {
  const [, y, z] = parts(matrices, 9, 3);
  return look(z, y);
}

/** Blends element-wise, then normalises. */
export function interpolate(a: TfTensor, b: TfTensor, weights: Scalars): TfTensor {
  return normalize(lerp(a, b, weights));
}

/** The angle between two rotations. Unlike an arc cosine, it has a finite gradient where they agree. */
export function angle(a: TfTensor, b: TfTensor): TfTensor {
  const turn = quaternions.multiply(quaternions.conjugate(quaternions.fromMatrix(a)), quaternions.fromMatrix(b));
  const [vector, w] = parts(turn, 4, [3, 1]);
  return tf.mul(angleOf(length(vector), tf.abs(w)), 2);
}

/** The inverse, also of a matrix with scale or shear. */
export function invert(rotations: TfTensor): TfTensor {
  return inverse(rotations);
}

/** `a` times `b`, so `b` turns first. */
export function multiply(a: TfTensor, b: TfTensor): TfTensor {
  return product(a, b, 3);
}

/** Turns vectors. */
export function rotate(rotations: TfTensor, vectors: TfTensor): TfTensor {
  return apply(rotations, vectors, 3);
}

/** Out of 4x4 spaces: local to world. */
export function from(rotations: TfTensor, spaces: TfTensor): TfTensor {
  return multiply(linearPart(spaces), rotations);
}

/** Into 4x4 spaces: world to local. */
export function to(rotations: TfTensor, spaces: TfTensor): TfTensor {
  return multiply(inverse(linearPart(spaces)), rotations);
}
