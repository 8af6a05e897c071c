import { realpath, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { InputError } from "@ai4anim/math";
import { withFileErrors } from "../files.js";
import { type FileContent, writeDraft } from "./drafts.js";
import { requireNotInput } from "./identity.js";
import { replaceFiles, type WriteOptions } from "./replace-files.js";
import { entryAt } from "./swap.js";

/**
 * Writes the one file that a user named, whole or not at all, and makes any missing folders. A link is followed. What
 * is there is replaced and its mode stays; if it is read-only, it is also kept under another name.
 */
export function writeWhole(path: string, content: FileContent, options: WriteOptions = {}): Promise<void> {
  return withFileErrors(path, async () => {
    await requireNotInput([path], options.inputs);
    const info = await stat(path).catch(() => undefined);
    if (info && !info.isFile() && !info.isDirectory())
      throw new InputError("file-error", `${path}: this is a device or a pipe, and no file.`);
    const target = info && entryAt(path)?.isSymbolicLink() ? await realpath(path) : path;
    const fill = (drafts: string): Promise<void> => writeDraft(drafts, basename(target), content);
    await replaceFiles(dirname(target), fill, { ...options, mayReplace: () => true }).catch((error) => {
      // The user knows the file's name better than its folder's.
      throw error.code === "file-error" ? (error.cause ?? error) : error;
    });
  });
}
