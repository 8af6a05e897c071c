import { type DiskOptions, fileOnDisk } from "@ai4anim/animation/node";
import { importFile } from "@ai4anim/import";
import type { ReadBytes } from "./definition.js";

/**
 * Offers a motion or character file to the app, which opens it with `fileResource`. Of the files beside it, only those
 * become resources that importing it asks for.
 */
export function addFileResource(
  resources: Map<string, ReadBytes>,
  resource: string,
  path: string,
  options: DiskOptions = {},
): void {
  const { read, siblings } = fileOnDisk(path, options);
  let references: Promise<string[]> | undefined;
  const findReferences = async (): Promise<string[]> => {
    const found: string[] = [];
    const note = (reference: string): Promise<Uint8Array> => {
      resources.set(`${resource}.sibling-${found.push(reference) - 1}`, () => siblings.read(reference));
      return siblings.read(reference);
    };
    // The app's own import fails in the same way, and shows why.
    await importFile(await read(), {
      limits: options.limits,
      fileName: path,
      siblings: { ...siblings, read: note },
    }).catch(() => {});
    return found;
  };
  resources.set(resource, () => {
    references = undefined;
    return read();
  });
  resources.set(`${resource}.siblings`, async () => {
    references ??= findReferences();
    return new TextEncoder().encode(JSON.stringify(await references));
  });
}
