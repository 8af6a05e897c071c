import { OnnxNetwork } from "@ai4anim/ai";
import * as ai from "@ai4anim/ai/train";
import { indices, mean, Random, Tensor } from "@ai4anim/math";
import { expectClose, findPythonWith, folderWith, hasTfjsNode } from "@ai4anim/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { restoreCheckpoint, writeCheckpoint } from "../src/train/fit/checkpoint.js";
import { drawNoise } from "../src/train/graphs.js";
import { runPython } from "./helpers.js";

const { tf } = ai;
const python = findPythonWith("onnx");

const SIZES = { input: 2, output: 6, hidden: 24, channels: 4, classes: 4 };
const STEPPED = { ...SIZES, output: 3, sequenceLength: 2 };

/** An encoder and a decoder around a layer that gives an output and a loss. */
const bottleneck = (layer, apply) => (options) => {
  const [encoder, decoder] = [new ai.Block("in", 2, 24, 4, options), new ai.Block("out", 4, 24, 6, options)];
  const pass = (context, x) => {
    const [code, loss] = apply(layer, context, encoder.apply(context, x));
    return [decoder.apply(context, code), loss];
  };
  return ai.defineNetwork({
    ...SIZES,
    layers: [encoder, layer, decoder],
    predict: (context, x) => pass(context, x)[0],
    losses: (context, x, y) => {
      const [predicted, loss] = pass(context, x);
      return { mse: ai.meanSquaredError(predicted, y), layer: loss };
    },
  });
};
const quantized = (options) =>
  bottleneck(new ai.Quantizer("codes", 32, 4, options), (layer, context, x) => {
    const { output, loss } = layer.apply(context, x);
    return [output, tf.mul(loss, 0.1)];
  });

const NETWORKS = {
  MLP: (options) => new ai.Mlp({ ...SIZES, ...options }),
  "sequential MLP": (options) => new ai.SequentialMlp({ ...STEPPED, ...options }),
  autoencoder: (options) => new ai.Autoencoder({ features: 6, embedding: 3, hidden: 24, ...options }),
  categorical: (options) => new ai.CategoricalEncoderDecoder({ ...SIZES, ...options }),
  "codebook matching": (options) =>
    new ai.CodebookMatching({ ...SIZES, ...options, outputWeights: Float32Array.of(1, 2, 1, 1, 1, 1) }),
  "codebook matching for motion": (options) => new ai.CodebookMatching({ ...STEPPED, ...options }),
  "conditional flow": (options) => new ai.ConditionalFlow({ ...SIZES, ...options }),
  flow: () => new ai.Flow(SIZES),
  variational: bottleneck(new ai.Variational("z", 4), (layer, context, x) => {
    const { output, kl } = layer.apply(context, x);
    return [output, tf.mul(kl, 0.001)];
  }),
  quantiser: quantized({}),
  "quantiser with a pool": quantized({ anchor: "pool", distance: "euclidean", contrastive: true }),
  "regularised FiLM block": (options) => {
    const block = new ai.RegularizedFilmBlock("film", 1, 24, 6, { ...options, conditions: 1, regularizers: 2 });
    const apply = (context, x) => block.apply(context, ...tf.split(x, 2, 1));
    return ai.defineNetwork({
      ...SIZES,
      layers: [block],
      predict: (context, x) => apply(context, x).output,
      losses: (context, x, y) => {
        const { output, regularizer } = apply(context, x);
        return { mse: ai.meanSquaredError(output, y), input: ai.meanSquaredError(regularizer, x) };
      },
    });
  },
};

/** Far from zero mean and unit deviation, so that a missing normalisation shows. */
function rowsFor(network, count, seed) {
  const random = new Random(seed);
  const rows = indices(count).map(() => [random.uniform(-1, 1), random.uniform(-1, 1)]);
  const target = Float32Array.from(
    rows.flatMap(([a, b]) => [9 + 2 * a, Math.sin(2 * a), b - 5, 9 + 2 * b, a * b, a - 5]),
  );
  if (network.reconstructs) return { input: target };
  return { input: network.inputWidth ? Float32Array.from(rows.flat(), (value) => 50 + 10 * value) : undefined, target };
}

async function briefly(network, options) {
  const trainer = new ai.Trainer(network, options);
  trainer.observe(rowsFor(network, 64, 0));
  for (const step of indices(3)) await trainer.step(rowsFor(network, 16, step));
  return trainer;
}

describe.each(Object.entries(NETWORKS))("%s", (name, create) => {
  async function expectSameAsTraced(backend) {
    const network = create({});
    const [traced, other] = [await briefly(network), new ai.Trainer(network, { backend })];
    restoreCheckpoint(other, writeCheckpoint(traced));
    const batch = rowsFor(network, 7, 9);
    const wanted = await other.inspect(batch);
    expect(Object.keys(wanted.gradients)).toEqual(
      network.parameters.map(({ name }) => name).filter((name) => !/usage|started|pool/.test(name)),
    );
    expectClose(await traced.inspect(batch), wanted, { abs: 1e-5, rel: 1e-4 });
  }

  test("has the same losses and gradients traced and eager, with dropout", () => expectSameAsTraced("eager"));
  test.skipIf(!hasTfjsNode())("and on tfjs-node (needs that package)", () => expectSameAsTraced("tfjs-node"));

  test.each([undefined, { sample: true, iterations: 2, steps: 3 }])(
    "exports for any batch size, with %j",
    async (settings) => {
      const network = create({});
      const { model } = await briefly(network, { backend: "eager" });
      const exported = await OnnxNetwork.load(model.toOnnx(settings));
      for (const rows of [1, 5]) {
        const { input } = rowsFor(network, rows, 8);
        const random = new Random(4);
        const feed = exported.inputs.map(({ name, shape }) => [
          name,
          name === "input" ? input : drawNoise(name, shape.with(0, rows), random),
        ]);
        const { output } = await exported.run(Object.fromEntries(feed));
        expectClose(output, await model.predict(input ?? rows, settings, new Random(4)), 1e-4);
      }
    },
  );

  test.skipIf(name === "flow")("learns: on new rows its error is under a fifth of the mean's", async () => {
    const network = create({ dropout: 0 });
    const { model } = await ai.fit(network, rowsFor(network, 1024, 1), {
      steps: 600,
      learningRate: 0.01,
      batchSize: 64,
    });
    const { input, target = input } = rowsFor(network, 200, 2);
    const truth = new Tensor([200, 6], target);
    const errorOf = (answer) => mean(truth.subtract(answer).data.map((difference) => difference ** 2));
    expect(errorOf((await model.predict(input)).reshape([200, 6]))).toBeLessThan(errorOf(truth.mean(0)) / 5);
  });
});

test.skipIf(!python)("every export passes onnx.checker (needs Python with onnx)", () => {
  const files = Object.values(NETWORKS).flatMap((create, i) => {
    const { model } = new ai.Trainer(create({}));
    return [false, true].map((sample) => [`${i}-${sample}.onnx`, model.toOnnx({ sample })]);
  });
  const check = `import glob, onnx
models = [onnx.load(path) for path in glob.glob("*.onnx")]
for model in models: onnx.checker.check_model(model, full_check=True)
print(len(models), {m.graph.output[0].type.tensor_type.shape.dim[0].dim_param for m in models})`;
  expect(runPython(python, folderWith(onTestFinished, Object.fromEntries(files)), check)).toBe(
    `${files.length} {'batch'}`,
  );
});

describe.each(["square", "sine"])("on the ambiguous %s", (curve) => {
  const sizes = { input: 1, output: 8, hidden: 48, dropout: 0, channels: 2, classes: 4 };
  const data = new ai.ToyFunctions({ curve, ambiguous: true, points: 8, range: [0.7, 0.9], batchSize: 64 });

  /** The shares of 200 answers that lie within a quarter of a branch's size of the upper one, their mean and the lower. */
  async function sharesOf(network, settings) {
    const { model } = await ai.fit(network, data, { steps: 2000, learningRate: 0.005 });
    const answers = await model.predict(network.inputWidth ? new Float32Array(200).fill(0.8) : 200, settings);
    const branch = Tensor.from(data.curveOf(0.8));
    const distances = (sign) => answers.reshape([200, 8]).subtract(branch.multiply(sign)).norm().data;
    return [1, 0, -1].map((sign) => mean(distances(sign).map((distance) => distance < branch.norm().data[0] / 4)));
  }

  test("the MLP gives the mean", async () => expect(await sharesOf(new ai.Mlp(sizes))).toEqual([0, 1, 0]));

  test.each([
    ["codebook matching", new ai.CodebookMatching(sizes)],
    ["codebook matching for motion", new ai.CodebookMatching({ ...sizes, output: 4, sequenceLength: 2 })],
    ["a conditional flow", new ai.ConditionalFlow(sizes)],
    ["a flow", new ai.Flow(sizes)],
  ])("%s gives both branches", async (_, network) => {
    const [upper, middle, lower] = await sharesOf(network, { sample: true, iterations: 5 });
    expect(Math.min(upper, lower)).toBeGreaterThan(0.3);
    expect(upper + lower).toBeGreaterThan(0.9);
    expect(middle).toBeLessThan(0.03);
  });
});

test("toy functions have their values, slopes and signs", () => {
  const { input, target } = new ai.ToyFunctions({
    curve: "sine",
    gradient: true,
    ambiguous: true,
    points: 5,
    batchSize: 2,
  }).batch(3);
  const curve = [0, -Math.PI, -1, 0, 0, Math.PI, 1, 0, 0, -Math.PI];
  expect(input[1]).toBe(input[0]);
  expectClose(
    target,
    [1, -1].map((sign) => curve.map((value) => sign * input[0] * value)),
  );
  expectClose(new ai.ToyFunctions({ gradient: true, points: 3 }).curveOf(2), [2, -4, 0, 0, 2, 4]);
});

describe("a quantiser in training", () => {
  const rows = { input: Float32Array.of(4, 0, 5, 1, 6, 0, 5, -1), target: new Float32Array(8) };

  /** Two codes, of which every row picks the first. With no learning rate, only revival moves them. */
  function trainerWith(options) {
    const layer = new ai.Quantizer("q", 2, 2, options);
    const network = ai.defineNetwork({
      input: 2,
      output: 2,
      layers: [layer],
      predict: (context, x) => layer.apply(context, x).output,
      losses: (context, x) => ({ loss: layer.apply(context, x).loss }),
    });
    const trainer = new ai.Trainer(network, { schedule: () => ({ learningRate: 0, weightDecay: 0 }) });
    trainer.model.weights[0].set([1, 0, 0, 1]);
    return trainer;
  }

  test("moves an unused code to its closest input, and leaves a used one", async () => {
    const trainer = trainerWith({ anchor: "closest" });
    await trainer.step(rows);
    expectClose(trainer.model.weights.slice(0, 2), [1, 0, 5 * Math.exp(-0.001), 1, 0.01, 0]);
  });

  test.each(["sampled", "pool"])("with the anchor %s, moves it to one of the inputs", async (anchor) => {
    const trainer = trainerWith({ anchor });
    await trainer.step(rows);
    expect(["4,0", "5,1", "6,0", "5,-1"]).toContain([...trainer.model.weights[0].slice(2)].map(Math.round).join());
  });

  test("can do so on the first batch only", async () => {
    const trainer = trainerWith({ anchorOnce: true });
    await trainer.step(rows);
    trainer.model.weights[0].set([1, 0, 0, 1]);
    await trainer.step(rows);
    expectClose(trainer.model.weights[0], [1, 0, 0, 1]);
  });

  test("adds the contrastive term", async () => {
    const input = Float32Array.of(1, 0, 0.96, 0.28, 0.8, 0.6, 0.6, 0.8);
    const lossOf = async (contrastive) => (await trainerWith({ contrastive }).inspect({ ...rows, input })).losses.loss;
    const term = (top, lows) => Math.log(1 + lows.reduce((total, low) => total + Math.exp((low - top) / 0.07), 0));
    expectClose((await lossOf(true)) - (await lossOf(false)), (term(0.98, [0.8, 0.6]) + term(0.7, [0.28, 0])) / 2);
  });
});

const dense = new ai.Dense("d", 2, 6);
const applyDense = (context, x) => dense.apply(context, x);

test.each([
  [{ layers: [new ai.Dense("e", 2, 6)] }, /must list every layer.*unknown parameter "d.weight"/],
  [{ layers: [dense, dense] }, /Two parameters are named "d.weight"/],
  [{ predict: (context, x) => dense.apply(context, tf.tile(x, [1, 2])) }, /layer "d" takes 2 features, not 4/],
  [{ predict: (context, x) => applyDense(context, x).sum(1, true) }, /meanSquaredError.*16,1 and 16,6/],
  [{ losses: (context, x) => ({ big: applyDense(context, x) }) }, /loss "big" has the shape \[16,6\]/],
  [{ losses: (context, x) => applyDense(context, x).sum() }, /tensors by name/],
  [{ losses: (_, x) => ({ idle: x.sum() }) }, /No loss depends on any parameter/],
])("a faulty network is refused: %#", (fault, message) =>
  expect(async () =>
    briefly(ai.defineNetwork({ ...SIZES, layers: [dense], predict: applyDense, ...fault })),
  ).rejects.toThrow(message),
);

test.each([
  [{ backend: "gpu" }, /unknown backend "gpu".*onnx, tfjs-node, eager/],
  [{ provider: "abacus" }, /cannot use the execution provider "abacus"/],
  ...(hasTfjsNode() ? [] : [[{ backend: "tfjs-node" }, /npm install @tensorflow\/tfjs-node/]]),
])("the back end %j is refused", (options, message) =>
  expect(briefly(NETWORKS.MLP(), options)).rejects.toThrow(message),
);

test("naming the CPU as the provider changes nothing", async () => {
  const [named, usual] = [await briefly(NETWORKS.MLP(), { provider: "cpu" }), await briefly(NETWORKS.MLP())];
  expect(named.model.weights).toEqual(usual.model.weights);
});

test("eager steps leave no tensors behind", async () => {
  const before = tf.memory().numTensors;
  const trainer = await briefly(NETWORKS.quantiser({}), { backend: "eager" });
  await trainer.evaluate(rowsFor(trainer.model.network, 4, 1));
  expect(tf.memory().numTensors).toBe(before);
});

test("AdamW skips parameters without a gradient", () => {
  const optimizer = new ai.AdamW([3, 2]);
  for (const weights of optimizer.weights) weights.fill(1);
  optimizer.step([undefined, [1, -1]], { learningRate: 0.1, weightDecay: 0.5 });
  expectClose(optimizer.weights, [1, 1, 1, 0.4, 0.6]);
});
