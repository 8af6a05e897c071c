import type { Shape } from "@ai4anim/math";
import { type TfTensor, tf } from "../tensorflow.js";

export interface Parameter {
  readonly name: string;
  readonly shape: Shape;
  /** It starts uniform within ± this. */
  readonly bound: number;
}

/** What a network may use besides its input. */
export interface NetworkContext {
  readonly training: boolean;
  parameter(name: string): TfTensor;
  /** Fresh seeded numbers in [0, 1) on each training step. */
  uniform(shape: Shape): TfTensor;
}

/** A network in TensorFlow.js operations. It holds no weights, and sees [batch][feature] tensors already normalised. */
export interface Network {
  readonly inputWidth: number;
  readonly outputWidth: number;
  readonly parameters: readonly Parameter[];
  predict(context: NetworkContext, input: TfTensor): TfTensor;
  /** Named scalars, whose plain sum is minimised. */
  losses(context: NetworkContext, input: TfTensor, target: TfTensor): Record<string, TfTensor>;
}

/** The mean squared error over all elements, with an optional weight per feature. */
export function meanSquaredError(actual: TfTensor, wanted: TfTensor, weights?: Float32Array): TfTensor {
  const squares = tf.square(tf.sub(actual, wanted));
  // Summing the batch first keeps the weighting and its gradient to one row.
  const perFeature = tf.sum(squares, 0);
  return tf.div(tf.sum(weights ? tf.mul(perFeature, tf.tensor1d(weights)) : perFeature), squares.size);
}
