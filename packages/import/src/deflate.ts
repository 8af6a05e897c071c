import { deflateSync, Inflate, Unzlib } from "fflate";

type Zlib = typeof import("node:zlib");
type ZlibOptions = NonNullable<Parameters<Zlib["inflateSync"]>[1]>;

/** Node's own is several times as fast. It is asked for at run time, so that a bundle for browsers never sees it. */
const nativeZlib = (): Zlib | undefined => globalThis.process?.getBuiltinModule?.("node:zlib");

/** The most that deflate can expand by. */
const DEFLATE_RATIO = 1032;
/** Compressed data is fed in pieces this long, so that one which expands beyond its claim is stopped early. */
const PIECE = 16_384;
const [TOO_LONG, TOO_SHORT] = ["it is longer than it claims", "it is shorter than it claims"];

/** Unpacks exactly `length` bytes, into memory that is aligned for any typed array. Throws a plain error with the cause. */
export function inflate(stored: Uint8Array, length: number, format: "raw" | "zlib"): Uint8Array {
  const zlib = nativeZlib();
  if (length > DEFLATE_RATIO * stored.length) throw new Error(TOO_SHORT);
  if (!zlib) return inflatePortably(stored, length, format);
  try {
    return exactly(length, (format === "raw" ? zlib.inflateRawSync : zlib.inflateSync)(stored, optionsFor(length)));
  } catch (error) {
    throw explained(error);
  }
}

/** The same for raw deflate, on another thread where the platform has one. */
export async function inflateInBackground(stored: Uint8Array, length: number): Promise<Uint8Array> {
  const zlib = nativeZlib();
  if (!zlib || length > DEFLATE_RATIO * stored.length) return inflate(stored, length, "raw");
  const data = await new Promise<Uint8Array>((resolve, reject) =>
    zlib.inflateRaw(stored, optionsFor(length), (error, result) =>
      error ? reject(explained(error)) : resolve(result),
    ),
  );
  return exactly(length, data);
}

/** With room for all in one piece, nothing is copied. A stream that lacks only its last marks does no harm. */
function optionsFor(length: number): ZlibOptions {
  return { chunkSize: length + 64, maxOutputLength: length + 1, finishFlush: nativeZlib()?.constants.Z_SYNC_FLUSH };
}

function exactly(length: number, data: Uint8Array): Uint8Array {
  if (data.length !== length) throw new Error(data.length > length ? TOO_LONG : TOO_SHORT);
  return data.byteOffset % 8 === 0 ? new Uint8Array(data.buffer, data.byteOffset, length) : new Uint8Array(data);
}

function explained(error: unknown): unknown {
  return (error as { code?: string }).code === "ERR_BUFFER_TOO_LARGE" ? new Error(TOO_LONG) : error;
}

function inflatePortably(stored: Uint8Array, length: number, format: "raw" | "zlib"): Uint8Array {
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

/** Raw deflate at its fastest level, since floats hardly shrink more at the slower ones. */
export function deflate(data: Uint8Array): Uint8Array {
  return nativeZlib()?.deflateRawSync(data, { level: 1, chunkSize: 1 << 18 }) ?? deflateSync(data, { level: 1 });
}
