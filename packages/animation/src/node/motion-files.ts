import { extname } from "node:path";
import { fileStem, IMPORT_EXTENSIONS, type ImportWarning, importFile } from "@ai4anim/import";
import { InputError } from "@ai4anim/math";
import { Dataset, type DatasetOptions } from "../dataset.js";
import { selectJoints, transformMotion } from "../edit-motion.js";
import { type FromImportOptions, motionsFromImport } from "../from-import.js";
import type { Motion } from "../motion.js";
import { readMotionNpz, writeMotionNpz } from "../npz/motion-npz.js";
import { findFiles, readBytes, writeWhole } from "./files.js";

/** The file extensions that {@link loadMotion} reads. */
export const MOTION_EXTENSIONS: readonly string[] = [...IMPORT_EXTENSIONS, ".npz"];

export interface LoadMotionOptions extends FromImportOptions {
  /** Multiplies all positions: 0.01 turns centimetres into metres. Default 1. */
  scale?: number;
  onWarning?: (warning: ImportWarning) => void;
}

/** The first clip of a BVH or NPZ file, in the file's own units and axes. */
export async function loadMotion(path: string, options: LoadMotionOptions = {}): Promise<Motion> {
  const { scale, joints } = options;
  const bytes = await readBytes(path);
  if (extname(path).toLowerCase() === ".npz") {
    const stored = readMotionNpz(bytes, path);
    const motion = joints ? selectJoints(stored, joints) : stored;
    return scale === undefined ? motion : transformMotion(motion, { scale });
  }
  const file = await importFile(bytes, { fileName: path, scale });
  for (const warning of file.warnings) options.onWarning?.(warning);
  const [motion] = motionsFromImport(file, options);
  if (!motion) throw new InputError("no-motion", `${path}: it has a skeleton but no frames.`);
  return motion;
}

/** Saves as NPZ, adding `.npz` to a path that lacks it. Returns the path written. */
export async function saveMotion(path: string, motion: Motion): Promise<string> {
  const target = extname(path).toLowerCase() === ".npz" ? path : `${path}.npz`;
  await writeWhole(target, writeMotionNpz(motion));
  return target;
}

export interface OpenDatasetOptions extends DatasetOptions, LoadMotionOptions {
  /** Default: `[".npz"]`. */
  extensions?: readonly string[];
}

/** Every clip below one or more folders, sorted by path. */
export async function openDataset(
  folders: string | readonly string[],
  options: OpenDatasetOptions = {},
): Promise<Dataset> {
  const { extensions = [".npz"] } = options;
  const lists = await Promise.all([folders].flat().map((folder) => findFiles(folder, extensions)));
  const paths = [...new Set(lists.flat())].sort();
  return new Dataset(
    paths.map((path) => ({ name: fileStem(path), load: () => loadMotion(path, options) })),
    options,
  );
}
