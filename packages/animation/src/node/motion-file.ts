import type { ImportLimits, Siblings } from "@ai4anim/import";
import { resolveLimits } from "@ai4anim/import/internal";
import { type ParsedMotionFile, type ParseMotionOptions, parseMotionFile } from "../read/motion-file.js";
import { readLimited } from "./files.js";
import { siblingsOf } from "./siblings.js";

/** What may be read from the disk. */
export interface DiskOptions {
  limits?: Partial<ImportLimits>;
  /** Lets a glTF refer to files outside its folder, and to the network. Default false. */
  allowExternal?: boolean;
}

/** Settings for {@link readMotionFile}. */
export interface ReadMotionOptions extends DiskOptions, Omit<ParseMotionOptions, "fileName" | "siblings"> {}

/** A file that was read from the disk. */
export interface MotionFile extends ParsedMotionFile {
  /** The other files that were read for it. */
  readonly siblings: readonly string[];
}

/** Access to a file and to those beside it, within the limits. `onSibling` gets the path of each that is read. */
export function fileOnDisk(
  path: string,
  options: DiskOptions = {},
  onSibling: (path: string) => void = () => {},
): { read(): Promise<Uint8Array>; siblings: Siblings } {
  const limits = resolveLimits(options.limits);
  return {
    read: () => readLimited(path, limits),
    siblings: siblingsOf(path, limits, options.allowExternal ?? false, onSibling),
  };
}

/** Reads a BVH, FBX, glTF, GLB, AMC or NPZ file. */
export async function readMotionFile(path: string, options: ReadMotionOptions = {}): Promise<MotionFile> {
  const paths: string[] = [];
  const { read, siblings } = fileOnDisk(path, options, (sibling) => paths.push(sibling));
  return { ...(await parseMotionFile(await read(), { ...options, fileName: path, siblings })), siblings: paths };
}
