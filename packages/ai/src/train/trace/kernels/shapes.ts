import { indices, sum } from "@ai4anim/math";
import { tf } from "../../tensorflow.js";
import type { Graph } from "../graph.js";
import { axesOf, filled, type Kernels, reshape, transpose, type Value } from "./kernel.js";

/** A bound that ONNX clamps to the end of any axis. */
const FAR = 2 ** 40;

function slice(graph: Graph, x: Value, begin: number[], shape: number[]): Value {
  const axes = indices(shape.length).filter((axis) => shape[axis] !== x.shape[axis]);
  if (axes.length === 0) return x;
  const bounds = [axes.map((axis) => begin[axis]), axes.map((axis) => begin[axis] + shape[axis]), axes];
  return { ...x, shape, name: graph.node("Slice", [x.name, ...bounds.map((values) => graph.lengths(values))]) };
}

function split(graph: Graph, x: Value, axis: number, sizes: number[]): Value[] {
  return sizes.map((size, i) =>
    slice(graph, x, x.shape.map(() => 0).with(axis, sum(sizes.slice(0, i))), x.shape.with(axis, size)),
  );
}

function concat(graph: Graph, parts: Value[], along: number): Value {
  const [axis] = axesOf(parts[0], along);
  const shapes = parts.map((part) => part.shape);
  tf.backend_util.assertParamsConsistent(shapes, axis);
  const names = parts.map((part) => part.name);
  return {
    ...parts[0],
    shape: tf.backend_util.computeOutShape(shapes, axis),
    name: graph.node("Concat", names, { axis }),
  };
}

function expandDims(graph: Graph, x: Value, axis: number): Value {
  return reshape(graph, x, x.shape.toSpliced(axis < 0 ? x.shape.length + 1 + axis : axis, 0, 1));
}

function listed(graph: Graph, values: Float32Array): Value {
  return { name: graph.constant("float32", [values.length], values), shape: [values.length], dtype: "float32" };
}

export const SHAPE_KERNELS: Kernels = {
  Reshape: (graph, { x }, { shape }: { shape: number[] }) => reshape(graph, x, shape),
  ExpandDims: (graph, { input }, { dim }: { dim: number }) => expandDims(graph, input, dim),
  Transpose: (graph, { x }, { perm }: { perm: number[] }) => transpose(graph, x, perm),
  ZerosLike: (graph, { x }) => filled(graph, x.shape, 0, x.dtype),
  OnesLike: (graph, { x }) => filled(graph, x.shape, 1, x.dtype),
  Fill: (graph, _, { shape, value, dtype }: Omit<Value, "name"> & { value: number }) =>
    filled(graph, shape, value, dtype ?? "float32"),
  LinSpace: (graph, _, { start, stop, num }: { start: number; stop: number; num: number }) =>
    listed(
      graph,
      new Float32Array(num).map((_, i) => start + ((stop - start) * i) / Math.max(1, num - 1)),
    ),
  Tile: (graph, { x }, { reps }: { reps: number[] }) => ({
    ...x,
    shape: x.shape.map((length, axis) => length * reps[axis]),
    name: graph.node("Tile", [x.name, graph.lengths(reps)]),
  }),
  Slice: (graph, { x }, attributes: { begin: number[]; size: number[] }) => {
    const info = { ...x, dataId: {} };
    const [begin, size] = tf.slice_util.parseSliceParams(info, attributes.begin, attributes.size);
    tf.slice_util.assertParamsValid(info, begin, size);
    return slice(graph, x, begin, size);
  },
  Reverse: (graph, { x }, { dims }: { dims: number | number[] }) => {
    const axes = axesOf(x, dims);
    const bounds = [axes.map(() => -1), axes.map(() => -FAR), axes, axes.map(() => -1)];
    return { ...x, name: graph.node("Slice", [x.name, ...bounds.map((values) => graph.integers(values))]) };
  },
  PadV2: (graph, { x }, { paddings, constantValue }: { paddings: number[][]; constantValue: number }) => {
    const pads = graph.lengths([0, 1].flatMap((end) => paddings.map((padding) => padding[end])));
    return {
      ...x,
      shape: x.shape.map((length, axis) => length + sum(paddings[axis])),
      name: graph.node("Pad", [x.name, pads, graph.scalar(constantValue)]),
    };
  },
  Concat: (graph, parts, { axis }: { axis: number }) => concat(graph, Object.values(parts), axis),
  Pack: (graph, parts, { axis }: { axis: number }) =>
    concat(
      graph,
      Object.values(parts).map((part) => expandDims(graph, part, axis)),
      axis,
    ),
  SplitV: (graph, { x }, attributes: { axis: number; numOrSizeSplits: number | number[] }) => {
    const [axis] = axesOf(x, attributes.axis);
    const sizes = tf.backend_util.prepareSplitSize({ ...x, dataId: {} }, attributes.numOrSizeSplits, axis);
    return split(graph, x, axis, sizes);
  },
  Unpack: (graph, { value }, attributes: { axis: number }) => {
    const [axis] = axesOf(value, attributes.axis);
    return split(graph, value, axis, indices(value.shape[axis]).fill(1)).map((part) =>
      reshape(graph, part, value.shape.toSpliced(axis, 1)),
    );
  },
};
