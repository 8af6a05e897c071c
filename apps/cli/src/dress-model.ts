import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { SkinnedBody } from "@ai4anim/animation";
import { Biped } from "@ai4anim/locomotion";
import { type CharacterWithBody, describeCharacter, HumanoidRetargeter, type Retargeter } from "@ai4anim/retarget";
import { type CharacterFlags, characterOf } from "./character-flags.js";
import { readingOptions } from "./reading-flags.js";
import { report } from "./terminal.js";

type Flags = CharacterFlags & { readonly model?: string };

/** What a model's motion is put on. All is absent for the mannequin. */
export interface Dress {
  /** Only a person. */
  readonly character?: CharacterWithBody;
  readonly body?: SkinnedBody;
  readonly source?: CharacterWithBody["source"];
  readonly retargeter?: Retargeter;
}

/** A model that is only asked what it is, and is not played. */
export async function describeModel(model: string | undefined): Promise<Biped> {
  const biped = await Biped.load(model);
  await biped.dispose();
  return biped;
}

/** The file that a creature's model was trained from, if it is still where it was. */
export function trainedMeshOf({ creature }: Pick<Biped, "creature">, model = "."): string | undefined {
  if (creature?.mesh === undefined) return undefined;
  const path = resolve(model, creature.mesh);
  const isThere = existsSync(path);
  report(
    isThere ? `Using the mesh in ${path}.` : `${path} is gone, so the mannequin stands in. Pass it with --character.`,
  );
  return isThere ? path : undefined;
}

/** Opens the character that the flags name. A creature whose body `isSeen` has its own mesh by default. */
export async function dressModel(biped: Biped, flags: Flags, isSeen: boolean): Promise<Dress> {
  if (biped.creature) {
    const path = flags.character ?? (isSeen ? trainedMeshOf(biped, flags.model) : undefined);
    if (path === undefined) return {};
    return (await import("@ai4anim/retarget/node")).loadOwnMesh(path, biped.skeleton, readingOptions(flags));
  }
  const character = await characterOf(flags);
  const retargeter = character && new HumanoidRetargeter(describeCharacter(biped.skeleton), character);
  return { character, retargeter, body: character?.body, source: character?.source };
}
