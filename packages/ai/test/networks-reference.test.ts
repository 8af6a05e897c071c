import * as ai from "@ai4anim/ai/train";
import { Tensor } from "@ai4anim/math";
import { flatten, referenceSuite } from "@ai4anim/testing";
import { learningGraph, predictionGraph } from "../src/train/graphs.js";
import { createProgram } from "../src/train/programs.js";

const floats = (values) => Float32Array.from(flatten(values));
const PLAIN = { dropout: 0 };
const ELU = { ...PLAIN, activation: ai.tf.elu };

/** Runs a graph on ONNX Runtime. Noise comes from the case's draws, which must be of the kinds that it asks for. */
async function run(traceable, given, draws = []) {
  const noise = Object.fromEntries(draws.map(({ kind, values }, i) => [`${kind}.${i}`, values]));
  const program = await createProgram(traceable);
  const outputs = await program.run((name, shape) => new Tensor(shape, floats(given[name] ?? noise[name])));
  return Object.fromEntries(Object.entries(outputs).map(([name, { data }]) => [name, data]));
}

/** `create` gets the shapes of the weights. `apply` returns a tensor, or several by name. */
const layer = (create, apply) => async (inputs) => {
  const weights = Object.entries(inputs.weights ?? {}).map(([name, values]) => [name, Tensor.from(values)]);
  const built = create(Object.fromEntries(weights.map(([name, { shape }]) => [name, shape])), inputs);
  const traceable = ({ input, constant }) => {
    let draws = 0;
    const context = {
      training: false,
      parameter: (name) => constant(name, Object.fromEntries(weights)[name.replace("layer.", "")]),
      uniform: (shape) => input("uniform", shape),
      normal: (shape) => input(`normal.${draws++}`, shape),
    };
    const [x, condition] = [inputs.x ?? inputs.logits, inputs.condition].map(
      (values) => values && ai.tf.tensor(values),
    );
    const result = apply ? apply(built, context, x, { ...inputs, condition }) : built.apply(context, x, condition);
    return result instanceof ai.tf.Tensor ? { result } : result;
  };
  const outputs = await run(traceable, inputs, inputs.draws);
  return outputs.result ?? outputs;
};

const blockWidths = (shapes, prefix = "") => [
  ...shapes[`${prefix}l1.weight`].toReversed(),
  shapes[`${prefix}l3.weight`][0],
];
const filmOptions = (shapes) => ({ ...PLAIN, conditions: shapes["l1.film.scale.weight"][1] });

const layers = {
  "layer.dense": layer(({ weight }) => new ai.Dense("layer", weight[1], weight[0], ELU)),
  "layer.film": layer((shapes) => new ai.Film("layer", ...shapes["scale.weight"])),
  "layer.filmDense": layer(
    ({ weight, "film.scale.weight": [, conditions] }) =>
      new ai.FilmDense("layer", weight[1], weight[0], { ...ELU, conditions }),
  ),
  "block.dense": layer((shapes) => new ai.Block("layer", ...blockWidths(shapes), PLAIN)),
  "block.film": layer((shapes) => new ai.FilmBlock("layer", ...blockWidths(shapes), filmOptions(shapes))),
  "block.spaceTime": layer((shapes) => {
    const [sourceLength, , targetLength] = blockWidths(shapes, "time.");
    return new ai.SpaceTimeBlock("layer", ...blockWidths(shapes, "space."), { ...PLAIN, sourceLength, targetLength });
  }),
  "block.regularizedFilm": layer(
    (shapes) => new ai.RegularizedFilmBlock("layer", ...blockWidths(shapes), filmOptions(shapes)),
    (block, context, x, { condition }) => {
      const { output, regularizer } = block.apply(context, x, condition);
      return { y: output, r: regularizer };
    },
  ),
  "layer.variational": layer(
    (shapes) => new ai.Variational("layer", shapes["mu.bias"][0]),
    (variational, context, x, { sigma }) => {
      const { output, kl } = variational.apply(context, x, sigma ?? undefined);
      return { z: output, kl };
    },
  ),
  codebook: layer(
    (_, { logits, classes }) => new ai.Codebook(logits[0].length / classes, classes),
    (codebook, context, logits, { temperature }) => {
      const noise = context.uniform(logits.shape);
      const sampled = (hard) => codebook.sampled({ uniform: () => noise }, logits, { temperature, hard });
      return {
        softmax: codebook.soft(logits),
        argmax: codebook.argmax(logits),
        gumbel: sampled(false),
        gumbelHard: sampled(true),
      };
    },
  ),
  "layer.quantizer": layer(
    (shapes, { beta, distance }) =>
      new ai.Quantizer("layer", ...shapes["embedding.weight"], {
        beta,
        distance: { cos: "cosine", l2: "euclidean" }[distance],
      }),
    (quantizer, context, x) => {
      const { output, ...rest } = quantizer.apply(context, x);
      return { z: output, ...rest };
    },
  ),
};

function modelOf(Network, { config, weights, statistics }) {
  const network = new Network({ ...config, ...PLAIN });
  const model = new ai.Model(
    network,
    network.parameters.map(({ name }) => floats(weights[name])),
  );
  for (const [side, { mean, std }] of Object.entries(statistics)) {
    // Two rows with exactly this mean and deviation.
    const rows = [1, -1].map((sign) => mean.map((centre, i) => centre + (sign * std[i]) / Math.SQRT2));
    model[`${side.replace("features", "input")}Statistics`]?.update(floats(rows));
  }
  const tensors = Object.fromEntries(Object.entries(model.tensors()).map(([name, { data }]) => [name, data]));
  return { network, model, tensors };
}

const forward = (Network) => async (inputs) => {
  const { x, noise, iterations, steps, sample = Boolean(noise), draws } = inputs;
  const { network, model } = modelOf(Network, inputs);
  const options = { rows: (x ?? noise).length, settings: { iterations, steps, sample }, stored: true };
  return (await run(predictionGraph(network, model.tensors(), options), { input: x, "normal.0": noise }, draws)).output;
};

const learn = (Network) => async (inputs) => {
  const { x, y = x, draws } = inputs;
  const { network, model, tensors } = modelOf(Network, inputs);
  const graph = learningGraph(network, model.tensors(), y.length, "inspection");
  const outputs = await run(graph, { ...tensors, input: x, target: y }, draws);
  const named = (prefix) =>
    Object.fromEntries(Object.entries(outputs).map(([name, data]) => [name.replace(prefix, ""), data]));
  return { losses: named("loss."), gradients: named("gradient."), prediction: outputs["value.prediction"] };
};

const models = Object.entries({
  mlp: ai.Mlp,
  sequentialMlp: ai.SequentialMlp,
  autoencoder: ai.Autoencoder,
  categorical: ai.CategoricalEncoderDecoder,
  codebookMatching: ai.CodebookMatching,
  codebookMatchingMotion: ai.CodebookMatching,
  flow: ai.Flow,
  conditionalFlow: ai.ConditionalFlow,
}).flatMap(([name, Network]) => [
  [`${name}.forward`, forward(Network)],
  [`${name}.learn`, learn(Network)],
]);

referenceSuite("networks", { ...layers, ...Object.fromEntries(models) });
