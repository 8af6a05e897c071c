import { InputError, requireCount } from "@ai4anim/math";
import type { NetworkContext, Parameter } from "../networks/network.js";
import { type TfTensor, tf } from "../tensorflow.js";

/** What a dense layer does before and after its affine map. */
export interface DenseOptions {
  /** The share of the inputs that is dropped in training. Default 0.1. */
  dropout?: number;
  /** Default: none. */
  activation?: (x: TfTensor) => TfTensor;
}

/** Zeroes a share of the values in training, and scales the rest up to make good for it. */
export function dropout(context: NetworkContext, input: TfTensor, rate: number): TfTensor {
  requireRate(rate);
  if (!context.training || rate === 0) return input;
  const mask = tf.cast(tf.greaterEqual(context.uniform(input.shape), rate), "float32");
  return tf.mul(input, tf.div(mask, 1 - rate));
}

function requireRate(rate: number): void {
  if (!(rate >= 0 && rate < 1)) throw new InputError("bad-argument", `Dropout must be from 0 to below 1, not ${rate}.`);
}

/** Dropout on the input, an affine map of the last axis, then an activation. Weights are [output][input]. */
export class Dense {
  readonly parameters: readonly Parameter[];
  private readonly rate: number;

  constructor(
    private readonly name: string,
    private readonly inputs: number,
    private readonly outputs: number,
    private readonly options: DenseOptions = {},
  ) {
    this.rate = options.dropout ?? 0.1;
    requireCount(`The input width of "${name}"`, inputs);
    requireCount(`The output width of "${name}"`, outputs);
    requireRate(this.rate);
    const bound = 1 / Math.sqrt(inputs);
    this.parameters = [
      { name: `${name}.weight`, shape: [outputs, inputs], bound },
      { name: `${name}.bias`, shape: [outputs], bound },
    ];
  }

  apply(context: NetworkContext, input: TfTensor): TfTensor {
    const { name, inputs, outputs } = this;
    if (input.shape.at(-1) !== inputs)
      throw new InputError("wrong-size", `The layer "${name}" takes ${inputs} features, not ${input.shape.at(-1)}.`);
    const rows = tf.reshape(dropout(context, input, this.rate), [-1, inputs]);
    const [weight, bias] = this.parameters.map((parameter) => context.parameter(parameter.name));
    const mapped = tf.reshape(tf.add(tf.matMul(rows, weight, false, true), bias), input.shape.with(-1, outputs));
    return this.options.activation?.(mapped) ?? mapped;
  }
}
