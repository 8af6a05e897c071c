import { InputError, messageOf, requireLength, type Shape } from "@ai4anim/math";
import { decodeItems, type NpyData } from "./npy-items.js";

export type { NpyData };

/** An array in row-major order. Shape `[]` is a single item. */
export interface NpyArray {
  readonly shape: Shape;
  readonly data: NpyData;
}

/** An array as it was read. */
export interface DecodedNpy extends NpyArray {
  /** NumPy's type string, as in the file. Halves are returned as floats, and integers that may not fit in 32 bits as doubles. */
  readonly dtype: string;
}

const MAGIC = "\x93NUMPY";
const ALIGNMENT = 64;

/** Reads a `.npy` file of floats, integers, strings or pickled names. */
export function readNpy(bytes: Uint8Array, fileName = "array.npy"): DecodedNpy {
  return decodeNpy(bytes, fileName, true);
}

/** Without `copies`, the array may lie in the memory of `bytes`. */
export function decodeNpy(bytes: Uint8Array, fileName: string, copies: boolean): DecodedNpy {
  try {
    const latin1 = (start: number, end: number): string =>
      Array.from(bytes.subarray(start, end), (byte) => String.fromCharCode(byte)).join("");
    if (latin1(0, 6) !== MAGIC || bytes.length < 12 || bytes[6] > 3) throw new Error("it is not a NumPy array");
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const dataStart = bytes[6] === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true);
    const header = latin1(10, dataStart);
    const dtype = /'descr':\s*'([^']+)'/.exec(header)?.[1];
    const shape = /'shape':\s*\(([\d,\sL]*)\)/
      .exec(header)?.[1]
      .split(",")
      .filter((length) => length.trim())
      .map((length) => Number.parseInt(length, 10));
    if (!dtype || !shape) throw new Error("its header is damaged");
    const data = decodeItems(
      bytes.subarray(dataStart),
      dtype,
      shape.reduce((size, length) => size * length, 1),
      copies,
    );
    return { dtype, shape, data: /'fortran_order':\s*True/.test(header) ? toRowMajor(data, shape) : data };
  } catch (error) {
    throw new InputError("bad-npy", `${fileName}: ${messageOf(error)}.`, { cause: error });
  }
}

function toRowMajor(data: NpyData, shape: Shape): NpyData {
  const source = (index: number): number => {
    let [remaining, offset] = [index, 0];
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      offset = offset * shape[axis] + (remaining % shape[axis]);
      remaining = Math.floor(remaining / shape[axis]);
    }
    return offset;
  };
  if (ArrayBuffer.isView(data)) return data.map((_, index) => data[source(index)]);
  return data.map((_, index) => data[source(index)]);
}

/** Writes a `.npy` file, never with a pickle: a null string becomes an empty one. */
export function writeNpy({ shape, data }: NpyArray): Uint8Array {
  requireLength(
    `An array of shape [${shape}]`,
    data,
    shape.reduce((size, length) => size * length, 1),
  );
  const [dtype, items] = encodeItems(data);
  const fields = `{'descr': '${dtype}', 'fortran_order': False, 'shape': (${shape.join(", ")}${shape.length === 1 ? "," : ""}), }`;
  const headerLength = Math.ceil((10 + fields.length + 1) / ALIGNMENT) * ALIGNMENT - 10;
  const header = `${MAGIC}\x01\x00${String.fromCharCode(headerLength & 255, headerLength >> 8)}${fields.padEnd(headerLength - 1)}\n`;
  const bytes = new Uint8Array(header.length + items.byteLength);
  bytes.set(Array.from(header, (character) => character.charCodeAt(0)));
  bytes.set(new Uint8Array(items.buffer, items.byteOffset, items.byteLength), header.length);
  return bytes;
}

function encodeItems(data: NpyData): [dtype: string, items: ArrayBufferView] {
  if (ArrayBuffer.isView(data)) return [data instanceof Int32Array ? "<i4" : `<f${data.BYTES_PER_ELEMENT}`, data];
  const strings = data.map((text) => Array.from(text ?? "", (character) => character.codePointAt(0) ?? 0));
  const width = strings.reduce((longest, codes) => Math.max(longest, codes.length), 1);
  const items = new Uint32Array(width * strings.length);
  for (const [i, codes] of strings.entries()) items.set(codes, i * width);
  return [`<U${width}`, items];
}
