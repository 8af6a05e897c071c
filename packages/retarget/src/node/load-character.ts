import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, extname, join, resolve } from "node:path";
import { characterFromImport, parseRigFile, RigError } from "@ai4anim/animation";
import { jointsOfNodes } from "@ai4anim/animation/internal";
import { type DiskOptions, fileOnDisk, readText } from "@ai4anim/animation/node";
import { type ImportedFile, importFile } from "@ai4anim/import";
import { InputError, messageOf } from "@ai4anim/math";
import { type CharacterWithBody, importCharacter } from "../character-from-import.js";

/** Settings for {@link loadCharacter}. */
export interface LoadCharacterOptions extends DiskOptions {
  /** A rig file's path. Default: `hero.rig.json` for `hero.glb`, beside it or in the working folder, if there is one. */
  rig?: string;
  /** Where to write a rig file to fill in, if the character is not recognised and has none. Default: nowhere. */
  templateFolder?: string;
}

const rigNameOf = (path: string): string => `${basename(path, extname(path))}.rig.json`;

/** The rig file that `loadCharacter` uses. */
export function findCharacterRig(path: string, rig?: string): string | undefined {
  return rig ?? [join(path, "..", rigNameOf(path)), rigNameOf(path)].find(existsSync);
}

/** Reads a GLB, glTF or FBX character, ready for a `HumanoidRetargeter`. */
export async function loadCharacter(path: string, options: LoadCharacterOptions = {}): Promise<CharacterWithBody> {
  const { read, siblings } = fileOnDisk(path, options);
  const file = await importFile(await read(), { fileName: path, siblings, limits: options.limits });
  const rigPath = findCharacterRig(path, options.rig);
  const rig = rigPath === undefined ? undefined : parseRigFile(await readText(rigPath), rigPath);
  try {
    return importCharacter(file, rig);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const subject = rigPath === undefined ? path : `${path}, with ${rigPath}`;
    if (!(error instanceof RigError) || options.templateFolder === undefined)
      throw new InputError(error.code, `${subject}: ${error.message}`, { cause: error });
    const remedy = rigPath
      ? "Correct that rig file."
      : await writeTemplate(resolve(options.templateFolder, rigNameOf(path)), error, file);
    throw new InputError(error.code, `${subject}: it is not recognised as a humanoid: ${error.reason}. ${remedy}`, {
      cause: error,
    });
  }
}

async function writeTemplate(path: string, { joints }: RigError, file: ImportedFile): Promise<string> {
  const { hierarchy } = characterFromImport(file).skeleton;
  const choices = jointsOfNodes(file, hierarchy).flatMap((joint, node) =>
    joint >= 0 && file.nodes[node].kind === "joint" ? hierarchy.names[joint] : [],
  );
  try {
    await writeFile(path, `${JSON.stringify({ version: 1, joints, choices }, undefined, 2)}\n`, { flag: "wx" });
    return `If it is one, fill in the joints in ${path}, and run this again.`;
  } catch (error) {
    return `A rig file to fill in could not be written: ${messageOf(error)}`;
  }
}
