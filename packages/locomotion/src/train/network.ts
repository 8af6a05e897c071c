import {
  CodebookMatching,
  Dense,
  defineNetwork,
  meanSquaredError,
  type Network,
  type NetworkContext,
  type TfTensor,
  tf,
} from "@ai4anim/ai/train";
import type { FeatureSet } from "@ai4anim/controller/internal";

/** What a controller's network is given and answers, and what it is made of. */
export interface NetworkDesign {
  /** For people to read. */
  readonly name: string;
  readonly features: readonly string[];
  readonly pathTimes: readonly number[];
  readonly poseTimes: readonly number[];
  create(features: FeatureSet): Network;
}

const HIDDEN_WIDTHS = [384, 384, 256];
const SMALL_WIDTHS = [256, 256, 128];
/** A leg's rotations count so many times as much as the others. */
const LEG_ROTATION_FACTOR = 2;

/**
 * It sees only the feet and the legs' phases of its own past. So it cannot get stuck in a style or a pose, and the
 * phases leave so little open that plain regression does not blur the steps.
 */
export const PERCEPTRON: NetworkDesign = {
  name: "perceptron",
  features: [
    ...["soles", "soleVelocities", "phases", "pathPositions", "pathDirections", "pathVelocities", "style"],
    ...["pelvis", "forwards", "ups", "ankles", "phaseSteps", "borrowed"],
  ],
  pathTimes: [0.1, 0.2, 0.35, 0.55, 0.8],
  // The first 0.2 s are played. The last pose makes the network commit to where a step is going.
  poseTimes: [0, 0.05, 0.1, 0.15, 0.2, 0.3],
  create: (features) => createPerceptron(features, HIDDEN_WIDTHS),
};

/** For takes that were made from a few loops, which hold far less to learn than capture. */
export const SMALL_PERCEPTRON: NetworkDesign = {
  ...PERCEPTRON,
  create: (features) => createPerceptron(features, SMALL_WIDTHS),
};

/**
 * For a creature whose legs are timed by its beats. It is not told where its feet are, so the pose follows from the phases
 * and the path alone, and a foot that is left behind cannot draw the next steps after it.
 */
export const CREATURE_PERCEPTRON: NetworkDesign = {
  ...SMALL_PERCEPTRON,
  features: PERCEPTRON.features.filter((name) => !name.startsWith("sole")),
};

function createPerceptron(features: FeatureSet, hidden: readonly number[]): Network {
  const widths = [features.input.width, ...hidden, features.output.width];
  const layers = widths.slice(1).map((width, i) => {
    const activation = i < hidden.length ? tf.elu : undefined;
    return new Dense(`layer${i + 1}`, widths[i], width, { dropout: 0, activation });
  });
  const predict = (context: NetworkContext, input: TfTensor): TfTensor =>
    layers.reduce((x, layer) => layer.apply(context, x), input);
  const weights = outputWeightsOf(features);
  return defineNetwork({
    input: features.input.width,
    output: features.output.width,
    layers,
    predict,
    losses: (context, x, y) => ({
      prediction: meanSquaredError(predict(context, noised(context, x, features)), y, weights),
    }),
  });
}

/** That of version 1 models. It is kept so that their checkpoints can be resumed. */
export const CODEBOOK: NetworkDesign = {
  name: "codebook matching",
  features: [
    ...["positions", "velocities", "pathPositions", "pathDirections", "pathVelocities", "nextStep", "style"],
    ...["rootVelocity", "pelvis", "forwards", "ups", "ankles", "contacts"],
  ],
  pathTimes: [0.2, 0.4, 0.6, 0.8],
  poseTimes: [0, 1, 2, 3, 4, 6, 9].map((frame) => frame / 30),
  create(features: FeatureSet): Network {
    const outputWeights = outputWeightsOf(features);
    const widths = { input: features.input.width, output: features.output.width };
    const hidden = { encoder: 128, decoder: 384, estimator: 384 };
    const inner = new CodebookMatching({
      ...widths,
      hidden,
      channels: 64,
      classes: 8,
      denoiser: false,
      dropout: 0,
      outputWeights,
    });
    return defineNetwork({
      ...widths,
      layers: [inner],
      predict: (context, x) => inner.predict(context, x),
      losses: (context, x, y) => {
        const input = noised(context, x, features);
        return {
          ...inner.losses(context, input, y),
          prediction: meanSquaredError(inner.predict(context, input), y, outputWeights),
        };
      },
    });
  },
};

/** A weight in the loss for each output. */
export function outputWeightsOf({ output, targets, poseTimes, context }: FeatureSet): Float32Array {
  const weights = new Float32Array(output.width);
  const legJoints = context.anatomy.legs.flatMap(({ chain }) => chain);
  for (const { name, weight = 1 } of targets) {
    const view = output.view(weights, name).fill(weight);
    if (name !== "forwards" && name !== "ups") continue;
    for (const pose of poseTimes.keys()) {
      for (const at of legJoints.map((joint) => 3 * (pose * context.jointCount + joint)))
        view.fill(LEG_ROTATION_FACTOR * weight, at, at + 3);
    }
  }
  return weights;
}

/** The most noise on each normalised input, as a deviation. It teaches the network to recover from its own errors. */
export function inputNoiseOf({ input, inputs }: FeatureSet): Float32Array {
  const noises = new Float32Array(input.width);
  for (const { name, noise = 0.1 } of inputs) input.view(noises, name).fill(noise);
  return noises;
}

/** Each row gets a random share of the most noise. */
function noised(context: NetworkContext, input: TfTensor, features: FeatureSet): TfTensor {
  // Uniform noise of this width has a deviation of 1.
  const widths = inputNoiseOf(features).map((noise) => noise * Math.sqrt(12));
  const noise = tf.mul(tf.sub(context.uniform(input.shape), 0.5), tf.tensor1d(widths));
  return tf.add(input, tf.mul(noise, context.uniform([input.shape[0], 1])));
}
