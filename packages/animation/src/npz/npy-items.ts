import { decodeText } from "@ai4anim/import/internal";
import { indices } from "@ai4anim/math";
import { readPickledStrings } from "./pickle.js";

/** The items of an array: numbers, or text. */
export type NpyData = Float32Array | Float64Array | Int32Array | readonly (string | null)[];

type Numbers = Float32ArrayConstructor | Float64ArrayConstructor | Int32ArrayConstructor;
type ReadNumber = (view: DataView, at: number, isLittleEndian: boolean) => number;

/** By NumPy's kind and size in bytes: the array that holds all such numbers, and how one is read. */
const NUMBER_TYPES: Readonly<Record<string, [Numbers, ReadNumber]>> = {
  f2: [Float32Array, (view, at, order) => fromHalf(view.getUint16(at, order))],
  f4: [Float32Array, (view, at, order) => view.getFloat32(at, order)],
  f8: [Float64Array, (view, at, order) => view.getFloat64(at, order)],
  b1: [Int32Array, (view, at) => view.getUint8(at)],
  i1: [Int32Array, (view, at) => view.getInt8(at)],
  i2: [Int32Array, (view, at, order) => view.getInt16(at, order)],
  i4: [Int32Array, (view, at, order) => view.getInt32(at, order)],
  i8: [Float64Array, (view, at, order) => Number(view.getBigInt64(at, order))],
  u1: [Int32Array, (view, at) => view.getUint8(at)],
  u2: [Int32Array, (view, at, order) => view.getUint16(at, order)],
  u4: [Float64Array, (view, at, order) => view.getUint32(at, order)],
  u8: [Float64Array, (view, at, order) => Number(view.getBigUint64(at, order))],
};

/** `count` items of NumPy's type `dtype`. Without `copies`, numbers may stay in the memory of `bytes`. */
export function decodeItems(bytes: Uint8Array, dtype: string, count: number, copies: boolean): NpyData {
  if (dtype === "|O") {
    const names = readPickledStrings(bytes, (item, type) => decodeItems(item, type, 1, true)[0]);
    if (names.length !== count) throw new Error(`it holds ${names.length} items where its header says ${count}`);
    return names;
  }
  const [, order, kind, length] = /^([<>|=])([a-zSU])(\d+)$/.exec(dtype) ?? [];
  const itemSize = (kind === "U" ? 4 : 1) * Number(length);
  const numberType = NUMBER_TYPES[`${kind}${length}`];
  if (!(numberType || (/^[SU]$/.test(kind) && (itemSize > 0 || count <= 1))))
    throw new Error(`its type ${dtype} is not supported; save it as float32`);
  if (bytes.length < count * itemSize) throw new Error("it is cut off");
  const items = bytes.subarray(0, count * itemSize);
  const view = new DataView(items.buffer, items.byteOffset, items.length);
  const isLittleEndian = order !== ">";

  if (!numberType) {
    const textAt = (at: number): string =>
      kind === "S"
        ? decodeText(items.subarray(at, at + itemSize))
        : String.fromCodePoint(...indices(itemSize / 4).map((k) => view.getUint32(at + 4 * k, isLittleEndian)));
    return indices(count).map((i) => textAt(i * itemSize).replace(/\0+$/, ""));
  }
  const [Numbers, read] = numberType;
  if (/^<(f4|f8|i4)$/.test(dtype)) {
    // Typed arrays need aligned memory.
    const { buffer, byteOffset } = copies || items.byteOffset % 8 !== 0 ? new Uint8Array(items) : items;
    return new Numbers(buffer as ArrayBuffer, byteOffset, count);
  }
  return new Numbers(count).map((_, i) => read(view, i * itemSize, isLittleEndian));
}

/** A sign, 5 bits of exponent and 10 of fraction. The library for this would slow every command's start. */
function fromHalf(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction === 0 ? sign * Number.POSITIVE_INFINITY : Number.NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25));
}
