import type { DroppedFile } from "@ai4anim/ecs";

interface Found {
  /** From the root of the drop, with a leading slash. */
  readonly path: string;
  readonly file: File;
}

/** Call during the drop event, after which the browser takes the items away. */
export async function droppedFiles(transfer: DataTransfer): Promise<DroppedFile[]> {
  const lists = Array.from(transfer.items).map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesBelow(entry) : file ? [{ path: `/${file.name}`, file }] : [];
  });
  return withSiblings((await Promise.all(lists)).flat());
}

/** Those of a file dialog. */
export function chosenFiles(files: ArrayLike<File>): DroppedFile[] {
  return withSiblings(Array.from(files, (file) => ({ path: `/${file.name}`, file })));
}

function withSiblings(found: Found[]): DroppedFile[] {
  found.sort((a, b) => (a.path < b.path ? -1 : 1));
  return found.map(({ path, file }) => {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const read = async (reference: string): Promise<Uint8Array> => {
      const wanted = reference.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
      // Files that were dropped together have lost their folders.
      const sibling = [wanted, wanted.replace(/^.*\//, "")]
        .map((candidate) => found.find((other) => other.path === folder + candidate))
        .find(Boolean);
      if (!sibling) throw new Error("drop it together with that file");
      return new Uint8Array(await sibling.file.arrayBuffer());
    };
    const list = async (): Promise<string[]> =>
      found.filter((other) => other.path === folder + other.file.name).map((other) => other.file.name);
    const readOwn = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
    return { name: file.name, path: path.slice(1), read: readOwn, siblings: { read, list } };
  });
}

async function filesBelow(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile)
    return [
      { path: entry.fullPath, file: await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)) },
    ];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Found[][] = [];
  for (;;) {
    // A folder is read in batches, until one is empty.
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesBelow))));
  }
}
