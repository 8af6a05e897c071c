import { type Motion, parseRigFile, type RigFile, type SkinnedBody } from "@ai4anim/animation";
import { readText } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import { type CharacterWithBody, describePerformer, HumanoidRetargeter } from "@ai4anim/retarget";
import { findCharacterRig, loadCharacter } from "@ai4anim/retarget/node";
import type { ConversionSettings } from "./options.js";

/** A conversion's character, and the rig file for its clips. */
export class Casting {
  private constructor(
    private readonly character: CharacterWithBody,
    readonly rig: RigFile | undefined,
    /** All that was read for it, which outputs depend on and must not replace. */
    readonly files: readonly string[],
  ) {}

  static async load({ character, rig }: ConversionSettings): Promise<Casting | undefined> {
    if (!character && rig !== undefined)
      throw new InputError("wrong-call", "A rig file for the clips is only used with a character.");
    if (!character) return undefined;
    const files = [character.path, findCharacterRig(character.path, character.rig) ?? [], rig ?? []].flat();
    const rigFile = rig === undefined ? undefined : parseRigFile(await readText(rig), rig);
    return new Casting(await loadCharacter(character.path, character), rigFile, files);
  }

  get body(): SkinnedBody | undefined {
    return this.character.body;
  }

  perform(clips: readonly Motion[], fileName: string): Motion[] {
    try {
      const retargeter = new HumanoidRetargeter(describePerformer(clips, { rig: this.rig }), this.character);
      return clips.map((clip) => retargeter.retarget(clip));
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(error.code, `${fileName}: ${error.message}`, { cause: error })
        : error;
    }
  }
}
