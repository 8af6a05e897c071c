import type { DroppedFile } from "@ai4anim/ecs";
import type { AppContext } from "./app.js";

/** A file that was added with `addFileResource`, in the form of a dropped one. */
export function fileResource({ read }: Pick<AppContext<unknown>, "read">, resource: string, name: string): DroppedFile {
  const list = async (): Promise<string[]> => JSON.parse(new TextDecoder().decode(await read(`${resource}.siblings`)));
  const readSibling = async (reference: string): Promise<Uint8Array> => {
    const index = (await list()).indexOf(reference);
    if (index < 0) throw new Error("there is no such file");
    return read(`${resource}.sibling-${index}`);
  };
  return { name, read: () => read(resource), siblings: { list, read: readSibling } };
}
