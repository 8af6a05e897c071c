import { readBvh } from "./bvh/read-bvh.js";
import { ImportError, type ImportedFile, type Importer, type ImportOptions } from "./imported.js";

const IMPORTERS: readonly Importer[] = [{ extensions: [".bvh"], read: readBvh }];

/** The file extensions that {@link importFile} reads. */
export const IMPORT_EXTENSIONS: readonly string[] = IMPORTERS.flatMap((importer) => importer.extensions);

/** Reads a file of any supported format, chosen by the extension of `fileName`. */
export async function importFile(
  bytes: Uint8Array,
  options: ImportOptions & { fileName: string },
): Promise<ImportedFile> {
  const name = options.fileName.toLowerCase();
  const importer = IMPORTERS.find(({ extensions }) => extensions.some((extension) => name.endsWith(extension)));
  if (!importer) {
    const cause = `this kind of file cannot be imported. Convert it to ${IMPORT_EXTENSIONS.join(" or ")}.`;
    throw new ImportError("unsupported-format", options.fileName, cause);
  }
  return importer.read(bytes, options);
}
