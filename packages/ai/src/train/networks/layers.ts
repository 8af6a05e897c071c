import { InputError, requireCount } from "@ai4anim/math";
import { type TfTensor, tf } from "../tensorflow.js";
import type { NetworkContext, Parameter } from "./network.js";

export const DEFAULT_DROPOUT = 0.1;

/** Dropout on the input, in training only, then an affine map. Weights are [output][input]. */
export class Dense {
  readonly parameters: readonly Parameter[];

  constructor(
    private readonly name: string,
    inputs: number,
    outputs: number,
    private readonly dropout: number = DEFAULT_DROPOUT,
  ) {
    requireCount(`The input width of "${name}"`, inputs);
    requireCount(`The output width of "${name}"`, outputs);
    if (!(dropout >= 0 && dropout < 1))
      throw new InputError("bad-argument", `Dropout must be from 0 to below 1, not ${dropout}.`);
    const bound = 1 / Math.sqrt(inputs);
    this.parameters = [
      { name: `${name}.weight`, shape: [outputs, inputs], bound },
      { name: `${name}.bias`, shape: [outputs], bound },
    ];
  }

  apply(context: NetworkContext, input: TfTensor): TfTensor {
    const { dropout, name } = this;
    let kept = input;
    if (context.training && dropout > 0) {
      const mask = tf.cast(tf.greaterEqual(context.uniform(input.shape), dropout), "float32");
      kept = tf.mul(input, tf.div(mask, 1 - dropout));
    }
    return tf.add(tf.matMul(kept, context.parameter(`${name}.weight`), false, true), context.parameter(`${name}.bias`));
  }
}

/** Three dense layers, with ELU after the first two. */
export class Block {
  readonly parameters: readonly Parameter[];
  private readonly layers: Dense[];

  constructor(name: string, inputs: number, hidden: number, outputs: number, dropout?: number) {
    const widths = [inputs, hidden, hidden, outputs];
    this.layers = [1, 2, 3].map((n) => new Dense(`${name}.l${n}`, widths[n - 1], widths[n], dropout));
    this.parameters = this.layers.flatMap((layer) => layer.parameters);
  }

  apply(context: NetworkContext, input: TfTensor): TfTensor {
    const [first, second, last] = this.layers;
    return last.apply(context, tf.elu(second.apply(context, tf.elu(first.apply(context, input)))));
  }
}

/** Reads logits as `channels` consecutive groups of `classes`. It has no weights. */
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
    return tf.reshape(tf.softmax(tf.reshape(logits, [-1, this.classes])), [-1, this.width]);
  }

  /** A softmax per group after adding Gumbel noise. */
  sampled(context: NetworkContext, logits: TfTensor): TfTensor {
    const negativeLog = (x: TfTensor): TfTensor => tf.neg(tf.log(tf.add(x, 1e-10)));
    return this.soft(tf.add(logits, negativeLog(negativeLog(context.uniform(logits.shape)))));
  }
}
