import type { Shape } from "@ai4anim/math";
import { tf } from "../../tensorflow.js";
import { ELEMENT_CODES, type Graph } from "../graph.js";

/** A tensor of a trace: it has a name in the graph, and no numbers. */
export interface Value {
  readonly name: string;
  readonly shape: number[];
  readonly dtype: "float32" | "int32" | "bool";
}

/** Records one TensorFlow.js kernel as ONNX nodes. Inputs and attributes have TensorFlow.js's names. */
export type Kernel<Attributes = unknown> = (
  graph: Graph,
  inputs: Record<string, Value>,
  attributes: Attributes,
) => Value | Value[];

export type Kernels = Readonly<Record<string, Kernel<never>>>;

export function cast(graph: Graph, x: Value, dtype: Value["dtype"]): Value {
  if (x.dtype === dtype) return x;
  return { ...x, dtype, name: graph.node("Cast", [x.name], { to: ELEMENT_CODES[dtype] }) };
}

export function reshape(graph: Graph, x: Value, wanted: Shape): Value {
  const shape = tf.util.inferFromImplicitShape([...wanted], tf.util.sizeFromShape(x.shape));
  if (`${shape}` === `${x.shape}`) return x;
  const target =
    shape.filter((length) => graph.isBatched(length)).length === 1
      ? graph.integers(shape.map((length) => (graph.isBatched(length) ? -1 : length)))
      : graph.lengths(shape);
  return { ...x, shape, name: graph.node("Reshape", [x.name, target]) };
}

export function transpose(graph: Graph, x: Value, perm: number[]): Value {
  return { ...x, shape: perm.map((axis) => x.shape[axis]), name: graph.node("Transpose", [x.name], { perm }) };
}

export function filled(graph: Graph, shape: number[], value: number, dtype: Value["dtype"]): Value {
  const name = graph.node("Expand", [graph.scalar(value), graph.lengths(shape)]);
  return cast(graph, { name, shape, dtype: "float32" }, dtype);
}

/** All axes where none is given, and counted from the front. */
export function axesOf(x: Value, axis: number | number[] | null | undefined): number[] {
  return tf.util.parseAxisParam(axis as number[], x.shape);
}
