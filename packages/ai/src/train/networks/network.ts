import type { Shape } from "@ai4anim/math";
import { type TfTensor, tf } from "../tensorflow.js";

/** A tensor of weights that a layer declares. Its name must be unique in the network. */
export interface Parameter {
  readonly name: string;
  readonly shape: Shape;
  /** It starts uniform within ± this of `centre`. */
  readonly bound: number;
  /** Default 0. */
  readonly centre?: number;
}

/** Anything that declares parameters. */
export interface Layer {
  readonly parameters: readonly Parameter[];
}

/** What a network may use besides its input. */
export interface NetworkContext {
  /** False in prediction and validation. */
  readonly training: boolean;
  parameter(name: string): TfTensor;
  /** Fresh seeded numbers in [0, 1) on each run. In an export, they become an input. */
  uniform(shape: Shape): TfTensor;
  /** The same, with a mean of 0 and a deviation of 1. */
  normal(shape: Shape): TfTensor;
  /** Between normalised features and their own units. Default: the output's. */
  denormalize(features: TfTensor, side?: "input" | "output"): TfTensor;
  normalize(features: TfTensor, side?: "input" | "output"): TfTensor;
  /** Replaces a parameter when a training step is applied, for state that no gradient moves. */
  assign(name: string, value: TfTensor): void;
  /** Offers a value to `Trainer.inspect`. It costs nothing in training. */
  record(name: string, value: TfTensor): void;
}

/**
 * A network in TensorFlow.js operations. It holds no weights, and sees [batch][feature] tensors already normalised.
 * `Settings` are choices that can be made after training, such as the number of steps of a flow.
 */
export interface Network<Settings = never> extends Layer {
  /** 0 for a network that takes no input. */
  readonly inputWidth: number;
  readonly outputWidth: number;
  /** If set, outputs and targets are [batch][step][feature], and all steps share their statistics. */
  readonly sequenceLength?: number;
  /** If true, the input is also the target, and both share their statistics. */
  readonly reconstructs?: boolean;
  predict(context: NetworkContext, input: TfTensor, settings?: Settings): TfTensor;
  /** Named scalars, whose plain sum is minimised. */
  losses(context: NetworkContext, input: TfTensor, target: TfTensor): Record<string, TfTensor>;
}

/** What {@link defineNetwork} takes. */
export interface NetworkDefinition<Settings = never>
  extends Pick<Network<Settings>, "sequenceLength" | "reconstructs" | "predict"> {
  /** Widths. */
  input: number;
  output: number;
  layers?: readonly Layer[];
  /** Those that belong to no layer. */
  parameters?: readonly Parameter[];
  /** Default: the mean squared error of the prediction. */
  losses?: Network["losses"];
}

/** A network of your own, from its layers and a function that applies them. */
export function defineNetwork<Settings = never>(definition: NetworkDefinition<Settings>): Network<Settings> {
  const { input, output, layers = [], parameters = [], losses, ...rest } = definition;
  return {
    ...rest,
    inputWidth: input,
    outputWidth: output,
    parameters: [...parametersOf(...layers), ...parameters],
    losses: losses ?? ((context, x, y) => ({ mse: predictionLoss(context, rest.predict(context, x), y) })),
  };
}

export function parametersOf(...layers: (Layer | undefined)[]): Parameter[] {
  return layers.flatMap((layer) => layer?.parameters ?? []);
}

/** The mean squared error over all elements, with an optional weight per feature. */
export function meanSquaredError(actual: TfTensor, wanted: TfTensor, weights?: Float32Array): TfTensor {
  // Broadcasting would hide the mistake, and train towards a mean.
  tf.util.assertShapesMatch(actual.shape, wanted.shape, "In meanSquaredError:");
  const squares = tf.square(tf.sub(actual, wanted));
  // Summing the batch first keeps the weighting and its gradient to one row.
  const perFeature = tf.sum(squares, 0);
  return tf.div(tf.sum(weights ? tf.mul(perFeature, tf.tensor1d(weights)) : perFeature), squares.size);
}

/** The mean squared error of a network's main output, which is also recorded as "prediction". */
export function predictionLoss(
  context: NetworkContext,
  predicted: TfTensor,
  target: TfTensor,
  weights?: Float32Array,
): TfTensor {
  const loss = meanSquaredError(predicted, target, weights);
  context.record("prediction", context.denormalize(predicted));
  return loss;
}
