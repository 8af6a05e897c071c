import { extname } from "node:path";
import type { ImportWarning } from "@ai4anim/import";
import { fileStem } from "@ai4anim/import/internal";
import { InputError, unknownNameError } from "@ai4anim/math";
import { Dataset, type DatasetEntry, type DatasetOptions } from "../dataset.js";
import type { Motion } from "../motion.js";
import { writeMotionNpz } from "../npz/motion-npz.js";
import { MOTION_EXTENSIONS } from "../read/motion-file.js";
import { findFiles } from "./files.js";
import { type ReadMotionOptions, readMotionFile } from "./motion-file.js";
import { writeWhole } from "./writing/write-whole.js";

/** Settings for {@link loadMotion}. */
export interface LoadMotionOptions extends ReadMotionOptions {
  /** The take's name or index. Default: the first. */
  take?: string | number;
  onWarning?: (warning: ImportWarning) => void;
}

/** One clip of a file of any format. A BVH stays in its own units and axes. */
export async function loadMotion(path: string, options: LoadMotionOptions = {}): Promise<Motion> {
  const { take = 0 } = options;
  const { clips, warnings } = await readMotionFile(path, options);
  for (const warning of warnings) options.onWarning?.(warning);
  if (clips.length === 0) throw new InputError("no-motion", `${path}: it has a skeleton but no animation.`);
  const found = typeof take === "number" ? clips[take] : clips.find((clip) => clip.name === take);
  if (!found)
    throw unknownNameError(
      "take",
      `${take}`,
      clips.map((clip) => clip.name),
      path,
    );
  return found;
}

/** Saves as NPZ, adding `.npz` to a path that lacks it. Returns the path written. */
export async function saveMotion(path: string, motion: Motion): Promise<string> {
  const target = extname(path).toLowerCase() === ".npz" ? path : `${path}.npz`;
  await writeWhole(target, writeMotionNpz(motion));
  return target;
}

/** Settings for {@link openDataset}. */
export interface OpenDatasetOptions extends DatasetOptions, Omit<LoadMotionOptions, "take"> {
  /** Default: every format that can be read. */
  extensions?: readonly string[];
}

/**
 * Every clip below one or more folders, sorted by path and named after its file. A file with several takes gives
 * `stem@take` for each, and one with none gives nothing, so FBX and glTF files are read once here to list theirs.
 */
export async function openDataset(
  folders: string | readonly string[],
  options: OpenDatasetOptions = {},
): Promise<Dataset> {
  const { extensions = MOTION_EXTENSIONS, limit = Number.POSITIVE_INFINITY } = options;
  const lists = await Promise.all([folders].flat().map((folder) => findFiles(folder, extensions)));
  const entries: DatasetEntry[] = [];
  for (const path of [...new Set(lists.flat())].sort()) {
    if (entries.length >= limit) break;
    const takes = /\.(fbx|glb|gltf|vrm)$/i.test(path)
      ? (await readMotionFile(path, options)).clips.map((clip) => clip.name)
      : [""];
    for (const [take, name] of takes.entries()) {
      entries.push({
        name: takes.length > 1 ? `${fileStem(path)}@${name}` : fileStem(path),
        load: () => loadMotion(path, { ...options, take }),
      });
    }
  }
  return new Dataset(entries, options);
}
