import { readFileSync } from "node:fs";
import { quantizeOnnx } from "@ai4anim/controller/quantize";
import { InputError, Random } from "@ai4anim/math";
import { hasShared, sharedPath } from "@ai4anim/testing";
import { describe, expect, it, vi } from "vitest";
import { loadOnnxRuntime } from "../../ai/src/runtime.js";
import { CodebookMatching, Mlp, Model } from "../../ai/src/train/index.js";
import { encodeOnnx } from "../../ai/src/train/trace/encode-onnx.js";
import { Graph } from "../../ai/src/train/trace/graph.js";
import { createEvaluator } from "../src/evaluator/index.js";

const ROWS = 23;

function noise(length, size = 1) {
  const random = new Random(length);
  return new Float32Array(length).map(() => size * (2 * random.uniform() - 1));
}

function exported(network) {
  const weights = network.parameters.map(({ shape, bound }) =>
    noise(
      shape.reduce((a, b) => a * b),
      3 * bound,
    ),
  );
  return new Model(network, weights).toOnnx();
}

function built(width, build, outputWidth = width) {
  const graph = new Graph(7919);
  graph.inputs.push({ name: "input", shape: [7919, width] });
  const constant = (shape, values = noise(shape.reduce((a, b) => a * b))) => graph.constant("float32", shape, values);
  graph.outputs.push({
    name: graph.node("Identity", [build(graph, constant)], {}, "output"),
    shape: [7919, outputWidth],
  });
  return encodeOnnx(graph);
}

function run(evaluator, input) {
  const rows = input.length / evaluator.inputWidth;
  const output = new Float32Array(rows * evaluator.outputWidth);
  evaluator.run(input, output, rows);
  return output;
}

async function runOnRuntime(onnx, input) {
  const { InferenceSession, Tensor } = (await loadOnnxRuntime()).api;
  // Its optimizer would round some activations to 8 bits.
  const session = await InferenceSession.create(onnx, { graphOptimizationLevel: "disabled", intraOpNumThreads: 1 });
  const width = session.inputMetadata[0].shape[1];
  const { output } = await session.run({ input: new Tensor(input, [input.length / width, width]) });
  await session.release();
  return output.data;
}

async function withoutSimd(onnx) {
  const refusal = vi.spyOn(WebAssembly, "instantiate").mockRejectedValue(new WebAssembly.CompileError("no SIMD"));
  const evaluator = await createEvaluator(onnx);
  refusal.mockRestore();
  return evaluator;
}

const norm = (values) => Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0));
const relativeError = (found, wanted) => norm(found.map((value, i) => value - wanted[i])) / norm(wanted);
const sameBits = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

const codebook = (options) => exported(new CodebookMatching({ input: 13, output: 35, hidden: 33, ...options }));
const GRAPHS = {
  "an MLP": () => exported(new Mlp({ input: 7, hidden: 50, output: 3 })),
  "codebook matching": () => codebook({ channels: 4, classes: 8, denoiser: false }),
  "codebook matching with a denoiser and odd groups": () => codebook({ channels: 3, classes: 7 }),
  "a residual block with a bias in its Gemm": () =>
    built(18, (graph, constant) => {
      const hidden = graph.node("Relu", [graph.node("Gemm", ["input", constant([18, 5]), constant([1, 5])])]);
      const sum = graph.node("Add", ["input", graph.node("Gemm", [hidden, constant([5, 18])])]);
      return graph.node("Mul", [graph.node("Sub", [graph.scalar(2), sum]), sum]);
    }),
  ...(hasShared && { "the released graph": () => readFileSync(sharedPath("released/59d1190/model/network.onnx")) }),
};

describe.each(Object.entries(GRAPHS))("the evaluator, on %s", (_, make) => {
  const onnx = make();
  const load = async () => {
    const evaluator = await createEvaluator(onnx);
    const input = noise(ROWS * evaluator.inputWidth, 0.5);
    return { evaluator, input, output: run(evaluator, input) };
  };

  it("agrees with ONNX Runtime: closely on 8-bit weights, and roughly on floats", async () => {
    const { input, output } = await load();
    expect(relativeError(output, await runOnRuntime(quantizeOnnx(onnx), input))).toBeLessThan(5e-4);
    expect(relativeError(output, await runOnRuntime(onnx, input))).toBeLessThan(0.03);
  });

  it("gives the same bits from the quantized file, and without SIMD", async () => {
    const { input, output } = await load();
    expect(sameBits(run(await createEvaluator(quantizeOnnx(onnx)), input), output)).toBe(true);
    expect(sameBits(run(await withoutSimd(onnx), input), output)).toBe(true);
  });

  it("gives a row the same bits in any batch, even beside one that is not a number", async () => {
    const { evaluator, input, output } = await load();
    const { inputWidth, outputWidth } = evaluator;
    for (let first = 1; first < ROWS; first++) {
      const spoiled = input.slice((first - 1) * inputWidth).fill(Number.NaN, 0, 1);
      const answers = run(evaluator, spoiled);
      expect(answers[0]).toBeNaN();
      expect(sameBits(answers.slice(outputWidth), output.slice(first * outputWidth))).toBe(true);
    }
  });
});

describe("the evaluator", () => {
  it("does not overflow in a wide layer whose products all add up", async () => {
    const ones = new Float32Array(3000).fill(1);
    const onnx = built(3000, (graph, constant) => graph.node("MatMul", ["input", constant([3000, 1], ones)]), 1);
    expect(run(await createEvaluator(onnx), ones)[0]).toBeCloseTo(3000, 2);
  });

  it.each(["Elu", "Softmax"])("computes %s of extreme values, with and without SIMD", async (operator) => {
    const onnx = built(9, (graph) => graph.node(operator, ["input"]));
    const input = Float32Array.of(-1e30, -200, -64, -9, -0.3, -1e-30, -0, 0, 0.7, ...noise(900, 30));
    const [output, wanted] = [run(await createEvaluator(onnx), input), await runOnRuntime(onnx, input)];
    expect(Math.max(...output.map((value, i) => Math.abs(value - wanted[i])))).toBeLessThan(5e-6);
    expect(sameBits(run(await withoutSimd(onnx), input), output)).toBe(true);
  });

  it.each([
    ["another operator", (graph) => graph.node("Sin", ["input"])],
    ["a softmax across the batch", (graph) => graph.node("Softmax", ["input"], { axis: 0 })],
    ["a shape that joins rows", (graph) => graph.node("Reshape", ["input", graph.integers([-1, 8])])],
    ["a constant for each row", (graph, constant) => graph.node("Add", ["input", constant([4, 1])])],
    ["a transposed input", (graph, constant) => graph.node("Gemm", ["input", constant([4, 4])], { transA: 1 })],
  ])("leaves a graph with %s to others", async (_, build) => {
    expect(await createEvaluator(built(4, build))).toBeUndefined();
  });

  it("refuses bytes that are not ONNX, and buffers that are too short", async () => {
    const onnx = GRAPHS["an MLP"]();
    for (const bytes of [
      new Uint8Array(),
      Buffer.from("<!doctype html><html>"),
      onnx.slice(0, 900),
      noise(99).buffer,
    ]) {
      await expect(createEvaluator(new Uint8Array(bytes))).rejects.toThrow(InputError);
    }
    const evaluator = await createEvaluator(onnx);
    expect(() => evaluator.run(new Float32Array(7), new Float32Array(6), 2)).toThrow("2 rows need 14 inputs");
  });
});

it("quantizeOnnx makes a file a quarter of the size, and then leaves it as it is", () => {
  const onnx = exported(new Mlp({ input: 200, hidden: 200, output: 200 }));
  const small = quantizeOnnx(onnx);
  expect(small.length / onnx.length).toBeLessThan(0.28);
  expect(sameBits(quantizeOnnx(small), small)).toBe(true);
});
