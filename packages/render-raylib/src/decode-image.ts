import type { Pixels } from "@ai4anim/render";
import jpeg from "jpeg-js";
import { filetypemime } from "magic-bytes.js";
import { PNG } from "pngjs";

/** By the first bytes, since files often state the wrong type. raylib's own build reads no JPEG. */
export function decodeImage(bytes: Uint8Array): Pixels {
  const types = filetypemime(bytes);
  if (types.includes("image/png")) return PNG.sync.read(Buffer.from(bytes));
  if (types.includes("image/jpeg")) return jpeg.decode(bytes, { useTArray: true, maxMemoryUsageInMB: 2048 });
  throw new Error("the window shows only PNG and JPEG textures.");
}
