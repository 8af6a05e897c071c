import type { Motion, RigFile } from "@ai4anim/animation";
import { clipsOrRest, type MotionFile, readMotionFile, recogniseFile, toMetres } from "@ai4anim/animation/node";
import { fileStem } from "@ai4anim/import/internal";
import { unknownNameError } from "@ai4anim/math";
import type { ConversionSettings } from "./options.js";

/** An input in metres with +Y up. */
export interface Input {
  readonly file: MotionFile;
  /** All its takes, or its rest pose if it has none. */
  readonly clips: readonly Motion[];
  /** The indices of those that are wanted. */
  readonly chosen: readonly number[];
}

export async function readInput(
  input: string,
  settings: ConversionSettings,
  needs: { meshes: boolean; rig?: RigFile },
  warn: (message: string) => void,
): Promise<Input> {
  const { scale, bones, take } = settings;
  // With a bone list, all nodes are read and chosen from last, so that the rig is still recognised.
  const read = await readMotionFile(input, { ...settings, nodes: bones ? "all" : "skeleton", meshes: needs.meshes });
  const file = scale === undefined ? guessUnits(read, warn, needs.rig) : read;
  const clips = clipsOrRest(file, fileStem(input));
  const names = clips.map(({ name }) => name);
  const wanted = [take ?? []].flat();
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) throw unknownNameError("take", unknown, names);
  return {
    file,
    clips,
    chosen: wanted.length > 0 ? [...new Set(wanted)].map((name) => names.indexOf(name)) : [...names.keys()],
  };
}

function guessUnits(file: MotionFile, warn: (message: string) => void, override?: RigFile): MotionFile {
  if (file.isInMetres) return file;
  const { rig, space } = recogniseFile(file, override);
  if (!rig)
    warn(
      `a BVH states no unit, and this is no known rig, so it is taken to be in ${space.unitName}. Give a scale if that is wrong.`,
    );
  return toMetres(file, space);
}
