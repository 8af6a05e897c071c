import { mkdir, open, stat } from "node:fs/promises";
import { basename, join, parse, resolve } from "node:path";
import { fileOnDisk, findFiles, withFileErrors } from "@ai4anim/animation/node";
import type { DroppedFile } from "@ai4anim/ecs";

/** Makes an empty file in `folder`, under this name or with a number added, and returns its path. */
export function claimPath(folder: string, fileName: string): Promise<string> {
  const { name, ext } = parse(fileName);
  return withFileErrors(join(folder, fileName), async () => {
    await mkdir(folder, { recursive: true });
    for (let number = 1; ; number++) {
      const path = resolve(folder, number === 1 ? name + ext : `${name}_${number}${ext}`);
      try {
        await (await open(path, "wx")).close();
        return path;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      }
    }
  });
}

/** Folders give the files below them. A path that cannot be looked into is listed, so that reading it says why. */
export async function droppedFiles(paths: readonly string[]): Promise<DroppedFile[]> {
  const expand = async (path: string): Promise<string[]> =>
    (await stat(path)).isDirectory() ? findFiles(path) : [path];
  const lists = await Promise.all(paths.map((path) => expand(path).catch(() => [path])));
  return lists.flat().map((path) => ({ name: basename(path), ...fileOnDisk(path) }));
}
