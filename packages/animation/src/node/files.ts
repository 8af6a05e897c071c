import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import type { ImportLimits } from "@ai4anim/import";
import { checkLimit } from "@ai4anim/import/internal";
import { InputError, messageOf } from "@ai4anim/math";
import { noteInput } from "./inputs.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the path.",
  EISDIR: "this is a folder where a file is needed.",
  ENOTDIR: "a part of this path is a file where a folder is needed.",
  EEXIST: "a part of this path is a file where a folder is needed.",
  EACCES: "permission is denied.",
  EROFS: "the disk is read-only.",
  ENOSPC: "the disk is full.",
};

/** Runs a file operation, and turns its failure into an error that names `path` and the cause. */
export async function withFileErrors<Result>(path: string, operation: () => Promise<Result>): Promise<Result> {
  try {
    return await operation();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // That of an abort is a number.
    if (error instanceof InputError || typeof code !== "string") throw error;
    throw new InputError("file-error", `${path}: ${CAUSES[code] ?? messageOf(error)}`, { cause: error });
  }
}

/** A whole file. A failure names the path and the cause. */
export function readBytes(path: string): Promise<Uint8Array> {
  noteInput(path);
  return withFileErrors(path, () => readFile(path));
}

/** Refuses a file that is too large before reading any of it. Unlike `readFile`, it can go beyond 2 GiB. */
export function readLimited(path: string, limits: ImportLimits): Promise<Uint8Array> {
  noteInput(path);
  return withFileErrors(path, async () => {
    const info = await stat(path);
    if (!info.isFile() && !info.isDirectory())
      throw new InputError("file-error", `${path}: this is a device or a pipe, and no file.`);
    checkLimit(limits, "fileBytes", info.size, path);
    if (info.size < 2 ** 30) return readFile(path);
    const bytes = new Uint8Array(info.size);
    let filled = 0;
    for await (const piece of createReadStream(path, { end: info.size - 1, highWaterMark: 2 ** 24 })) {
      bytes.set(piece, filled);
      filled += piece.length;
    }
    return bytes.subarray(0, filled);
  });
}

/** A whole file, in UTF-8, UTF-16 or Windows-1252. A failure names the path and the cause. */
export async function readText(path: string): Promise<string> {
  const [bytes, { legacyHookDecode }] = await Promise.all([readBytes(path), import("@exodus/bytes/encoding-lite.js")]);
  // A byte order mark overrules the encoding that is given.
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}

/**
 * The files below a folder, sorted by path; with `extensions`, only those, in any letter case.
 * Links are followed, and hidden files and folders are passed over.
 */
export async function findFiles(folder: string, extensions?: readonly string[]): Promise<string[]> {
  const visited = new Set<string>();
  const found: string[] = [];
  const visit = async (directory: string): Promise<void> => {
    const real = await realpath(directory);
    if (visited.has(real)) return;
    visited.add(real);
    for (const name of (await readdir(directory)).sort()) {
      if (name.startsWith(".")) continue;
      const path = join(directory, name);
      // A broken link is listed, so that whoever reads it reports it by name.
      const info = await stat(path).catch(() => undefined);
      if (info?.isDirectory()) await withFileErrors(path, () => visit(path));
      else if (extensions?.includes(extname(name).toLowerCase()) ?? true) found.push(path);
    }
  };
  await withFileErrors(folder, () => visit(folder));
  return found.sort();
}
