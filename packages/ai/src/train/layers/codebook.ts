import { requireCount, requirePositive } from "@ai4anim/math";
import type { NetworkContext } from "../networks/network.js";
import { type TfTensor, tf } from "../tensorflow.js";
import { gumbelNoise, oneHotOfLargest, straightThrough } from "./choices.js";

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
