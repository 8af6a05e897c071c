import { OnnxNetwork } from "@ai4anim/ai";
import { stopGradient, tf } from "@ai4anim/ai/train";
import { Random, Tensor } from "@ai4anim/math";
import { expectClose } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";
import { createProgram } from "../src/train/programs.js";
import { traceForAnyBatch, traceToOnnx } from "../src/train/trace/trace.js";
import { differentiated, expectTrueGradients, runEverywhere } from "./helpers.js";

const valuesOf = (shape) => Tensor.generate(shape, (i) => Math.sin(3 * i + 1));
const each = (names, transform = (x) => x) =>
  Object.fromEntries(names.split(" ").map((name) => [name, (x) => tf[name](transform(x))]));
const withMirror = (names) =>
  Object.fromEntries(names.split(" ").map((name) => [name, (x) => tf[name](x, tf.reverse(x, 1).mul(1.3).sub(0.1))]));
const outside = tf.tensor1d([1, 2, 3, 4]);
const filterOf = (x) => x.mean(0).reshape([2, 2, 1]).tile([1, 1, 3]).add(tf.range(0, 3));

/** Each takes [batch][4]. */
const OPERATIONS = {
  ...each("abs acos asin asinh atan ceil cos cosh elu erf exp expm1 floor leakyRelu logSigmoid logSoftmax neg relu"),
  ...each("round selu sigmoid sign sin sinh softmax softplus square step tan tanh"),
  ...each("acosh log log1p reciprocal rsqrt sqrt", (x) => x.add(2.5)),
  ...each("atanh", (x) => x.mul(0.5)),
  ...each("relu6", (x) => x.mul(9)),
  ...withMirror("atan2 div maximum minimum prelu squaredDifference"),
  "broadcast pairs": (x) =>
    tf.addN(["maximum", "minimum", "squaredDifference"].map((name) => tf[name](x.mean(0), x))).mul(x),
  mod: (x) => tf.mod(x.mul(3), x.square().add(1.1)),
  pow: (x) => tf.pow(x.abs().add(1), x).add(tf.pow(x, 2)),
  clipByValue: (x) => tf.clipByValue(x, -0.3, 0.5),
  where: (x) => tf.where(tf.logicalOr(x.greater(0.5), x.less(-0.2).logicalAnd(x.notEqual(0))), x.square(), x.neg()),
  "where, broadcast": (x) => tf.where(x.sum(1, true).lessEqual(0), x, tf.scalar(2)),
  "any and all": (x) => x.mul(x.greater(0.9).any(1, true).logicalXor(x.less(0.5).all(1, true)).cast("float32")),
  extremes: (x) => x.max(1, true).sub(x.min(0)).mul(x),
  moments: (x) => x.sub(tf.moments(x, 1, true).mean).div(tf.moments(x, 1, true).variance.sqrt()),
  norm: (x) => tf.norm(x, 2, 1).add(tf.logSumExp(x, 1)),
  cumsum: (x) => tf.addN([tf.cumsum(x, 1), tf.cumsum(x, 0, true, true)]).square(),
  "argMax and oneHot": (x) =>
    tf
      .oneHot(x.argMax(1), 4)
      .add(tf.oneHot(x.argMin(1), 4, 3, 1))
      .mul(x),
  gather: (x) => tf.gather(x, [3, 0, 3], 1).square(),
  "gather by computed indices": (x) => tf.gather(x.mean(0), x.argMax(1)).square(),
  topk: (x) => x.mul(tf.topk(stopGradient(x), 2).values.sum(1, true)),
  "split and join": (x) => tf.concat(tf.split(x, [1, 3], 1).reverse(), 1).mul(x),
  "stack and unstack": (x) => tf.stack(tf.unstack(x, 1).slice(1).reverse(), 1).square(),
  "slice and tile": (x) => tf.tile(tf.slice(x, [0, 1], [-1, 2]), [2, 3]).square(),
  "pad and squeeze": (x) =>
    tf
      .pad(
        x,
        [
          [0, 0],
          [2, 1],
        ],
        5,
      )
      .expandDims(-1)
      .squeeze([2])
      .square(),
  "products of batches": (x) => tf.matMul(x.reshape([-1, 2, 2]), x.square().reshape([-1, 2, 2]), true, false),
  "a batch times one matrix": (x) => tf.matMul(x.reshape([-1, 2, 2]), x.mean(0).reshape([2, 2]), false, true),
  "rows against rows": (x) => tf.matMul(tf.softmax(tf.matMul(x, x, false, true)), x),
  conv1d: (x) => tf.conv1d(tf.tile(x, [1, 3]).reshape([-1, 6, 2]), filterOf(x), 1, "same").square(),
  "conv1d with a stride": (x) =>
    tf
      .conv1d(
        tf
          .pad(
            x,
            [
              [0, 0],
              [0, 10],
            ],
            1,
          )
          .reshape([-1, 7, 2]),
        filterOf(x),
        2,
        "valid",
      )
      .square(),
  constants: (x) =>
    tf.addN([x, tf.zeros(x.shape), tf.onesLike(x), tf.fill(x.shape, 2), tf.broadcastTo(tf.linspace(0, 1, 4), x.shape)]),
  "a tensor made beforehand": (x) => x.mul(outside),
  losses: (x) => tf.losses.huberLoss(x.square(), x, undefined, 0.3, tf.Reduction.NONE),
};

describe.each(Object.entries(OPERATIONS))("%s", (name, operation) => {
  test("has TensorFlow.js's value, and a true gradient", async () => {
    const { traced, eager } = await runEverywhere(differentiated(operation, [[3, 4]]), () => valuesOf([3, 4]));
    expectClose(traced, eager, { abs: 2e-5, rel: 2e-5 });
    if (name !== "topk") await expectTrueGradients(operation, [valuesOf([3, 4])]);
  });

  test("exports for any batch size", async () => {
    const traceableFor =
      (rows) =>
      ({ input }) => ({ y: operation(input("x", [rows, 4])) });
    const x = valuesOf([5, 4]);
    const eager = await (await createProgram(traceableFor(5), { backend: "eager" })).run(() => x);
    expectClose(await (await OnnxNetwork.load(traceForAnyBatch(traceableFor))).run({ x }), eager, 2e-5);
  });
});

const variable = tf.variable(tf.ones([4]), true, "gain");
const generator = new Random(1);

test.each([
  ["with tf.randomNormal", (x) => tf.add(x, tf.randomNormal([4]))],
  ["with tf.randomUniform", (x) => tf.add(x, tf.randomUniform([4], 0, 1, "float32", 7))],
  ["with tf.dropout", (x) => tf.dropout(x, 0.5)],
  ["with tf.multinomial", (x) => tf.multinomial(x, 2, 7)],
  ["with Math.random", (x) => (Math.random() < 2 ? x : x.neg())],
  ["changes from call to call", (x) => x.mul(generator.uniform())],
  ["reads a tensor's numbers", (x) => tf.mul(x, x.dataSync()[0])],
  ['the tf.variable "gain"', (x) => tf.mul(x, variable)],
  ["uses tf.cumprod, whose kernel Cumprod", (x) => tf.cumprod(x)],
  ["fails in tf.matMul: [2,4] does not fit [2,4]", (x) => tf.matMul(x, x)],
])("tracing is refused: %s. TensorFlow.js works on", (cause, operation) => {
  expect(() => traceToOnnx(({ input }) => ({ y: operation(input("x", [2, 4])) }))).toThrow(cause);
  expect([tf.sum(outside).arraySync(), Math.random() < 1]).toEqual([10, true]);
});

test("a missing gradient is named", () => {
  expect(() => traceToOnnx(differentiated((x) => tf.topk(x).values, [[2, 4]]))).toThrow("no gradient for TopK");
});

test("an export that would freeze the batch size is refused", () => {
  const traceableFor =
    (rows) =>
    ({ input }) => ({ y: input("x", [rows, 4]).div(rows) });
  expect(() => traceForAnyBatch(traceableFor)).toThrow("computes with the batch size");
});
