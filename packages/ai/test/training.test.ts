import { FeatureLayout, FeatureReader, FeatureWriter, OnnxModel, RunningStatistics } from "@ai4anim/ai";
import {
  AdamW,
  CodebookMatching,
  compileProgram,
  eagerProgram,
  Mlp,
  oneCycleSchedule,
  restoreCheckpoint,
  Trainer,
  tf,
  traceToOnnx,
  writeCheckpoint,
} from "@ai4anim/ai/train";
import { writeNpz } from "@ai4anim/animation";
import { indices, quatFromEuler, Random, Tensor } from "@ai4anim/math";
import { expectClose } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";

const mlp = (dropout = 0.1) => new Mlp({ input: 2, output: 3, hidden: 24, dropout });
const codebook = () =>
  new CodebookMatching({
    input: 2,
    output: 3,
    hidden: 10,
    channels: 3,
    classes: 4,
    outputWeights: Float32Array.of(1, 2, 3),
  });
const truth = ([a, b]) => [100 + 10 * a * b, Math.sin(2 * a), b - 5];

function batch(step, size = 32) {
  const random = new Random(9, step);
  const rows = indices(size).map(() => [random.uniform(-1, 1), random.uniform(-1, 1)]);
  return { input: Float32Array.from(rows.flat()), target: Float32Array.from(rows.flatMap(truth)) };
}

async function trained(network, steps, options, trainer = new Trainer(network, options)) {
  if (trainer.steps === 0) trainer.observe(batch(-1, 500));
  while (trainer.steps < steps) await trainer.step(batch(trainer.steps));
  return trainer;
}

describe("training", () => {
  test("learns a function, and exports it with its normalisation", async () => {
    const { model } = await trained(mlp(0), 1500, { schedule: oneCycleSchedule({ steps: 1500, learningRate: 0.02 }) });
    const { output } = await (await OnnxModel.load(model.toOnnx())).run({ input: Tensor.from([[0.5, -0.4]]) });
    expectClose(output.data, truth([0.5, -0.4]), { abs: 0.05, rel: 0.002 });
  });

  test.each([
    ["an MLP with dropout", mlp],
    ["codebook matching", codebook],
  ])("%s trains and exports as on TensorFlow.js itself", async (_, create) => {
    const [traced, eager] = [await trained(create(), 8, {}), await trained(create(), 8, { backend: "eager" })];
    expectClose(traced.model.weights, eager.model.weights, 2e-5);
    const input = new Tensor([5, 2], batch(0, 5).input);
    const exported = await (await OnnxModel.load(traced.model.toOnnx())).run({ input });
    expectClose(exported.output, (await eagerProgram(traced.model.prediction(5)).run(() => input)).output, 1e-4);
  });

  test("a seed gives one result, also across a checkpoint", async () => {
    const whole = await trained(codebook(), 10, { seed: 3 });
    const resumed = new Trainer(codebook(), { seed: 3 });
    restoreCheckpoint(resumed, writeCheckpoint(await trained(codebook(), 4, { seed: 3 })));
    expect((await trained(undefined, 10, {}, resumed)).model.toOnnx()).toEqual(whole.model.toOnnx());
    expect((await trained(codebook(), 10, { seed: 4 })).model.toOnnx()).not.toEqual(whole.model.toOnnx());
  });

  test("checkpoints of other runs, networks and later releases are refused", () => {
    const restore = (bytes) => () => restoreCheckpoint(new Trainer(mlp()), bytes);
    expect(restore(writeCheckpoint(new Trainer(mlp()), "seed 2"))).toThrow(/another run \(seed 2/);
    expect(restore(writeCheckpoint(new Trainer(codebook())))).toThrow(/another network/);
    expect(restore(writeNpz({ version: { shape: [], data: Int32Array.of(2) } }))).toThrow(/version 2.*Update ai4anim/);
  });

  test("a batch with a NaN is refused, and leaves the weights alone", async () => {
    const trainer = await trained(mlp(), 1, {});
    const before = trainer.optimizer.state.slice();
    await expect(trainer.step({ ...batch(0), input: batch(0).input.fill(Number.NaN, 0, 1) })).rejects.toThrow(
      /loss.mse is NaN/,
    );
    expect(trainer.optimizer.state).toEqual(before);
  });

  test("AdamW skips parameters without a gradient", () => {
    const optimizer = new AdamW([3, 2]);
    for (const weights of optimizer.weights) weights.fill(1);
    optimizer.step([undefined, [1, -1]], { learningRate: 0.1, weightDecay: 0.5 });
    expectClose(optimizer.weights, [1, 1, 1, 0.4, 0.6]);
  });
});

describe("tracing", () => {
  test.each(
    Object.entries({
      activations: (x) =>
        [tf.relu, tf.tanh, tf.sigmoid, tf.abs, tf.sin, tf.exp].map((activation) => activation(x)).reduce(tf.add),
      extremes: (x) => tf.sqrt(tf.add(tf.maximum(x, 0.1), tf.square(tf.minimum(x, -0.2)))),
      "split and join": (x) => tf.concat(tf.split(x, [1, 3], 1).reverse(), 1).mul(x),
      "slice and tile": (x) => tf.tile(tf.slice(x, [1, 1], [2, -1]), [1, 2]).square(),
      "batched products": (x) => tf.matMul(x.reshape([3, 2, 2]), x.transpose().reshape([3, 2, 2]), true, false),
      "mean and softmax": (x) =>
        tf
          .softmax(x.sub(x.mean(1, true)))
          .mul(x)
          .add(tf.onesLike(x))
          .add(tf.fill([4], 2)),
    }),
  )("%s and their gradients match TensorFlow.js", async (_, operation) => {
    const traceable = ({ input }) => {
      const x = input("x", [3, 4]);
      return { value: operation(x), gradient: tf.grad((at) => tf.sum(operation(at)))(x) };
    };
    const feed = () => Tensor.generate([3, 4], (i) => Math.sin(3 * i + 1));
    expectClose(await (await compileProgram(traceable)).run(feed), await eagerProgram(traceable).run(feed));
  });

  const outside = tf.ones([4]);

  test.each([
    ["draws random numbers", (x) => tf.add(x, tf.randomNormal([4]))],
    ["reads a tensor's numbers", (x) => tf.mul(x, x.dataSync()[0])],
    ["uses a tensor that was made outside", (x) => tf.add(x, outside)],
  ])("a function that %s is refused, and TensorFlow.js works on", (cause, operation) => {
    expect(() => traceToOnnx(({ input }) => ({ y: operation(input("x", [4])) }))).toThrow(cause);
    expect(tf.sum(outside).arraySync()).toBe(4);
  });
});

describe("features and inference", () => {
  test("a layout packs by name, and refuses a block of the wrong size", () => {
    const layout = new FeatureLayout([
      { name: "a", shape: [1] },
      { name: "b", shape: [2, 1] },
    ]);
    expectClose(layout.pack(new Float32Array(6), { b: [2, 3], a: [1] }, 1), [0, 0, 0, 1, 2, 3]);
    expect(() => layout.pack(new Float32Array(3), { a: [1], b: [2] })).toThrow(
      'Feature "b" has 1 values where 2 are needed',
    );
  });

  test("a writer refuses overflow and gaps, and its rotations read back", () => {
    expect(() => new FeatureWriter(2).write([1, 2, 3])).toThrow(/do not fit/);
    expect(() => new FeatureWriter(2).write([1]).finish()).toThrow(/Only 1 of 2/);
    const rotations = [1, 2, 3, 4].flatMap((n) => quatFromEuler([0.1 * n, 0.2, 0.3]));
    expectClose(
      new FeatureReader(new FeatureWriter(12, 2).writeRotations(rotations).finish(), 2).readRotations(2),
      rotations,
    );
  });

  test("statistics leave their input alone, and stay exact far from zero", () => {
    const rows = Float32Array.from(indices(10_000), (i) => 1e6 + (i % 2));
    const statistics = new RunningStatistics(1);
    statistics.update(rows);
    expectClose([rows[0], statistics.mean, statistics.deviation], [1e6, 1e6 + 0.5, 0.5], 1e-4);
  });

  test("a bad file and a missing input are named", async () => {
    await expect(OnnxModel.load(Uint8Array.of(1, 2, 3), { fileName: "x.onnx" })).rejects.toThrow(
      /^x.onnx: it cannot be loaded/,
    );
    await expect((await OnnxModel.load(new Trainer(mlp()).model.toOnnx())).run({})).rejects.toThrow(
      /input "input" is missing/,
    );
  });
});
