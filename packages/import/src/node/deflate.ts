// `#deflate` in Node, whose own zlib is several times as fast. ../deflate.ts says what the functions do.
import { createRequire } from "node:module";
import { promisify } from "node:util";
import zlib, { constants, deflateRawSync, inflateRaw, inflateRawSync, inflateSync, type ZlibOptions } from "node:zlib";
import { indices } from "@ai4anim/math";
import { requirePossibleLength, TOO_LONG, TOO_SHORT } from "../inflated-length.js";

export function inflate(stored: Uint8Array, length: number, format: "raw" | "zlib"): Uint8Array {
  requirePossibleLength(stored, length);
  try {
    return exactly(length, (format === "raw" ? inflateRawSync : inflateSync)(stored, optionsFor(length)));
  } catch (error) {
    return explain(error);
  }
}

export async function inflateInBackground(stored: Uint8Array, length: number): Promise<Uint8Array> {
  requirePossibleLength(stored, length);
  return exactly(length, await promisify(inflateRaw)(stored, optionsFor(length)).catch(explain));
}

export function deflate(data: Uint8Array): Uint8Array {
  const strategy = hasRepeats(data) ? constants.Z_DEFAULT_STRATEGY : constants.Z_HUFFMAN_ONLY;
  return deflateRawSync(data, { level: 1, strategy, chunkSize: 1 << 18 });
}

/** Searching for repeats takes two thirds of the time, and finds none in a body that keeps moving. Samples tell. */
function hasRepeats(data: Uint8Array): boolean {
  const [count, length] = [8, 16_384];
  if (data.length < 8 * count * length) return true;
  const samples = indices(count).map((i) => data.subarray(Math.floor((i * data.length) / count)).subarray(0, length));
  const sizeWith = (strategy: number): number => deflateRawSync(Buffer.concat(samples), { level: 1, strategy }).length;
  return sizeWith(constants.Z_DEFAULT_STRATEGY) < 0.97 * sizeWith(constants.Z_HUFFMAN_ONLY);
}

export function crc32(data: Uint8Array): number {
  // Node has its own from 20.15 on.
  return (zlib.crc32 ?? createRequire(import.meta.url)("crc-32").buf)(data) >>> 0;
}

/** With room for all in one piece, nothing is copied. A stream that lacks only its last marks does no harm. */
function optionsFor(length: number): ZlibOptions {
  return { chunkSize: length + 64, maxOutputLength: length + 1, finishFlush: constants.Z_SYNC_FLUSH };
}

function exactly(length: number, data: Uint8Array): Uint8Array {
  if (data.length !== length) throw new Error(data.length > length ? TOO_LONG : TOO_SHORT);
  return data.byteOffset % 8 === 0 ? new Uint8Array(data.buffer, data.byteOffset, length) : new Uint8Array(data);
}

function explain(error: unknown): never {
  throw (error as { code?: string }).code === "ERR_BUFFER_TOO_LARGE" ? new Error(TOO_LONG) : error;
}
