import { requirePositive, unknownNameError } from "@ai4anim/math";
import { ImportError, type Place } from "./import-error.js";

/** Bounds that keep a damaged or hostile file from exhausting time or memory. */
export interface ImportLimits {
  /** The size of one file. */
  readonly fileBytes: number;
  /** Joints and other nodes. */
  readonly nodes: number;
  /** Frames in one clip. */
  readonly frames: number;
  /** Frames times nodes, over all clips. Each takes 28 bytes. */
  readonly poses: number;
  /** Poses that FBX and glTF curves may be sampled into per byte of the file, beyond the first two million. */
  readonly posesPerByte: number;
  /** Levels of nesting, in the file's structure and in its skeleton. */
  readonly depth: number;
  /** What all of a file's compressed or implied data may expand to. */
  readonly decompressedBytes: number;
}

/** The limits that hold unless others are given. */
export const DEFAULT_LIMITS: ImportLimits = Object.freeze({
  fileBytes: 2e9,
  nodes: 20_000,
  frames: 10_000_000,
  poses: 250_000_000,
  posesPerByte: 20,
  depth: 512,
  decompressedBytes: 2e9,
});

/** The defaults, with some raised or lowered. */
export function resolveLimits(given: Partial<ImportLimits> = {}): ImportLimits {
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(DEFAULT_LIMITS, name)) throw unknownNameError("limit", name, Object.keys(DEFAULT_LIMITS));
    requirePositive(`The limit "${name}"`, Math.min(value, Number.MAX_VALUE));
  }
  return { ...DEFAULT_LIMITS, ...given };
}

const MEASURES: Readonly<Record<keyof ImportLimits, string>> = {
  fileBytes: "bytes",
  nodes: "joints and other nodes",
  frames: "frames in a clip",
  poses: "poses (frames times nodes)",
  posesPerByte: "poses per byte of the file, so a take is far longer than its keys explain",
  depth: "levels of nesting",
  decompressedBytes: "bytes once decompressed",
};

/** Throws if `amount` is beyond one of the limits. */
export function checkLimit(
  limits: ImportLimits,
  name: keyof ImportLimits,
  amount: number,
  fileName: string,
  place?: Place,
): void {
  if (amount <= limits[name]) return;
  const cause = `it has ${Math.ceil(amount)} ${MEASURES[name]}; the limit is ${limits[name]}. If the file is sound, raise the limit "${name}" (--limit ${name}=N).`;
  throw new ImportError("limit", fileName, cause, place);
}
