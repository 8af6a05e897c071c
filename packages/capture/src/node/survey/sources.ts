import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname, extname, join, relative, sep } from "node:path";
import { findFiles, MOTION_EXTENSIONS, readText, withFileErrors } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import { MANIFEST_FILE, type Manifest, type ManifestClip, parseManifest } from "../../manifest.js";
import type { Skipped } from "../../survey/survey.js";

export interface Sources {
  readonly root: string;
  readonly entries: readonly ManifestClip[];
  readonly manifest?: Manifest;
  readonly manifestPath?: string;
  readonly skipped: readonly Skipped[];
}

/** Without a manifest, a clip has one of these styles if its file or a folder above it is named so. */
const STYLE_WORDS = ["angry", "elated", "rushed"];
/** Files that hold motion in a format that cannot be read, and that a user would miss. */
const OTHER_MOTION_FORMATS = [".c3d", ".dae", ".trc", ".htr", ".blend", ".usd", ".usdz"];

/** Lists the clips of a folder, a manifest, or a single file. */
export async function listSources(data: string, manifestPath: string | undefined): Promise<Sources> {
  const isFolder = (await withFileErrors(data, () => stat(data))).isDirectory();
  if (!isFolder && extname(data).toLowerCase() !== ".json")
    return { root: dirname(data), entries: [entryFor(basename(data))], skipped: [] };
  const path = isFolder ? (manifestPath ?? [join(data, MANIFEST_FILE)].find(existsSync)) : data;
  if (path === undefined) return listFolder(data);
  const manifest = parseManifest(await readText(path), path);
  const root = isFolder && manifestPath ? data : join(dirname(path), manifest.root ?? ".");
  return { root, entries: manifest.clips, manifest, manifestPath: path, skipped: [] };
}

async function listFolder(root: string): Promise<Sources> {
  const files = (await findFiles(root)).map((path) => relative(root, path).split(sep).join("/"));
  const having = (extensions: readonly string[]): string[] =>
    files.filter((file) => extensions.includes(extname(file).toLowerCase()));
  const readable = having(MOTION_EXTENSIONS);
  if (readable.length === 0) {
    const found =
      files.length === 0 ? "the folder is empty" : `none of its ${files.length} files is a clip that can be read`;
    throw new InputError(
      "no-clips",
      `${root}: ${found}. Put motion capture in it, as ${MOTION_EXTENSIONS.join(", ")} files.`,
    );
  }
  const skipped = having(OTHER_MOTION_FORMATS).map((file) => ({
    file,
    reason: `${extname(file).toLowerCase()} files cannot be read; convert them to BVH, FBX or glTF`,
  }));
  return { root, entries: readable.map(entryFor), skipped };
}

function entryFor(file: string): ManifestClip {
  const words = file.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  return { file, style: STYLE_WORDS.find((style) => words.includes(style)) };
}
