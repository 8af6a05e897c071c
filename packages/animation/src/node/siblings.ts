import { readdir, realpath } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { ImportLimits, Siblings } from "@ai4anim/import";
import { checkLimit } from "@ai4anim/import/internal";
import { readLimited, withFileErrors } from "./files.js";

/** The files beside `path`. Unless `allowExternal`, nothing outside its folder is read, by whatever path, link or address. */
export function siblingsOf(
  path: string,
  limits: ImportLimits,
  allowExternal: boolean,
  onRead: (path: string) => void,
): Siblings {
  const folder = dirname(resolve(path));
  const refuse = (where: string): Error =>
    new Error(`it lies ${where}. If you trust the file, allow that (--allow-external)`);
  const requireInside = (base: string, target: string): void => {
    const way = relative(base, target);
    if (!allowExternal && (isAbsolute(way) || way.split(sep)[0] === ".."))
      throw refuse("outside the file's own folder");
  };
  return {
    list: () => withFileErrors(folder, () => readdir(folder)),
    read: async (reference) => {
      if (/^([a-z][a-z\d+.-]+:|[/\\]{2})/i.test(reference)) {
        if (!allowExternal) throw refuse("at an address, and not in the file's own folder");
        return /^https?:/i.test(reference)
          ? download(reference, limits)
          : readLimited(fileURLToPath(reference), limits);
      }
      const target = resolve(folder, reference.replaceAll("\\", "/"));
      requireInside(folder, target);
      requireInside(await realpath(folder), await withFileErrors(reference, () => realpath(target)));
      onRead(target);
      return readLimited(target, limits);
    },
  };
}

async function download(address: string, limits: ImportLimits): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const pieces: Uint8Array[] = [];
  let length = 0;
  for await (const piece of response.body as unknown as AsyncIterable<Uint8Array>) {
    length += piece.length;
    checkLimit(limits, "fileBytes", length, address);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
