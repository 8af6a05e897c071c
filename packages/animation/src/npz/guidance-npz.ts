import { unknownNameError, vec3At } from "@ai4anim/math";
import type { Guidance } from "../modules/guidance.js";
import { NpzArchive, writeNpz } from "./npz.js";

/** Reads a guidance file. Given `joints`, its vectors are matched by name and returned in that order. */
export function readGuidanceNpz(
  bytes: Uint8Array,
  options: { fileName?: string; joints?: readonly string[] } = {},
): Guidance {
  const archive = new NpzArchive(bytes, { fileName: options.fileName ?? "guidance.npz" });
  const stored = archive.strings("Names");
  const vectors = archive.numbers("Positions", [stored.length, 3]);
  const names = options.joints ?? stored;
  const positions = names.flatMap((name) => {
    if (!stored.includes(name)) throw unknownNameError("bone", name, stored, archive.fileName);
    return vec3At(vectors, stored.indexOf(name));
  });
  return { id: archive.strings("ID")[0], names, positions: Float32Array.from(positions) };
}

/** Writes a guidance file that ai4animationpy can load. */
export function writeGuidanceNpz({ id, names, positions }: Guidance): Uint8Array {
  return writeNpz({
    ID: { shape: [], data: [id] },
    Names: { shape: [names.length], data: names },
    Positions: { shape: [names.length, 3], data: positions },
  });
}
