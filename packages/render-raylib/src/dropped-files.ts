import { stat } from "node:fs/promises";
import { basename, sep } from "node:path";
import { fileOnDisk, findFiles } from "@ai4anim/animation/node";
import type { DroppedFile } from "@ai4anim/ecs";

/** Folders give the files below them. A path that cannot be looked into is listed, so that reading it says why. */
export async function droppedFiles(paths: readonly string[]): Promise<DroppedFile[]> {
  const expand = async (path: string): Promise<string[]> =>
    (await stat(path)).isDirectory() ? findFiles(path) : [path];
  const lists = await Promise.all(paths.map((path) => expand(path).catch(() => [path])));
  return lists.flat().map((path) => ({ name: basename(path), path: path.replaceAll(sep, "/"), ...fileOnDisk(path) }));
}
