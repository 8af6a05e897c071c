import kernelBytes from "../../generated/evaluator-kernel.js";
import { plainKernel } from "./plain-kernel.js";

/** Combines two matrices of floats item by item. A stride of 0 repeats one row. */
export type Combine = (
  a: number,
  aStride: number,
  b: number,
  bStride: number,
  to: number,
  stride: number,
  rows: number,
) => void;

/**
 * The arithmetic of a network. Places and strides are in bytes of one memory, and rows are padded to whole panels.
 * All but `quantize` and `multiply` may write over their source.
 */
export interface Kernel extends Record<"add" | "sub" | "mul" | "div", Combine> {
  relu(from: number, to: number, bytes: number): void;
  elu(from: number, to: number, bytes: number): void;
  /** Over each `group` neighbours of a row. */
  softmax(from: number, to: number, stride: number, width: number, group: number, rows: number): void;
  /** Rounds each row to 16-bit integers up to `range`, and writes the float that a 1 stands for to `units`. */
  quantize(from: number, stride: number, width: number, range: number, to: number, units: number, rows: number): void;
  /** Quantized rows of `inputs` (padded) times weights in the order of `packWeights`, with a scale for each output. */
  multiply(
    from: number,
    units: number,
    inputs: number,
    weights: number,
    scales: number,
    to: number,
    stride: number,
    rows: number,
  ): void;
}

const PAGE_BYTES = 65536;

/** A kernel with `bytes` of memory: WebAssembly SIMD, or plain loops where the engine or a page's policy refuses that. */
export async function createKernel(bytes: number): Promise<{ kernel: Kernel; buffer: ArrayBuffer }> {
  try {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    const { instance } = await WebAssembly.instantiate(kernelBytes, { env: { memory } });
    return { kernel: instance.exports as unknown as Kernel, buffer: memory.buffer };
  } catch {
    const buffer = new ArrayBuffer(bytes);
    return { kernel: plainKernel(buffer), buffer };
  }
}
