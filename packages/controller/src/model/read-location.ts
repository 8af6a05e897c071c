// What `#read-location` is wherever there is no disk.

import models from "#embedded-models";

export { fetchLocation as readLocation } from "./fetch-location.js";

export function isOnDisk(_folder: string, _file: string): boolean {
  return false;
}

/** What errors call a shipped model's folder. */
export function locateShipped(name: string): string {
  return name;
}

export async function readShipped(name: string, file: "description" | "network"): Promise<Uint8Array | string> {
  const text = (await models[name]()).default[file];
  return file === "description" ? text : Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}
