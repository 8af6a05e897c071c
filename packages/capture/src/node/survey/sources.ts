import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { findFiles, MOTION_EXTENSIONS, readText, withFileErrors } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import { MANIFEST_FILE, type Manifest, type ManifestClip, parseManifest } from "../../manifest.js";
import { styleOfPath, unifyStyles } from "../../survey/styles.js";
import type { Skipped } from "../../survey/survey.js";

export interface Sources {
  readonly root: string;
  readonly entries: readonly ManifestClip[];
  readonly manifest?: Manifest;
  readonly manifestPath?: string;
  readonly skipped: readonly Skipped[];
}

/** Files that hold motion in a format that cannot be read, and that a user would miss. */
const OTHER_MOTION_FORMATS = [".c3d", ".dae", ".trc", ".htr", ".blend", ".usd", ".usdz"];

/** Lists the clips of a folder, a manifest, or a single file. */
export async function listSources(data: string, manifestPath: string | undefined): Promise<Sources> {
  const isFolder = (await withFileErrors(data, () => stat(data))).isDirectory();
  if (!isFolder && extname(data).toLowerCase() !== ".json")
    return { root: dirname(data), entries: entriesFor([basename(data)], dirname(data)), skipped: [] };
  const path = isFolder ? (manifestPath ?? [join(data, MANIFEST_FILE)].find(existsSync)) : data;
  if (path === undefined) return listFolder(data);
  const manifest = parseManifest(await readText(path), path);
  const { root: stated = "." } = manifest;
  const root = isFolder && manifestPath ? data : isAbsolute(stated) ? stated : join(dirname(path), stated);
  const skipped = isFolder && !manifestPath ? await findUnlisted(data, root, manifest) : [];
  const entries = unifyStyles(manifest.clips.map((clip) => ({ ...clip, file: spellingOnDisk(root, clip.file) })));
  return { root, entries, manifest, manifestPath: path, skipped };
}

async function listFolder(root: string): Promise<Sources> {
  const files = await filesBelow(root);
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
  return { root, entries: entriesFor(readable, root), skipped };
}

/** macOS stores an accented letter as two characters, and other systems as one; only macOS takes them to be the same. */
function spellingOnDisk(root: string, file: string): string {
  return [file, file.normalize("NFC"), file.normalize("NFD")].find((name) => existsSync(resolve(root, name))) ?? file;
}

/** Whoever names a folder expects all its clips to be used, and may not know that it has a manifest. */
async function findUnlisted(folder: string, root: string, { clips }: Manifest): Promise<Skipped[]> {
  const keyOf = (path: string): string => path.normalize().toLowerCase();
  const listed = new Set(clips.map(({ file }) => keyOf(resolve(root, file))));
  const reason = `not listed in ${join(folder, MANIFEST_FILE)}; add them there, or remove it to use every clip`;
  const files = await filesBelow(folder, MOTION_EXTENSIONS);
  return files.filter((file) => !listed.has(keyOf(resolve(folder, file)))).map((file) => ({ file, reason }));
}

async function filesBelow(root: string, extensions?: readonly string[]): Promise<string[]> {
  return (await findFiles(root, extensions)).map((path) => relative(root, path).split(sep).join("/"));
}

function entriesFor(files: readonly string[], root: string): ManifestClip[] {
  return unifyStyles(files.map((file) => ({ file, style: styleOfPath(file, basename(resolve(root))) })));
}
