import { InputError } from "@ai4anim/math";
import { type TfTensor, tf } from "../tensorflow.js";

/** One number for all items, or a tensor whose last axis has length 1. */
export type Scalars = TfTensor | number;

/** Added under roots, so that the gradient at zero is zero and not NaN. */
const TINY = 1e-20;

/** The `width` components of the last axis, or groups of them. Each keeps that axis. */
export function parts(items: TfTensor, width: number, groups: number | number[] = width): TfTensor[] {
  if (items.shape.at(-1) !== width)
    throw new InputError("wrong-size", `The last axis must hold ${width} values, and the shape is [${items.shape}].`);
  return tf.split(items, groups, -1);
}

/** Joins along the last axis, and broadcasts over the others. */
export function join(...pieces: Scalars[]): TfTensor {
  const tensors = pieces.map((piece) => (typeof piece === "number" ? tf.tensor1d([piece]) : piece));
  const leading = tensors.map(({ shape }) => shape.slice(0, -1)).reduce(tf.backend_util.assertAndGetBroadcastShape);
  return tf.concat(
    tensors.map((tensor) => {
      const shape = [...leading, ...tensor.shape.slice(-1)];
      return `${shape}` === `${tensor.shape}` ? tensor : tf.add(tensor, tf.zeros(shape));
    }),
    -1,
  );
}

/** Chooses by a mask that broadcasts. Both sides must be finite. */
export function choose(test: TfTensor, yes: Scalars, no: Scalars): TfTensor {
  const mask = tf.cast(test, "float32");
  return tf.add(tf.mul(mask, yes), tf.mul(tf.sub(1, mask), no));
}

/** From `a` at a weight of 0 to `b` at 1, unclamped. */
export function lerp(a: TfTensor, b: TfTensor, weights: Scalars): TfTensor {
  return tf.add(a, tf.mul(tf.sub(b, a), weights));
}

/** The dot product, which keeps the last axis. */
export function dot(a: TfTensor, b: TfTensor): TfTensor {
  return tf.sum(tf.mul(a, b), -1, true);
}

/** The length, which keeps the last axis. */
export function length(items: TfTensor): TfTensor {
  return tf.sqrt(tf.add(dot(items, items), TINY));
}

/** Scales to length 1. Zero stays zero. */
export function normalize(items: TfTensor): TfTensor {
  return tf.div(items, length(items));
}

/** The right-handed cross product. */
export function cross(a: TfTensor, b: TfTensor): TfTensor {
  const rolled = (vector: TfTensor): TfTensor => tf.concat(parts(vector, 3, [1, 2]).reverse(), -1);
  return rolled(tf.sub(tf.mul(a, rolled(b)), tf.mul(rolled(a), b)));
}

/** Unlike `tf.atan2`, it has a finite gradient at the origin. */
export function angleOf(sine: TfTensor, cosine: TfTensor): TfTensor {
  return tf.atan2(sine, tf.add(cosine, 1e-12));
}

/** A unit vector across a unit vector: the nearest to +Y, or to +Z for one that is upright. */
export function perpendicular(axis: TfTensor): TfTensor {
  const start = choose(tf.less(tf.abs(parts(axis, 3)[1]), 0.999), tf.tensor1d([0, 1, 0]), tf.tensor1d([0, 0, 1]));
  return normalize(tf.sub(start, tf.mul(axis, dot(start, axis))));
}
