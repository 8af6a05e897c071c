import type { Pixels } from "@ai4anim/render";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";

/** By the first byte, since files often state the wrong type. raylib's own build reads no JPEG. */
export function decodeImage(bytes: Uint8Array): Pixels {
  if (bytes[0] === 0x89) return PNG.sync.read(Buffer.from(bytes));
  if (bytes[0] === 0xff) return jpeg.decode(bytes, { useTArray: true, maxMemoryUsageInMB: 2048 });
  throw new Error("the window shows only PNG and JPEG textures.");
}
