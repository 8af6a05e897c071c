import { ELEMENT_CODES, type Graph } from "../graph.js";
import { axesOf, cast, type Kernel, type Kernels, type Value } from "./kernel.js";

interface ReductionAttributes {
  axis?: number | number[];
  /** Max's name for the axis. */
  reductionIndices?: number | number[];
  keepDims?: boolean;
}

function reduction(operator: string, resultType?: Value["dtype"]): Kernel<ReductionAttributes> {
  return (graph, inputs, { axis, reductionIndices, keepDims = false }) => {
    const x = cast(graph, inputs.x, "float32");
    const axes = axesOf(x, axis ?? reductionIndices);
    const keepdims = Number(keepDims);
    const shape = x.shape.flatMap((length, i) => (!axes.includes(i) ? [length] : keepDims ? [1] : []));
    // In opset 17 only ReduceSum takes its axes as an input.
    const reduce = (): string =>
      operator === "ReduceSum"
        ? graph.node(operator, [x.name, graph.integers(axes)], { keepdims })
        : graph.node(operator, [x.name], { keepdims, axes });
    return cast(graph, axes.length === 0 ? x : { ...x, shape, name: reduce() }, resultType ?? inputs.x.dtype);
  };
}

const toInt32 = (graph: Graph, name: string): string => graph.node("Cast", [name], { to: ELEMENT_CODES.int32 });

function position(operator: "ArgMax" | "ArgMin"): Kernel<{ axis: number }> {
  return (graph, { x }, attributes) => {
    const [axis] = axesOf(x, attributes.axis);
    const name = graph.node(operator, [cast(graph, x, "float32").name], { axis, keepdims: 0 });
    return { name: toInt32(graph, name), shape: x.shape.toSpliced(axis, 1), dtype: "int32" };
  };
}

export const REDUCTION_KERNELS: Kernels = {
  Sum: reduction("ReduceSum"),
  Mean: reduction("ReduceMean", "float32"),
  Max: reduction("ReduceMax"),
  Min: reduction("ReduceMin"),
  Any: reduction("ReduceMax"),
  All: reduction("ReduceMin"),
  ArgMax: position("ArgMax"),
  ArgMin: position("ArgMin"),
  Softmax: (graph, { logits }, { dim }: { dim: number }) => ({
    ...logits,
    name: graph.node("Softmax", [logits.name], { axis: dim }),
  }),
  Cumsum: (graph, { x }, { axis, exclusive, reverse }: { axis: number; exclusive: boolean; reverse: boolean }) => ({
    ...x,
    name: graph.node("CumSum", [x.name, graph.constant("int32", [], Int32Array.of(axis))], {
      exclusive: Number(exclusive),
      reverse: Number(reverse),
    }),
  }),
  TopK: (graph, { x }, { k }: { k: number }) => {
    const [values, positions] = graph.pair("TopK", [x.name, graph.lengths([k])], {});
    const shape = x.shape.with(-1, k);
    return [
      { ...x, shape, name: values },
      { dtype: "int32", shape, name: toInt32(graph, positions) },
    ];
  },
};
