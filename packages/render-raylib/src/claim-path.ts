import { mkdir, open } from "node:fs/promises";
import { join, parse, resolve } from "node:path";
import { withFileErrors } from "@ai4anim/animation/node";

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
