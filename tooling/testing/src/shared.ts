import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY: string = fileURLToPath(new URL("../../..", import.meta.url));

/** Reference values and capture that may not be redistributed, and so live outside the repository. */
export const SHARED_DIR: string = resolve(REPOSITORY, process.env.SHARED_DIR ?? "../shared");
export const hasShared: boolean = existsSync(join(SHARED_DIR, "reference"));

/** Humanoids of unlike rigs and formats, for `sharedPath`. */
export const SHARED_CHARACTERS: readonly string[] = [
  "data/characters/human-male.glb",
  "data/characters/human-female.glb",
  "formats/gltf/CesiumMan.glb",
  "formats/gltf/ai4animation_geno.glb",
  "formats/fbx/maya_kenney_character_7700_binary.fbx",
];

export function sharedPath(...parts: string[]): string {
  return join(SHARED_DIR, ...parts);
}

/** Pass vitest's `afterAll` or `onTestFinished`, which removes the folder. */
export function temporaryFolder(cleanUp: (remove: () => void) => void): string {
  const folder = mkdtempSync(join(tmpdir(), "ai4anim-"));
  cleanUp(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A temporary folder with these files. A value that is neither text nor bytes is written as JSON. */
export function folderWith(cleanUp: (remove: () => void) => void, files: Record<string, unknown>): string {
  const folder = temporaryFolder(cleanUp);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
  return folder;
}

/** One of the small files that were written for this project, each for one fault that importers often have. */
export function casePath(name: string): string {
  return join(REPOSITORY, "packages/import/test/cases", name);
}
