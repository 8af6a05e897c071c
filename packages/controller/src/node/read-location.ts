import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fetchLocation } from "../model/fetch-location.js";

/** A file's bytes: from disk, unless it is an HTTP address. */
export function readLocation(location: string): Promise<Uint8Array> {
  if (/^(https?|data|blob):/i.test(location)) return fetchLocation(location);
  return readFile(location.startsWith("file:") ? new URL(location) : location);
}

/** Whether a folder on disk holds this file. */
export function isOnDisk(folder: string, file: string): boolean {
  return existsSync(join(folder, file));
}
