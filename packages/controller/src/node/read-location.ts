import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { DESCRIPTION_FILE, NETWORK_FILE } from "../model/description.js";
import { fetchLocation } from "../model/fetch-location.js";
import { shippedFolder } from "../shipped-models.js";

/** A file's bytes: from disk, unless it is an HTTP address. */
export function readLocation(location: string): Promise<Uint8Array> {
  if (/^(https?|data|blob):/i.test(location)) return fetchLocation(location);
  return readFile(location.startsWith("file:") ? new URL(location) : location);
}

/** Whether a folder on disk holds this file. */
export function isOnDisk(folder: string, file: string): boolean {
  return existsSync(join(folder, file));
}

export function locateShipped(name: string): string {
  return shippedFolder(name).href;
}

export function readShipped(name: string, file: "description" | "network"): Promise<Uint8Array | string> {
  return readLocation(locateShipped(name) + (file === "description" ? DESCRIPTION_FILE : NETWORK_FILE));
}
