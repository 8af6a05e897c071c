import { basename } from "node:path";
import { HUMANOID_ROLES } from "@ai4anim/animation";
import { type LoadCharacterOptions, loadCharacter } from "@ai4anim/retarget/node";
import type { CharacterSettings } from "../character.js";
import { addFileResource } from "./add-file-resource.js";
import type { ReadBytes } from "./definition.js";

/** A GLB, glTF or FBX file of a humanoid, and how to load it. */
export type CharacterFile = LoadCharacterOptions & { readonly path: string };

/** Offers a character to the app, which opens it with `readCharacter`. One that cannot be used is refused here. */
export async function addCharacterResource(
  resources: Map<string, ReadBytes>,
  file: CharacterFile,
): Promise<CharacterSettings> {
  const { rig, skeleton } = await loadCharacter(file.path, file);
  addFileResource(resources, "character", file.path, file);
  const joints = Object.fromEntries(
    HUMANOID_ROLES.map((role) => [role, skeleton.hierarchy.names[rig[role] ?? -1] ?? ""]),
  );
  return { fileName: basename(file.path), rig: { joints }, limits: file.limits };
}
