// What `#read-location` is wherever there is no disk.

export { fetchLocation as readLocation } from "./fetch-location.js";

export function isOnDisk(_folder: string, _file: string): boolean {
  return false;
}
