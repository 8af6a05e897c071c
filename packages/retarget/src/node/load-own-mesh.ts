import type { Skeleton } from "@ai4anim/animation";
import { type DiskOptions, fileOnDisk } from "@ai4anim/animation/node";
import { importFile } from "@ai4anim/import";
import { InputError } from "@ai4anim/math";
import { importOwnMesh, type OwnMesh } from "../own-mesh.js";

/** Reads the GLB, glTF or FBX file of the creature that a model with this skeleton was trained on. */
export async function loadOwnMesh(path: string, trained: Skeleton, options: DiskOptions = {}): Promise<OwnMesh> {
  const { read, siblings } = fileOnDisk(path, options);
  const file = await importFile(await read(), { fileName: path, siblings, limits: options.limits });
  try {
    return importOwnMesh(file, trained);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, `${path}: ${error.message}`) : error;
  }
}
