// `#deflate` outside Node.
import checksums from "crc-32";
import { deflateSync, Inflate, Unzlib } from "fflate";
import { requirePossibleLength, TOO_LONG, TOO_SHORT } from "./inflated-length.js";

/** Compressed data is fed in pieces this long, so that one which expands beyond its claim is stopped early. */
const PIECE = 16_384;

/** Unpacks exactly `length` bytes, into memory that is aligned for any typed array. Throws a plain error with the cause. */
export function inflate(stored: Uint8Array, length: number, format: "raw" | "zlib"): Uint8Array {
  requirePossibleLength(stored, length);
  const data = new Uint8Array(length);
  let filled = 0;
  const stream = new (format === "raw" ? Inflate : Unzlib)((piece) => {
    if (filled + piece.length > length) throw new Error(TOO_LONG);
    data.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < stored.length; at += PIECE)
    stream.push(stored.subarray(at, at + PIECE), at + PIECE >= stored.length);
  if (filled < length) throw new Error(TOO_SHORT);
  return data;
}

/** The same for raw deflate, on another thread where the platform has one. */
export async function inflateInBackground(stored: Uint8Array, length: number): Promise<Uint8Array> {
  return inflate(stored, length, "raw");
}

/** Raw deflate at its fastest level, since floats hardly shrink more at the slower ones. */
export function deflate(data: Uint8Array): Uint8Array {
  return deflateSync(data, { level: 1 });
}

/** The checksum of a ZIP member, without a sign. */
export function crc32(data: Uint8Array): number {
  return checksums.buf(data) >>> 0;
}
