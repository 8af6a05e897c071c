import {
  IMPORT_EXTENSIONS,
  type ImportedFile,
  type ImportOptions,
  type ImportWarning,
  importFile,
} from "@ai4anim/import";
import { checkLimit, resolveLimits } from "@ai4anim/import/internal";
import { InputError } from "@ai4anim/math";
import { resampleMotion, selectJoints, transformMotion } from "../edit-motion.js";
import { characterFromImport, type FromImportOptions } from "../from-import.js";
import type { Skeleton } from "../hierarchy.js";
import type { Motion } from "../motion.js";
import { readMotionNpzInBackground } from "../npz/motion-npz.js";

/** The file extensions that can be read. */
export const MOTION_EXTENSIONS: readonly string[] = [...IMPORT_EXTENSIONS, ".npz"];

/** Settings for {@link parseMotionFile}. */
export interface ParseMotionOptions extends FromImportOptions, Omit<ImportOptions, "endSites"> {
  /** Its extension chooses the format. */
  fileName: string;
  /** Gives every clip this frame rate. Default: the file's own. */
  fps?: number;
  /** Also reads meshes, for `bodyFromImport`. Default false. */
  meshes?: boolean;
}

/** A file's skeleton and takes. */
export interface ParsedMotionFile {
  readonly skeleton: Skeleton;
  /** Every take, on that skeleton. */
  readonly clips: readonly Motion[];
  /** For each clip, the frames in which a value was not a number. Only with `gaps: "hold"`. */
  readonly gaps: readonly (readonly number[])[];
  /** False for BVH, which states no unit or axes, and is left in its own. */
  readonly isInMetres: boolean;
  readonly warnings: readonly ImportWarning[];
  /** All that the importer found; absent for NPZ. */
  readonly imported?: ImportedFile;
}

/** Reads the contents of a BVH, FBX, glTF, GLB, AMC or NPZ file. */
export async function parseMotionFile(bytes: Uint8Array, options: ParseMotionOptions): Promise<ParsedMotionFile> {
  const path = options.fileName;
  const limits = resolveLimits(options.limits);
  try {
    const file = await (/\.npz$/i.test(path) ? fromNpz : fromImporter)(bytes, options);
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
    // The importers list only their own formats.
    if (error instanceof InputError && error.code === "unsupported-format")
      error.message = error.message.replace(IMPORT_EXTENSIONS.join(", "), MOTION_EXTENSIONS.join(", "));
    throw error;
  }
}

async function fromImporter(bytes: Uint8Array, options: ParseMotionOptions): Promise<ParsedMotionFile> {
  const endSites = options.joints !== undefined || (options.nodes ?? "skeleton") !== "skeleton";
  const imported = await importFile(bytes, { ...options, meshes: options.meshes ?? false, endSites });
  const { isInMetres, warnings } = imported;
  const gaps = imported.clips.map((clip) => clip.gaps ?? []);
  return { ...characterFromImport(imported, options), gaps, isInMetres, warnings, imported };
}

async function fromNpz(
  bytes: Uint8Array,
  { fileName, joints, scale, limits, gaps: mode }: ParseMotionOptions,
): Promise<ParsedMotionFile> {
  const gaps: number[] = [];
  let { motion, notes } = await readMotionNpzInBackground(bytes, {
    fileName,
    limits,
    onGap: mode === "hold" ? (frame) => gaps.push(frame) : undefined,
  });
  if (joints) motion = selectJoints(motion, joints);
  if (scale !== undefined) motion = transformMotion(motion, { scale });
  const warnings = notes.map((note) => ({ code: "smpl", message: `${fileName}: ${note}` }));
  return { skeleton: motion.skeleton, clips: [motion], gaps: [gaps], isInMetres: true, warnings };
}
