import { requireContent } from "./identify.js";
import { ImportError } from "./import-error.js";
import type { ImportedFile, ImportOptions } from "./imported.js";

/** What every reader is. */
export type Importer = (bytes: Uint8Array, options?: ImportOptions) => ImportedFile | Promise<ImportedFile>;

/** Each is loaded on first use, so a bundle splits off the formats that it does not meet. */
const IMPORTERS: Readonly<Record<string, () => Promise<Importer>>> = {
  ".bvh": async () => (await import("./bvh/read-bvh.js")).readBvh,
  ".fbx": async () => (await import("./fbx/read-fbx.js")).readFbx,
  ".glb": async () => (await import("./gltf/read-gltf.js")).readGltf,
  ".gltf": async () => (await import("./gltf/read-gltf.js")).readGltf,
  ".vrm": async () => (await import("./gltf/read-gltf.js")).readGltf,
  ".amc": async () => (await import("./amc/read-amc.js")).readAmc,
};

/** Importing a module again would cost as much as reading a short clip. */
const loaded = new Map<string, Importer>();

/** The file extensions that {@link importFile} reads. */
export const IMPORT_EXTENSIONS: readonly string[] = Object.keys(IMPORTERS);

/** Reads a file of any supported format, chosen by the extension of `fileName`. */
export async function importFile(
  bytes: Uint8Array,
  options: ImportOptions & { fileName: string },
): Promise<ImportedFile> {
  const extension = IMPORT_EXTENSIONS.find((known) => options.fileName.toLowerCase().endsWith(known));
  if (extension === undefined) {
    requireContent(bytes, undefined, options.fileName);
    throw new ImportError(
      "unsupported-format",
      options.fileName,
      `files with this extension cannot be imported, only ${IMPORT_EXTENSIONS.join(", ")}.`,
    );
  }
  const importer = loaded.get(extension) ?? (await IMPORTERS[extension]());
  loaded.set(extension, importer);
  return importer(bytes, options);
}
