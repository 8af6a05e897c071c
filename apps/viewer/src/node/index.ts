import { stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { type DiskOptions, findFiles, MOTION_EXTENSIONS, withFileErrors } from "@ai4anim/animation/node";
import { type AppDefinition, addCharacterResource, addFileResource, type CharacterFile } from "@ai4anim/launcher/node";
import { InputError } from "@ai4anim/math";
import type { ViewerSettings } from "../settings.js";
import { trainingActions } from "./training-actions.js";

/** How the viewer reads its files, and whom it shows them on. */
export interface ViewerOptions extends DiskOptions {
  amcFps?: number;
  /** Shows every humanoid clip on this character. */
  character?: CharacterFile;
}

type Resources = Map<string, () => Promise<Uint8Array>>;

/** The viewer on a file or a folder, ready for `launch`. With no path it shows clips that the shipped model generates. */
export async function viewerApp(path?: string, options: ViewerOptions = {}): Promise<AppDefinition> {
  const resources: Resources = new Map();
  const fileNames: string[] = [];
  const { limits, amcFps, allowExternal } = options;
  let actions: AppDefinition["actions"];
  if (path === undefined) {
    const { generatedClips } = await import("./generated-clips.js");
    for (const [name, read] of generatedClips()) resources.set(`files/${fileNames.push(name) - 1}`, read);
  } else {
    const files = await filesAt(path);
    actions = trainingActions(path, files, { limits, amcFps, allowExternal });
    for (const file of files) {
      const name = relative(path, file).replaceAll(sep, "/") || basename(file);
      addFileResource(resources, `files/${fileNames.push(name) - 1}`, file, options);
    }
  }
  const character = options.character && (await addCharacterResource(resources, options.character));
  const settings: ViewerSettings = { fileNames, character, limits, amcFps, hasFolder: path !== undefined };
  const module = pathToFileURL(createRequire(import.meta.url).resolve("#app"));
  return {
    title: `${path === undefined ? "Generated clips" : basename(path)} – ai4anim`,
    module,
    settings,
    resources,
    actions,
  };
}

async function filesAt(path: string): Promise<string[]> {
  if (!(await withFileErrors(path, () => stat(path))).isDirectory()) return [path];
  const files = await findFiles(path, MOTION_EXTENSIONS);
  if (files.length > 0) return files;
  throw new InputError(
    "no-clips",
    `${path}: there are no clips in this folder. It needs ${MOTION_EXTENSIONS.join(", ")} files.`,
  );
}
