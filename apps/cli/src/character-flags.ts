import { InputError } from "@ai4anim/math";
import type { CharacterWithBody } from "@ai4anim/retarget";
import type { LoadCharacterOptions } from "@ai4anim/retarget/node";
import type { Command } from "commander";
import { type ReadingFlags, readingOptions } from "./reading-flags.js";

export interface CharacterFlags extends ReadingFlags {
  character?: string;
  characterRig?: string;
}

export function addCharacterFlags(command: Command): Command {
  return command
    .option(
      "--character <file>",
      "a GLB, glTF, VRM or FBX humanoid to put the motion on, or the creature that a model was trained on",
    )
    .option("--character-rig <file>", "a rig file for it (default: NAME.rig.json beside it or in the working folder)");
}

/** A character that is not recognised gets a rig file to fill in, in the working folder. */
export function characterOptions(flags: CharacterFlags): (LoadCharacterOptions & { path: string }) | undefined {
  const { character: path, characterRig: rig } = flags;
  if (path === undefined && rig !== undefined) throw new InputError("wrong-call", "--character-rig needs --character.");
  return path === undefined ? undefined : { ...readingOptions(flags), path, rig, templateFolder: "." };
}

export async function characterOf(flags: CharacterFlags): Promise<CharacterWithBody | undefined> {
  const options = characterOptions(flags);
  return options && (await import("@ai4anim/retarget/node")).loadCharacter(options.path, options);
}
