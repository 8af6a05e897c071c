import { type Shape, Tensor } from "@ai4anim/math";
import { Float16Array } from "@petamoriken/float16";
import type * as Ort from "onnxruntime-web";
import { FeatureWriter } from "./feature-cursors.js";
import type { OnnxRuntime } from "./runtime.js";

/** An input or output of an ONNX file. */
export interface OnnxPort {
  readonly name: string;
  /** Such as "float32" or "int64". */
  readonly type: string;
  /** -1 for a free axis. */
  readonly shape: Shape;
}

/** A writer or a flat list takes the input's shape, with the first free axis as long as it needs to be. */
export type OnnxInput = Tensor | FeatureWriter | ArrayLike<number>;

type Encoder = (values: ArrayLike<number>) => Ort.Tensor.DataType;

const ENCODERS: Readonly<Record<string, Encoder>> = {
  float32: (values) => (values instanceof Float32Array ? values : Float32Array.from(values)),
  float64: (values) => Float64Array.from(values),
  float16: (values) => new Uint16Array(Float16Array.from(values).buffer),
  bool: (values) => Uint8Array.from(values, (value) => Number(value !== 0)),
  int64: (values) => BigInt64Array.from(values, BigInt),
  uint64: (values) => BigUint64Array.from(values, BigInt),
  ...Object.fromEntries(
    [Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array].map((Type) => [
      Type.name.replace("Array", "").toLowerCase(),
      (values: ArrayLike<number>) => {
        const integers = new Type(Array.from(values));
        const bad = integers.findIndex((integer, i) => integer !== values[i]);
        if (bad >= 0) throw new Error(`Its type cannot hold ${values[bad]}.`);
        return integers;
      },
    ]),
  ),
};

export function portOf(metadata: Ort.InferenceSession.ValueMetadata): OnnxPort {
  if (!metadata.isTensor) return { name: metadata.name, type: "sequence or map", shape: [] };
  const shape = metadata.shape.map((length) => (typeof length === "number" && length >= 0 ? length : -1));
  return { name: metadata.name, type: metadata.type, shape };
}

const fixedSize = (shape: Shape): number => shape.reduce((size, length) => size * Math.abs(length), 1);

/** The width and number of the rows that fill a port. */
export function rowWidth({ shape }: OnnxPort, batchSize: number): [width: number, rows: number] {
  const hasBatch = shape[0] === -1 || shape[0] === batchSize;
  return hasBatch ? [fixedSize(shape.slice(1)), batchSize] : [fixedSize(shape), 1];
}

export function encodeValue({ api }: OnnxRuntime, { type, shape }: OnnxPort, input: OnnxInput): Ort.Tensor {
  if (!ENCODERS[type]) throw new Error(`Its type, ${type}, is not supported.`);
  const values = input instanceof FeatureWriter ? input.finish() : "shape" in input ? input.data : input;
  const free = shape.indexOf(-1);
  const given =
    "shape" in input
      ? input.shape
      : shape.map((length, axis) => (axis === free ? Math.ceil(values.length / fixedSize(shape)) : Math.abs(length)));
  // A file that states no shape reads like a scalar.
  const isOtherShape =
    shape.length > 0 &&
    (given.length !== shape.length || shape.some((length, axis) => length >= 0 && length !== given[axis]));
  if (isOtherShape || values.length !== fixedSize(given) || values.length === 0) {
    const found = "shape" in input ? `the shape [${given.join(", ")}]` : `${values.length} values`;
    throw new Error(`It has ${found} where [${shape.join(", ").replaceAll("-1", "any")}] is needed.`);
  }
  return new api.Tensor(type as Ort.Tensor.Type, ENCODERS[type](values), given);
}

export function decodeValue(name: string, { type, dims, data }: Ort.Tensor): Tensor {
  if (!ENCODERS[type]) throw new Error(`the type of the output "${name}", ${type}, is not supported.`);
  if (data instanceof Float32Array) return new Tensor(dims, data);
  const { buffer, byteOffset, length } = data as Uint16Array;
  const values = type === "float16" ? new Float16Array(buffer as ArrayBuffer, byteOffset, length) : data;
  return new Tensor(dims, Float32Array.from(values as ArrayLike<number | bigint>, Number));
}
