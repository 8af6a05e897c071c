import { CodebookMatching, meanSquaredError, type Network, tf } from "@ai4anim/ai/train";
import { indices } from "@ai4anim/math";
import type { InputFeature, LayoutSizes, Layouts, OutputFeature } from "../model/layouts.js";

/** How much each output counts in the loss. The few that decide travel and foot sliding would drown among the rotations. */
const OUTPUT_WEIGHTS: Readonly<Record<OutputFeature, number>> = {
  rootVelocity: 20,
  pelvis: 3,
  ankles: 8,
  contacts: 3,
  forwards: 0.5,
  ups: 0.5,
};
const LEG_ROTATION_WEIGHT = 1;

/**
 * The most noise on each normalised input, as a deviation; each sample gets a random share of it.
 * A noisy pose and a clean path teach the network to trust the command over its own past.
 */
const INPUT_NOISE: Readonly<Record<InputFeature, number>> = {
  positions: 0.5,
  velocities: 0.5,
  pathPositions: 0.1,
  pathDirections: 0.1,
  pathVelocities: 0.1,
  nextStep: 0,
  style: 0,
};

/** A weight in the loss for each output feature. */
export function outputWeightsOf({ output }: Layouts, { legs, jointCount, poseTimes }: LayoutSizes): Float32Array {
  const outputWeights = new Float32Array(output.width);
  for (const { name } of output.fields) output.view(outputWeights, name).fill(OUTPUT_WEIGHTS[name]);
  const legRotations = indices(poseTimes.length).flatMap((pose) =>
    legs.flatMap(({ hip, knee, ankle }) => [hip, knee, ankle].map((joint) => pose * jointCount + joint)),
  );
  for (const name of ["forwards", "ups"] as const) {
    for (const item of legRotations) output.view(outputWeights, name).fill(LEG_ROTATION_WEIGHT, 3 * item, 3 * item + 3);
  }
  return outputWeights;
}

/** The most noise for each input feature, multiplied by `factor`. */
export function inputNoiseOf({ input }: Layouts, factor = 1): Float32Array {
  const noise = new Float32Array(input.width);
  for (const { name } of input.fields) input.view(noise, name).fill(INPUT_NOISE[name] * factor);
  return noise;
}

/** Codebook matching, with noise on its input and a loss on the prediction itself. */
export function createNetwork(layouts: Layouts, sizes: LayoutSizes): Network {
  const { input, output } = layouts;
  const outputWeights = outputWeightsOf(layouts, sizes);
  // Uniform noise of this width has a deviation of 1.
  const noiseWidths = inputNoiseOf(layouts, Math.sqrt(12));
  const hidden = { encoder: 128, decoder: 384, estimator: 384 };
  const inner = new CodebookMatching({
    input: input.width,
    output: output.width,
    hidden,
    channels: 64,
    classes: 8,
    denoiser: false,
    dropout: 0,
    outputWeights,
  });
  return {
    inputWidth: inner.inputWidth,
    outputWidth: inner.outputWidth,
    parameters: inner.parameters,
    predict: (context, x) => inner.predict(context, x),
    losses: (context, x, y) => {
      const noise = tf.mul(tf.sub(context.uniform(x.shape), 0.5), tf.tensor1d(noiseWidths));
      const noised = tf.add(x, tf.mul(noise, context.uniform([x.shape[0], 1])));
      return {
        ...inner.losses(context, noised, y),
        prediction: meanSquaredError(inner.predict(context, noised), y, outputWeights),
      };
    },
  };
}
