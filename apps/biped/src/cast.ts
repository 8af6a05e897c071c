import type { RigFile } from "@ai4anim/animation";
import type { ImportedFile } from "@ai4anim/import";
import type { Biped } from "@ai4anim/locomotion";
import { type CharacterWithBody, importCharacter, importOwnMesh, type OwnMesh } from "@ai4anim/retarget";

/** What the demo plays, and on whom. Whoever has nothing to wear is the mannequin. */
export interface Cast {
  /** The name of the model. */
  readonly model: string;
  /** For any model of a person. */
  readonly character?: CharacterWithBody;
  /** For the models of creatures, by name. */
  readonly meshes: Readonly<Record<string, OwnMesh | undefined>>;
}

/** The cast with a model that wears a file. Throws if that does not fit. */
export function dress(cast: Cast, model: string, host: Biped, file: ImportedFile, rig?: RigFile): Cast {
  return host.creature
    ? { ...cast, model, meshes: { ...cast.meshes, [model]: importOwnMesh(file, host.skeleton) } }
    : { ...cast, model, character: importCharacter(file, rig) };
}

export function undress(cast: Cast, host: Biped): Cast {
  return host.creature
    ? { ...cast, meshes: { ...cast.meshes, [cast.model]: undefined } }
    : { ...cast, character: undefined };
}

export function costumeOf(cast: Cast, host: Biped): CharacterWithBody | OwnMesh | undefined {
  return host.creature ? cast.meshes[cast.model] : cast.character;
}
