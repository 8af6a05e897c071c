import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FeatureReader, OnnxNetwork } from "@ai4anim/ai";
import { tf } from "@ai4anim/ai/train";
import { Tensor } from "@ai4anim/math";
import { expectClose, findPythonWith, temporaryFolder } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";
import { traceForAnyBatch } from "../src/train/trace/trace.js";
import { runPython } from "./helpers.js";

const python = findPythonWith("onnx");
const network = await OnnxNetwork.load(
  traceForAnyBatch((rows) => ({ input }) => {
    const [points, gain] = [input("points", [rows, 2, 3]), input("gain", [rows, 1])];
    return { scaled: tf.mul(points, tf.expandDims(gain, 1)), twice: tf.mul(gain, 2) };
  }),
  { fileName: "two.onnx" },
);

test("a feed has a writer for each input, and is refused until it is full", async () => {
  expect(network.inputs).toEqual([
    { name: "points", type: "float32", shape: [-1, 2, 3] },
    { name: "gain", type: "float32", shape: [-1, 1] },
  ]);
  const feed = network.createFeed(2);
  feed.gain.write([2, 10]);
  feed.points.writeVectors([1, 2, 3, 4, 5, 6]);
  await expect(network.run(feed)).rejects.toThrow(/two.onnx: the input "points" does not fit. Only 3 of 6/);
  feed.points.writeVectors([0, 0, 1, 0, 1, 0]);
  const { scaled, twice } = await network.run(feed);
  expectClose([twice.data, new FeatureReader(scaled.data, 2).readVectors(1)], [4, 20, 2, 4, 6, 40, 50, 60]);
});

test.each([
  [{ gain: [1] }, /two.onnx: the input "points" is missing/],
  [{ gain: [1], point: [] }, /unknown input "point". Did you mean "points"/],
  [{ gain: [1], points: [1, 2, 3, 4] }, /"points" does not fit. It has 4 values where \[any, 2, 3\] is needed/],
  [{ gain: [], points: [1, 2, 3, 4, 5, 6] }, /"gain" does not fit. It has 0 values/],
  [{ gain: [1], points: new Tensor([1, 3, 2]) }, /It has the shape \[1, 3, 2\]/],
])("the feed %j is refused", (feed, message) => expect(network.run(feed)).rejects.toThrow(message));

test.each([undefined, "cpu"])("a bad file is named, with the provider %s", (provider) =>
  expect(OnnxNetwork.load(Uint8Array.of(1, 2, 3), { fileName: "x.onnx", provider })).rejects.toThrow(
    /^x.onnx: it cannot be loaded/,
  ),
);

test.skipIf(!python)("other types, scalars and a separate weights file (needs Python with onnx)", async () => {
  const folder = temporaryFolder(onTestFinished);
  runPython(
    python,
    folder,
    `import numpy, onnx
from onnx import helper as h, numpy_helper, TensorProto as T
ports = {"ids": (T.INT64, ["n"]), "half": (T.FLOAT16, [1, 2]), "flag": (T.BOOL, []), "byte": (T.UINT8, [1])}
def model(nodes, inputs, outputs, weights=()):
    ends = [[h.make_tensor_value_info(name, *port) for name, port in side.items()] for side in (inputs, outputs)]
    return h.make_model(h.make_graph(nodes, "g", *ends, weights), ir_version=8, opset_imports=[h.make_opsetid("", 17)])
nodes = [h.make_node("Cast", [name], [name + " as float"], to=T.FLOAT) for name in ports]
nodes += [h.make_node("Identity", [name], [name + " again"]) for name in ports]
outputs = {**{name + " again": port for name, port in ports.items()}, **{name + " as float": (T.FLOAT, port[1]) for name, port in ports.items()}}
onnx.save(model(nodes, ports, outputs), "types.onnx")
weights = [numpy_helper.from_array(numpy.ones(999, "f4"), "w")]
split = model([h.make_node("Add", ["x", "w"], ["y"])], {"x": (T.FLOAT, [1])}, {"y": (T.FLOAT, [999])}, weights)
onnx.save(split, "split.onnx", save_as_external_data=True, location="split.onnx.data")`,
  );
  const load = (name) => OnnxNetwork.load(readFileSync(join(folder, name)));
  const feed = { ids: [7, -2, 40_000], half: [0.5, -3], flag: [1], byte: [200] };
  const types = await load("types.onnx");
  const outputs = await types.run(feed);
  for (const [name, values] of Object.entries(feed))
    expectClose([outputs[`${name} again`].data, outputs[`${name} as float`].data], [values, values], 0);
  await expect(types.run({ ...feed, byte: [300] })).rejects.toThrow(/"byte" does not fit. Its type cannot hold 300/);
  await expect(load("split.onnx")).rejects.toThrow(/weights lie in a second file/);
});
