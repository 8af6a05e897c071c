import { HUMANOID_ROLES, type Motion, parseRigFile, type RigFile } from "@ai4anim/animation";
import { readText } from "@ai4anim/animation/node";
import type { ImportedFile } from "@ai4anim/import";
import { type CharacterWithBody, describePerformer, HumanoidRetargeter } from "@ai4anim/retarget";
import { findCharacterRig, loadCharacter } from "@ai4anim/retarget/node";
import type { ConversionSettings } from "./options.js";

/** The rig file for a conversion's clips. */
export async function readRig({ rig }: ConversionSettings): Promise<RigFile | undefined> {
  return rig === undefined ? undefined : parseRigFile(await readText(rig), rig);
}

/** A conversion's character. */
export class Casting {
  private constructor(
    private readonly character: CharacterWithBody,
    /** All that was read for it, which outputs depend on and must not replace. */
    readonly files: readonly string[],
  ) {}

  static async load({ character }: ConversionSettings): Promise<Casting | undefined> {
    if (!character) return undefined;
    const files = [character.path, findCharacterRig(character.path, character.rig) ?? []].flat();
    return new Casting(await loadCharacter(character.path, character), files);
  }

  get source(): ImportedFile | undefined {
    return this.character.source;
  }

  /** The character's joints, so that it need not be recognised again. */
  get characterRig(): RigFile {
    const { rig, skeleton } = this.character;
    return {
      joints: Object.fromEntries(HUMANOID_ROLES.map((role) => [role, skeleton.hierarchy.names[rig[role] ?? -1] ?? ""])),
    };
  }

  /** A function that puts these clips, or parts of them, on the character. */
  castFor(clips: readonly Motion[], rig: RigFile | undefined): (clip: Motion) => Motion {
    const retargeter = new HumanoidRetargeter(describePerformer(clips, { rig }), this.character);
    return (clip) => retargeter.retarget(clip);
  }
}
