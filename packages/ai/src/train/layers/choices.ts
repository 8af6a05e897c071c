// Discrete choices that a gradient can pass.
import { stopGradient } from "../gradients.js";
import type { NetworkContext } from "../networks/network.js";
import { type TfTensor, tf } from "../tensorflow.js";

/** Added to logits, it makes their largest a draw from their softmax. */
export function gumbelNoise(context: NetworkContext, shape: number[]): TfTensor {
  const negativeLog = (x: TfTensor): TfTensor => tf.neg(tf.log(tf.add(x, 1e-10)));
  return negativeLog(negativeLog(context.uniform(shape)));
}

/** Zeros, with a one at the largest value of each row. Unlike `tf.oneHot`, it takes rows of one. */
export function oneHotOfLargest(scores: TfTensor): TfTensor {
  const count = scores.shape[1] as number;
  const largest = tf.expandDims(tf.argMax(stopGradient(scores), 1), 1);
  return tf.cast(tf.equal(largest, tf.range(0, count, 1, "int32")), "float32");
}

/** `value` going forwards, with the gradient of `standIn`. */
export function straightThrough(value: TfTensor, standIn: TfTensor): TfTensor {
  return tf.add(stopGradient(value), tf.sub(standIn, stopGradient(standIn)));
}
