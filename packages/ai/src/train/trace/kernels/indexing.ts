import { tf } from "../../tensorflow.js";
import { ELEMENT_CODES, type Graph } from "../graph.js";
import { axesOf, cast, type Kernels, reshape, type Value } from "./kernel.js";

/** The numbers `start`, `start + step` and so on, `count` of them. */
function range(graph: Graph, count: number, start = 0, step = 1): Value {
  const end = graph.node("Squeeze", [graph.node("Cast", [graph.lengths([count])], { to: ELEMENT_CODES.float32 })]);
  const counting = graph.node("Range", [graph.scalar(0), end, graph.scalar(1)]);
  const name = graph.node("Add", [graph.node("Mul", [counting, graph.scalar(step)]), graph.scalar(start)]);
  return { name, shape: [count], dtype: "float32" };
}

function oneHot(graph: Graph, positions: Value, depth: number, on = 1, off = 0): Value {
  const column = reshape(graph, cast(graph, positions, "float32"), [...positions.shape, 1]);
  const isOn = graph.node("Equal", [column.name, range(graph, depth).name]);
  const name = graph.node("Where", [isOn, graph.scalar(on), graph.scalar(off)]);
  return { name, shape: [...positions.shape, depth], dtype: "float32" };
}

type Typed = Pick<Value, "dtype">;

export const INDEXING_KERNELS: Kernels = {
  Range: (graph, _, { start, stop, step, dtype }: Typed & { start: number; stop: number; step: number }) => {
    // TensorFlow.js counts down by itself when the step is left at 1.
    const stride = stop < start && step === 1 ? -1 : step;
    return cast(graph, range(graph, Math.max(0, Math.ceil((stop - start) / stride)), start, stride), dtype);
  },
  OneHot: (graph, { indices }, attributes: Typed & { depth: number; onValue: number; offValue: number }) =>
    cast(graph, oneHot(graph, indices, attributes.depth, attributes.onValue, attributes.offValue), attributes.dtype),
  GatherV2: (graph, { x, indices }, attributes: { axis: number; batchDims: number }) => {
    if (attributes.batchDims) throw new Error("batchDims is not supported");
    const [axis] = axesOf(x, attributes.axis);
    const shape = x.shape.toSpliced(axis, 1, ...indices.shape);
    return { ...x, shape, name: graph.node("Gather", [x.name, indices.name], { axis }) };
  },
  // As a product, since a scatter adds in no fixed order on some providers.
  UnsortedSegmentSum: (graph, { x, segmentIds }, { numSegments }: { numSegments: number }) => {
    const [count, ...rest] = x.shape;
    const rows = reshape(graph, x, [count, tf.util.sizeFromShape(rest)]);
    const name = graph.node("Gemm", [oneHot(graph, segmentIds, numSegments).name, rows.name], { transA: 1 });
    return reshape(graph, { ...x, name, shape: [numSegments, rows.shape[1]] }, [numSegments, ...rest]);
  },
};
