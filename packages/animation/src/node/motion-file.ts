import { extname } from "node:path";
import {
  checkLimit,
  IMPORT_EXTENSIONS,
  type ImportedFile,
  type ImportOptions,
  type ImportWarning,
  importFile,
  resolveLimits,
} from "@ai4anim/import";
import { InputError } from "@ai4anim/math";
import { resampleMotion, selectJoints, transformMotion } from "../edit-motion.js";
import { characterFromImport, type FromImportOptions } from "../from-import.js";
import type { Skeleton } from "../hierarchy.js";
import type { Motion } from "../motion.js";
import { readMotionNpz } from "../npz/motion-npz.js";
import { readLimited } from "./files.js";
import { siblingsOf } from "./siblings.js";

/** The file extensions that can be read. */
export const MOTION_EXTENSIONS: readonly string[] = [...IMPORT_EXTENSIONS, ".npz"];

export interface ReadMotionOptions
  extends FromImportOptions,
    Omit<ImportOptions, "fileName" | "siblings" | "fps" | "meshes"> {
  /** Gives every clip this frame rate. Default: the file's own. */
  fps?: number;
  /** Also reads meshes, for `bodyFromImport`. Default false. */
  meshes?: boolean;
  /** Lets a glTF refer to files outside its folder, and to the network. Default false. */
  allowExternal?: boolean;
}

export interface MotionFile {
  readonly skeleton: Skeleton;
  /** Every take, on that skeleton. */
  readonly clips: readonly Motion[];
  /** For each clip, the frames in which a value was not a number. Only with `gaps: "hold"`. */
  readonly gaps: readonly (readonly number[])[];
  /** False for BVH, which states no unit or axes, and is left in its own. */
  readonly isInMetres: boolean;
  readonly warnings: readonly ImportWarning[];
  /** The other files that were read for it. */
  readonly siblings: readonly string[];
  /** All that the importer found; absent for NPZ. */
  readonly imported?: ImportedFile;
}

/** Reads a BVH, FBX, glTF, GLB, AMC or NPZ file. */
export async function readMotionFile(path: string, options: ReadMotionOptions = {}): Promise<MotionFile> {
  const limits = resolveLimits(options.limits);
  const bytes = await readLimited(path, limits);
  try {
    const file =
      extname(path).toLowerCase() === ".npz" ? fromNpz(path, bytes, options) : await fromImporter(path, bytes, options);
    const { fps } = options;
    if (fps === undefined) return file;
    const gaps = file.gaps.map((frames, i) => [
      ...new Set(frames.map((frame) => Math.round((frame * fps) / file.clips[i].framerate))),
    ]);
    for (const clip of file.clips) checkLimit(limits, "poses", clip.duration * fps * clip.hierarchy.count, path);
    return {
      ...file,
      gaps,
      clips: file.clips.map((clip) => (clip.framerate === fps ? clip : resampleMotion(clip, fps))),
    };
  } catch (error) {
    if (error instanceof InputError && error.code === "unknown-bone" && !error.message.startsWith(path))
      throw new InputError(error.code, `${path}: ${error.message}`);
    throw error;
  }
}

async function fromImporter(path: string, bytes: Uint8Array, options: ReadMotionOptions): Promise<MotionFile> {
  const siblings: string[] = [];
  const reader = siblingsOf(path, resolveLimits(options.limits), options.allowExternal ?? false, (sibling) =>
    siblings.push(sibling),
  );
  const imported = await importFile(bytes, {
    ...options,
    meshes: options.meshes ?? false,
    fileName: path,
    siblings: reader,
  });
  const { isInMetres, warnings } = imported;
  return {
    ...characterFromImport(imported, options),
    gaps: imported.clips.map((clip) => clip.gaps ?? []),
    isInMetres,
    warnings,
    siblings,
    imported,
  };
}

function fromNpz(
  path: string,
  bytes: Uint8Array,
  { joints, scale, limits, gaps: mode }: ReadMotionOptions,
): MotionFile {
  const gaps: number[] = [];
  let motion = readMotionNpz(bytes, {
    fileName: path,
    limits,
    onGap: mode === "hold" ? (frame) => gaps.push(frame) : undefined,
  });
  if (joints) motion = selectJoints(motion, joints);
  if (scale !== undefined) motion = transformMotion(motion, { scale });
  return { skeleton: motion.skeleton, clips: [motion], gaps: [gaps], isInMetres: true, warnings: [], siblings: [] };
}
