import { joinBytes } from "@ai4anim/import/internal";
import { zlibSync } from "fflate";

/** A plain number is stored as a 32-bit integer, and a bigint with 64 bits. */
export type Value =
  | number
  | bigint
  | boolean
  | string
  | { readonly real: number }
  | Uint8Array
  | Int32Array
  | BigInt64Array
  | Float32Array
  | Float64Array;

export interface FbxRecord {
  readonly name: string;
  readonly values: readonly Value[];
  readonly children: readonly FbxRecord[];
}

export const VERSION = 7400;
/** Autodesk's reader checks that a file's id, its time and the id in its footer go together, as these do. */
export const FILE_ID: Uint8Array = fromHex("28b32aebb624ccc2bfc8b02aa92bfcf1");
export const CREATION_TIME = "1970-01-01 10:00:00:000";
const FOOTER_ID = fromHex("fabcab09d0c8d466b176fb831cf7267e");
const FOOTER_END = fromHex("f85a8c6adef5d97eece90ce3758f290b");
/** A record's head is three sizes and the length of its name. One of zeros ends a list. */
const HEAD = 13;
const SHORTEST_COMPRESSED = 128;
/** Autodesk's reader wants these to end a list even where they have none. */
const ALWAYS_LISTS = ["AnimationStack", "AnimationLayer"];

export function record(
  name: string,
  values: Value | readonly Value[] = [],
  children: readonly FbxRecord[] = [],
): FbxRecord {
  return { name, values: Array.isArray(values) ? values : [values as Value], children };
}

/** A binary FBX file of these records. */
export function encodeRecords(records: readonly FbxRecord[]): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const add = (...added: Uint8Array[]): void => {
    for (const piece of added) length += pieces[pieces.push(piece) - 1].length;
  };
  const write = ({ name, values, children }: FbxRecord): void => {
    const [encoded, end] = [joinBytes(values.flatMap(encodeValue)), new Uint32Array(1)];
    add(bytesOf(end), words(values.length, encoded.length), Uint8Array.of(name.length), text(name), encoded);
    for (const child of children) write(child);
    if (children.length > 0 || values.length === 0 || ALWAYS_LISTS.includes(name)) add(new Uint8Array(HEAD));
    end[0] = length;
  };
  add(text("Kaydara FBX Binary  \0\x1a\0"), words(VERSION));
  for (const each of records) write(each);
  add(new Uint8Array(HEAD), FOOTER_ID, words(0));
  add(new Uint8Array(16 - (length % 16)), words(VERSION), new Uint8Array(120), FOOTER_END);
  return joinBytes(pieces);
}

function encodeValue(value: Value): Uint8Array[] {
  if (typeof value === "number") return [text("I"), bytesOf(Int32Array.of(value))];
  if (typeof value === "bigint") return [text("L"), bytesOf(BigInt64Array.of(value))];
  if (typeof value === "boolean") return [text("C"), Uint8Array.of(Number(value))];
  if (typeof value === "string") return [text("S"), words(text(value).length), text(value)];
  if (value instanceof Uint8Array) return [text("R"), words(value.length), value];
  if ("real" in value) return [text("D"), bytesOf(Float64Array.of(value.real))];
  const type =
    value instanceof Int32Array ? "i" : value instanceof Float32Array ? "f" : value instanceof Float64Array ? "d" : "l";
  const isCompressed = value.byteLength >= SHORTEST_COMPRESSED;
  const stored = isCompressed ? zlibSync(bytesOf(value), { level: 1 }) : bytesOf(value);
  return [text(type), words(value.length, Number(isCompressed), stored.length), stored];
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function words(...values: number[]): Uint8Array {
  return bytesOf(Uint32Array.from(values));
}

function text(value: string): Uint8Array {
  return new TextEncoder().encode(value);
}

function fromHex(digits: string): Uint8Array {
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
