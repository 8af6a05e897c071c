import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** What a file is to hold. Text in pieces need not fit into one string. */
export type FileContent = Uint8Array | string | Iterable<string>;

/** Writes a file into the folder that {@link replaceFiles} gives. It may be called from a worker. */
export async function writeDraft(drafts: string, name: string, content: FileContent): Promise<void> {
  // The folder itself is never made again: if it is gone, the process is ending.
  if (dirname(name) !== ".") await mkdir(join(drafts, dirname(name)), { recursive: true });
  await writeFile(join(drafts, name), content, { flush: true });
}
