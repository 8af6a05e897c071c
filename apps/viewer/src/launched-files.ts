import type { DroppedFile } from "@ai4anim/ecs";
import type { AppContext } from "@ai4anim/launcher";
import type { ViewerSettings } from "./settings.js";

/** The files that the viewer was started with, in the form of dropped ones. */
export function launchedFiles({ settings, read }: AppContext<ViewerSettings>): DroppedFile[] {
  return settings.fileNames.map((name, i) => {
    const list = async (): Promise<string[]> => JSON.parse(new TextDecoder().decode(await read(`files/${i}/siblings`)));
    const readSibling = async (reference: string): Promise<Uint8Array> => {
      const index = (await list()).indexOf(reference);
      if (index < 0) throw new Error("there is no such file");
      return read(`files/${i}/siblings/${index}`);
    };
    return { name, read: () => read(`files/${i}`), siblings: { list, read: readSibling } };
  });
}
