import { indices, type Shape, sum } from "@ai4anim/math";
import { tf } from "../tensorflow.js";
import { ELEMENT_CODES, type Graph } from "./graph.js";

/** A tensor of a trace: it has a name in the graph, and no numbers. */
export interface Value {
  readonly name: string;
  readonly shape: number[];
  readonly dtype: "float32" | "int32" | "bool";
}

/** The attributes of all the kernels below, as TensorFlow.js names them. */
export interface KernelAttributes {
  axis: number | number[] | null;
  keepDims: boolean;
  dim: number;
  shape: number[];
  dtype: Value["dtype"];
  value: number;
  alpha: number;
  transposeA: boolean;
  transposeB: boolean;
  perm: number[];
  reps: number[];
  begin: number[];
  size: number[];
  numOrSizeSplits: number | number[];
  paddings: [number, number][];
  constantValue: number;
}

/** Records one TensorFlow.js kernel as ONNX nodes. */
export type Kernel = (graph: Graph, inputs: Record<string, Value>, attributes: KernelAttributes) => Value | Value[];

const unary =
  (operator: string): Kernel =>
  (graph, { x }) => ({ ...x, name: graph.node(operator, [x.name]) });

const binary =
  (operator: string, dtype?: Value["dtype"]): Kernel =>
  (graph, { a, b }) => ({
    name: graph.node(operator, [a.name, b.name]),
    shape: tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape),
    dtype: dtype ?? a.dtype,
  });

function reduction(operator: "ReduceSum" | "ReduceMean"): Kernel {
  return (graph, { x }, { axis, keepDims }) => {
    const axes = tf.util.parseAxisParam(axis as number[], x.shape);
    if (axes.length === 0) return x;
    const keepdims = Number(Boolean(keepDims));
    // In opset 17 only ReduceSum takes its axes as an input.
    const name =
      operator === "ReduceSum"
        ? graph.node(operator, [x.name, graph.integers(axes)], { keepdims })
        : graph.node(operator, [x.name], { keepdims, axes });
    return {
      ...x,
      name,
      shape: x.shape.flatMap((length, i) => (axes.includes(i) ? indices(keepdims).fill(1) : [length])),
    };
  };
}

function reshape(graph: Graph, x: Value, wanted: Shape): Value {
  const shape = tf.util.inferFromImplicitShape([...wanted], tf.util.sizeFromShape(x.shape));
  if (`${shape}` === `${x.shape}`) return x;
  const target = graph.integers(shape.map((length) => (graph.isBatched(length) ? -1 : length)));
  return { ...x, shape, name: graph.node("Reshape", [x.name, target]) };
}

function slice(graph: Graph, x: Value, begin: number[], shape: number[]): Value {
  const axes = indices(shape.length).filter((axis) => shape[axis] !== x.shape[axis]);
  if (axes.length === 0) return x;
  const bounds = [axes.map((axis) => begin[axis]), axes.map((axis) => begin[axis] + shape[axis]), axes];
  return { ...x, shape, name: graph.node("Slice", [x.name, ...bounds.map((values) => graph.integers(values))]) };
}

function cast(graph: Graph, x: Value, dtype: Value["dtype"]): Value {
  return { ...x, dtype, name: graph.node("Cast", [x.name], { to: ELEMENT_CODES[dtype] }) };
}

const filledLike =
  (value: number): Kernel =>
  (graph, { x }) => {
    const name = graph.node("Expand", [graph.scalar(value), graph.node("Shape", [x.name])]);
    return cast(graph, { ...x, name }, x.dtype);
  };

const matMul: Kernel = (graph, { a, b }, { transposeA, transposeB }) => {
  const batch = tf.backend_util.assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const shape = [
    ...batch,
    a.shape[a.shape.length - (transposeA ? 1 : 2)],
    b.shape[b.shape.length - (transposeB ? 2 : 1)],
  ];
  if (batch.length === 0) {
    return {
      ...a,
      shape,
      name: graph.node("Gemm", [a.name, b.name], { transA: Number(transposeA), transB: Number(transposeB) }),
    };
  }
  const operand = ({ name, shape: { length: rank } }: Value, transposed: boolean): string =>
    transposed ? graph.node("Transpose", [name], { perm: [...indices(rank - 2), rank - 1, rank - 2] }) : name;
  return { ...a, shape, name: graph.node("MatMul", [operand(a, transposeA), operand(b, transposeB)]) };
};

export const KERNELS: Readonly<Record<string, Kernel>> = {
  ...Object.fromEntries(
    ["Abs", "Cos", "Elu", "Exp", "Identity", "Log", "Neg", "Relu", "Sigmoid", "Sin", "Sqrt", "Tanh"].map((name) => [
      name,
      unary(name),
    ]),
  ),
  Add: binary("Add"),
  Sub: binary("Sub"),
  Multiply: binary("Mul"),
  RealDiv: binary("Div"),
  Maximum: binary("Max"),
  Minimum: binary("Min"),
  Greater: binary("Greater", "bool"),
  GreaterEqual: binary("GreaterOrEqual", "bool"),
  Less: binary("Less", "bool"),
  LessEqual: binary("LessOrEqual", "bool"),
  Sum: reduction("ReduceSum"),
  Mean: reduction("ReduceMean"),
  BatchMatMul: matMul,
  ZerosLike: filledLike(0),
  OnesLike: filledLike(1),
  Cast: (graph, { x }, { dtype }) => cast(graph, x, dtype),
  Reshape: (graph, { x }, { shape }) => reshape(graph, x, shape),
  Square: (graph, { x }) => ({ ...x, name: graph.node("Mul", [x.name, x.name]) }),
  Softmax: (graph, { logits }, { dim }) => ({ ...logits, name: graph.node("Softmax", [logits.name], { axis: dim }) }),
  EluGrad: (graph, { dy, y }) => {
    const slope = graph.node("Add", [graph.node("Clip", [y.name, "", graph.scalar(0)]), graph.scalar(1)]);
    return { ...dy, name: graph.node("Mul", [dy.name, slope]) };
  },
  Step: (graph, { x }, { alpha }) => ({
    ...x,
    name: graph.node("Where", [graph.node("Greater", [x.name, graph.scalar(0)]), graph.scalar(1), graph.scalar(alpha)]),
  }),
  Fill: (graph, _, { shape, value, dtype = "float32" }) =>
    cast(graph, { shape, dtype, name: graph.node("Expand", [graph.scalar(value), graph.integers(shape)]) }, dtype),
  Transpose: (graph, { x }, { perm }) => ({
    ...x,
    shape: perm.map((axis) => x.shape[axis]),
    name: graph.node("Transpose", [x.name], { perm }),
  }),
  Tile: (graph, { x }, { reps }) => ({
    ...x,
    shape: x.shape.map((length, axis) => length * reps[axis]),
    name: graph.node("Tile", [x.name, graph.integers(reps)]),
  }),
  Slice: (graph, { x }, { begin, size }) =>
    slice(graph, x, ...(tf.slice_util.parseSliceParams({ ...x, dataId: {} }, begin, size) as [number[], number[]])),
  PadV2: (graph, { x }, { paddings, constantValue }) => {
    const pads = graph.integers([0, 1].flatMap((end) => paddings.map((padding) => padding[end])));
    return {
      ...x,
      shape: x.shape.map((length, axis) => length + sum(paddings[axis])),
      name: graph.node("Pad", [x.name, pads, graph.scalar(constantValue)]),
    };
  },
  Concat: (graph, inputs, attributes) => {
    const parts = Object.values(inputs);
    const [axis] = tf.util.parseAxisParam(attributes.axis as number, parts[0].shape);
    const shape = parts[0].shape.with(axis, sum(parts.map((part) => part.shape[axis])));
    return {
      ...parts[0],
      shape,
      name: graph.node(
        "Concat",
        parts.map((part) => part.name),
        { axis },
      ),
    };
  },
  SplitV: (graph, { x }, attributes) => {
    const [axis] = tf.util.parseAxisParam(attributes.axis as number, x.shape);
    const sizes = tf.backend_util.prepareSplitSize({ ...x, dataId: {} }, attributes.numOrSizeSplits, axis);
    return sizes.map((size, i) =>
      slice(graph, x, x.shape.map(() => 0).with(axis, sum(sizes.slice(0, i))), x.shape.with(axis, size)),
    );
  },
};
