/**
 * Differentiable xyzw quaternions, on tensors whose last axis has 4 values. Angles are in radians.
 * The other axes broadcast.
 * @module
 */
import { type TfTensor, tf } from "../tensorflow.js";
import {
  angleOf,
  choose,
  cross,
  dot,
  join,
  length,
  normalize,
  parts,
  perpendicular,
  type Scalars,
} from "./components.js";

export { normalize } from "./components.js";

const axis = (index: number): TfTensor => tf.tensor1d([0, 0, 0].with(index, 1));
const halves = (quaternions: TfTensor): TfTensor[] => parts(quaternions, 4, [3, 1]);

/** Euler angles (x, y, z) mean Ry·Rx·Rz. */
export function fromEuler(angles: TfTensor): TfTensor {
  const [x, y, z] = parts(angles, 3).map((angle, i) => fromAngleAxis(angle, axis(i)));
  return multiply(multiply(y, x), z);
}

/** Turns about axes of any length. */
export function fromAngleAxis(angles: Scalars, axes: TfTensor): TfTensor {
  const half = tf.mul(angles, tf.tensor1d([0.5]));
  return join(tf.mul(normalize(axes), tf.sin(half)), tf.cos(half));
}

/** From 3x3 rotations. The component of largest magnitude comes out positive. */
export function fromMatrix(rotations: TfTensor): TfTensor {
  const m = parts(rotations, 9);
  const [plus, minus] = [tf.add, tf.sub].map(
    (combine) =>
      (i: number, j: number): TfTensor =>
        combine(m[i], m[j]),
  );
  const squares = [
    tf.add(m[0], plus(4, 8)),
    tf.sub(m[0], plus(4, 8)),
    tf.sub(m[4], plus(0, 8)),
    tf.sub(m[8], plus(0, 4)),
  ].map((trace) => tf.add(trace, 1));
  const candidates = [
    join(minus(5, 7), minus(6, 2), minus(1, 3), squares[0]),
    join(squares[1], plus(1, 3), plus(2, 6), minus(5, 7)),
    join(plus(1, 3), squares[2], plus(5, 7), minus(6, 2)),
    join(plus(2, 6), plus(5, 7), squares[3], minus(1, 3)),
  ];
  let [best, largest] = [candidates[0], squares[0]];
  for (const i of [1, 2, 3])
    [best, largest] = [choose(tf.greater(squares[i], largest), candidates[i], best), tf.maximum(squares[i], largest)];
  return normalize(best);
}

/** The shortest arcs. Opposite directions give a half turn. */
export function fromTo(from: TfTensor, to: TfTensor): TfTensor {
  const [a, b] = [normalize(from), normalize(to)];
  const arc = join(cross(a, b), tf.add(dot(a, b), 1));
  return choose(tf.less(length(arc), 1e-6), join(perpendicular(a), 0), normalize(arc));
}

/** Four values each: the angle from 0 to 2π, then the unit axis (zero where there is no turn). */
export function toAngleAxis(quaternions: TfTensor): TfTensor {
  const [vector, w] = halves(quaternions);
  return join(tf.mul(angleOf(length(vector), w), 2), normalize(vector));
}

/** 3x3 matrices; the quaternions need not have length 1. */
export function toMatrix(quaternions: TfTensor): TfTensor {
  const unit = normalize(quaternions);
  return join(...[0, 1, 2].map((index) => rotate(unit, axis(index))));
}

/** `a` times `b`, so `b` turns first. */
export function multiply(a: TfTensor, b: TfTensor): TfTensor {
  const [[u, s], [v, t]] = [halves(a), halves(b)];
  return join(tf.add(tf.add(tf.mul(s, v), tf.mul(t, u)), cross(u, v)), tf.sub(tf.mul(s, t), dot(u, v)));
}

/** The inverse of a unit quaternion. */
export function conjugate(quaternions: TfTensor): TfTensor {
  return tf.mul(quaternions, tf.tensor1d([-1, -1, -1, 1]));
}

/** The inverse, at any length. */
export function invert(quaternions: TfTensor): TfTensor {
  return tf.div(conjugate(normalize(quaternions)), length(quaternions));
}

/** Turns vectors by unit quaternions. */
export function rotate(quaternions: TfTensor, vectors: TfTensor): TfTensor {
  const [vector, w] = halves(quaternions);
  const twice = tf.mul(cross(vector, vectors), 2);
  return tf.add(tf.add(vectors, tf.mul(w, twice)), cross(vector, twice));
}

/** From `a` at a weight of 0 to `b` at 1, the shorter way. */
export function slerp(a: TfTensor, b: TfTensor, weights: Scalars): TfTensor {
  const near = tf.mul(b, choose(tf.less(dot(a, b), 0), -1, 1));
  const across = tf.sub(near, tf.mul(a, dot(a, near)));
  const angle = tf.mul(angleOf(length(across), dot(a, near)), weights);
  return tf.add(tf.mul(a, tf.cos(angle)), tf.mul(normalize(across), tf.sin(angle)));
}
