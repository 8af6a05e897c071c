import { requireCount, requirePositive } from "@ai4anim/math";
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

/** Reads the last axis of logits as `channels` consecutive groups of `classes`. It has no weights. */
export class Codebook {
  readonly width: number;

  constructor(
    channels: number,
    private readonly classes: number,
  ) {
    requireCount("The number of channels", channels);
    requireCount("The number of classes", classes);
    this.width = channels * classes;
  }

  /** A softmax per group. */
  soft(logits: TfTensor): TfTensor {
    return this.perGroup(logits, tf.softmax);
  }

  /** One-hot at the largest logit of each group. It has no gradient. */
  argmax(logits: TfTensor): TfTensor {
    return this.perGroup(logits, oneHotOfLargest);
  }

  /** A softmax per group after adding Gumbel noise. With `hard` it is one-hot, and keeps the softmax's gradient. */
  sampled(context: NetworkContext, logits: TfTensor, options: { temperature?: number; hard?: boolean } = {}): TfTensor {
    const { temperature = 1, hard = false } = options;
    requirePositive("The temperature", temperature);
    const noised = tf.add(logits, gumbelNoise(context, logits.shape));
    const soft = this.soft(temperature === 1 ? noised : tf.div(noised, temperature));
    return hard ? straightThrough(this.argmax(noised), soft) : soft;
  }

  private perGroup(logits: TfTensor, operation: (groups: TfTensor) => TfTensor): TfTensor {
    return tf.reshape(operation(tf.reshape(logits, [-1, this.classes])), logits.shape.with(-1, this.width));
  }
}
