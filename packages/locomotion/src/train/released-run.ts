import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { CHECKPOINT_FILE } from "@ai4anim/ai/train";
import { NpzArchive } from "@ai4anim/animation";

/** What the checkpoint in a folder calls its run, if that is one of a version 1 model. Any other is left to `fit`. */
export async function findFirstVersionRun(folder: string): Promise<string | undefined> {
  try {
    const archive = new NpzArchive(await readFile(join(folder, CHECKPOINT_FILE)));
    return archive.strings("parameters")[0].startsWith("prior.encoder") ? archive.strings("run")[0] : undefined;
  } catch {
    return undefined;
  }
}
