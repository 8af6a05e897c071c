import { indices } from "@ai4anim/math";
import type { backend_util } from "@tensorflow/tfjs";
import { tf } from "../../tensorflow.js";
import type { Graph } from "../graph.js";
import { type Kernel, type Kernels, transpose, type Value } from "./kernel.js";

const matMul: Kernel<{ transposeA: boolean; transposeB: boolean }> = (graph, { a, b }, { transposeA, transposeB }) => {
  const batch = tf.backend_util.assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const [rows, inner] = transposeA ? a.shape.slice(-2).reverse() : a.shape.slice(-2);
  const [otherInner, columns] = transposeB ? b.shape.slice(-2).reverse() : b.shape.slice(-2);
  if (inner !== otherInner || columns === undefined) throw new Error(`[${a.shape}] does not fit [${b.shape}]`);
  const shape = [...batch, rows, columns];
  if (batch.length === 0) {
    const attributes = { transA: Number(transposeA), transB: Number(transposeB) };
    return { ...a, shape, name: graph.node("Gemm", [a.name, b.name], attributes) };
  }
  const operand = (x: Value, transposed: boolean): string => {
    const rank = x.shape.length;
    return (transposed ? transpose(graph, x, [...indices(rank - 2), rank - 1, rank - 2]) : x).name;
  };
  return { ...a, shape, name: graph.node("MatMul", [operand(a, transposeA), operand(b, transposeB)]) };
};

type Four = [number, number, number, number];

interface ConvolutionAttributes {
  strides: number | [number, number];
  dilations?: number | [number, number];
  pad: "valid" | "same" | number;
  dataFormat: string;
  inputShape: number[];
  filterShape: number[];
}

/** TensorFlow.js keeps channels last, and ONNX has them second. */
const CHANNELS_SECOND = [0, 3, 1, 2];
const CHANNELS_LAST = [0, 2, 3, 1];
/** From [height][width][in][out] to [out][in][height][width]. */
const FILTER_ORDER = [3, 2, 0, 1];

function geometry(
  input: number[],
  filter: number[],
  { strides, dilations = 1, pad, dataFormat }: ConvolutionAttributes,
): backend_util.Conv2DInfo & Record<"strides" | "dilations" | "pads", number[]> {
  if (dataFormat !== "NHWC") throw new Error("only channels-last data is supported");
  const info = tf.backend_util.computeConv2DInfo(input as Four, filter as Four, strides, dilations, pad);
  const { top, left, bottom, right } = info.padInfo;
  return {
    ...info,
    strides: [info.strideHeight, info.strideWidth],
    dilations: [info.dilationHeight, info.dilationWidth],
    pads: [top, left, bottom, right],
  };
}

function reordered(graph: Graph, name: string, perm: number[], shape: number[]): Value {
  return { name: graph.node("Transpose", [name], { perm }), shape, dtype: "float32" };
}

export const PRODUCT_KERNELS: Kernels = {
  BatchMatMul: matMul,
  Conv2D: (graph, { x, filter }, attributes: ConvolutionAttributes) => {
    const { strides, dilations, pads, outShape } = geometry(x.shape, filter.shape, attributes);
    const operands = [transpose(graph, x, CHANNELS_SECOND).name, transpose(graph, filter, FILTER_ORDER).name];
    return reordered(graph, graph.node("Conv", operands, { strides, dilations, pads }), CHANNELS_LAST, outShape);
  },
  Conv2DBackpropInput: (graph, { dy, filter }, attributes: ConvolutionAttributes) => {
    const { inputShape } = attributes;
    const { strides, pads } = geometry(inputShape, filter.shape, attributes);
    // The last rows and columns of the input, which a stride may step over.
    const unreached = [0, 1].map(
      (i) => inputShape[1 + i] + pads[i] + pads[2 + i] - (dy.shape[1 + i] - 1) * strides[i] - filter.shape[i],
    );
    const operands = [transpose(graph, dy, CHANNELS_SECOND).name, transpose(graph, filter, FILTER_ORDER).name];
    const spread = graph.node("ConvTranspose", operands, { strides, pads, output_padding: unreached });
    return reordered(graph, spread, CHANNELS_LAST, inputShape);
  },
  // The input convolved with the output's gradient, with the batch in the place of the channels.
  Conv2DBackpropFilter: (graph, { x, dy }, attributes: ConvolutionAttributes) => {
    const { filterShape } = attributes;
    const { strides, pads } = geometry(x.shape, filterShape, attributes);
    const operands = [x, dy].map((value) => transpose(graph, value, [3, 0, 1, 2]).name);
    const whole = graph.node("Conv", operands, { dilations: strides, pads });
    const bounds = [[0, 0], filterShape.slice(0, 2), [2, 3]].map((values) => graph.integers(values));
    return reordered(graph, graph.node("Slice", [whole, ...bounds]), [2, 3, 0, 1], filterShape);
  },
};
