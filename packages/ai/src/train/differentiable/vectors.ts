/**
 * Differentiable vectors, on tensors whose last axis has 3 values. Angles are in radians.
 * The other axes broadcast.
 * @module
 */
import { type TfTensor, tf } from "../tensorflow.js";
import { angleOf, choose, cross, dot, length, normalize, perpendicular, type Scalars } from "./components.js";
import { apply, inverse, linearPart, translationPart } from "./matrices.js";

export { cross, dot, length, lerp, normalize } from "./components.js";

/** The distance between points, which keeps the last axis. */
export function distance(a: TfTensor, b: TfTensor): TfTensor {
  return length(tf.sub(a, b));
}

/** The angle from `a` to `b` about unit axes, from -π to π. */
export function signedAngle(a: TfTensor, b: TfTensor, axes: TfTensor): TfTensor {
  return angleOf(dot(cross(a, b), axes), dot(a, b));
}

/** Shortens the vectors that are longer than `max`. */
export function clampMagnitude(vectors: TfTensor, max: Scalars): TfTensor {
  return tf.mul(normalize(vectors), tf.minimum(length(vectors), max));
}

/** Unit vectors along the arc from `a` to `b`. Opposites turn about +Y. */
export function slerp(a: TfTensor, b: TfTensor, weights: Scalars): TfTensor {
  const [from, to] = [normalize(a), normalize(b)];
  const across = tf.sub(to, tf.mul(from, dot(from, to)));
  const angle = tf.mul(angleOf(length(across), dot(from, to)), weights);
  const side = choose(tf.greater(length(across), 1e-6), normalize(across), cross(perpendicular(from), from));
  return choose(tf.greater(length(from), 0.5), tf.add(tf.mul(from, tf.cos(angle)), tf.mul(side, tf.sin(angle))), to);
}

/** Points from 4x4 spaces: local to world. */
export function positionFrom(points: TfTensor, spaces: TfTensor): TfTensor {
  return tf.add(directionFrom(points, spaces), translationPart(spaces));
}

/** Points into 4x4 spaces: world to local. */
export function positionTo(points: TfTensor, spaces: TfTensor): TfTensor {
  return directionTo(tf.sub(points, translationPart(spaces)), spaces);
}

/** Directions from 4x4 spaces: local to world. */
export function directionFrom(directions: TfTensor, spaces: TfTensor): TfTensor {
  return apply(linearPart(spaces), directions, 3);
}

/** Directions into 4x4 spaces: world to local. */
export function directionTo(directions: TfTensor, spaces: TfTensor): TfTensor {
  return apply(inverse(linearPart(spaces)), directions, 3);
}
