import { InputError, sum } from "@ai4anim/math";
import type { Creature } from "../anatomy/creature.js";
import { findCreature } from "../anatomy/find-creature.js";
import { isBeast } from "../anatomy/person.js";
import { best } from "../anatomy/tree.js";
import { bodyFromImport } from "../body/body-from-import.js";
import { type CaptureSpace, nameOfUnit, toStandardSpace } from "../capture/capture-space.js";
import { selectJoints } from "../edit-motion.js";
import { findRig } from "../rig/recognise-rig.js";
import type { RigFile } from "../rig/rig-file.js";
import type { ParsedMotionFile } from "./motion-file.js";
import { clipsOrRest, recogniseFile } from "./standardize.js";

const SHAPED_AS_PERSON =
  "Its shape is a person's, but not its names, so it keeps its own skeleton. For a person's gaits, name its head, hands and feet under \"joints\" in a rig file.";

/** What {@link recogniseCreature} found. */
export interface CreatureRecognition {
  /** In metres. */
  readonly creature: Creature;
  /** Clips need `toStandardSpace` with this before `toCreature`. */
  readonly space: CaptureSpace;
  /** The file with the largest mesh, if any has one. */
  readonly skinned?: ParsedMotionFile;
}

/**
 * The creature in files of one skeleton, or nothing for a person. Read them with their meshes and End Sites. A file that
 * states its unit is trusted, since a creature can be any size. Throws if there are no legs.
 */
export function recogniseCreature(
  files: readonly ParsedMotionFile[],
  override: RigFile = {},
): CreatureRecognition | undefined {
  const vertices = ({ imported }: ParsedMotionFile): number =>
    sum(imported?.meshes.map((mesh) => mesh.positions.length) ?? []);
  const main = best(files, vertices) ?? files[0];
  const guess = recogniseFile(main, override);
  const { metresPerUnit = 1, up = "+y" } = override;
  const space = main.isInMetres ? { metresPerUnit, unitName: nameOfUnit(metresPerUnit), up } : guess.space;
  const shared = main.skeleton.hierarchy.names.filter((name) =>
    files.every((file) => file.skeleton.hierarchy.has(name)),
  );
  const clips = [main, ...files.filter((file) => file !== main)]
    .flatMap((file) => clipsOrRest(file))
    .map((clip) => toStandardSpace(selectJoints(clip, shared), space));
  const inFile = selectJoints(clipsOrRest(main)[0], shared).skeleton;
  const body = main.imported && metresPerUnit === 1 ? bodyFromImport(main.imported, inFile) : undefined;
  const couldBePerson = guess.rig !== undefined && !override.creature;
  try {
    const creature = findCreature(clips, { body, rig: override.creature });
    const { legs, tail } = creature.anatomy;
    const looksHuman = legs[0].chain.length === 3 && tail.length === 0 && !override.creature;
    const skinned = vertices(main) > 0 ? main : undefined;
    const isPerson = couldBePerson || (looksHuman && findRig(clips[0], { byShape: true }) !== undefined);
    if (!isPerson || isBeast(creature)) return { creature, space, skinned };
    // Bare capture of a person is better served by a rig file, and a modelled figure by its own skeleton.
    if (couldBePerson || !skinned) return undefined;
    return { creature: { ...creature, doubts: [...creature.doubts, SHAPED_AS_PERSON] }, space, skinned };
  } catch (error) {
    if (couldBePerson && error instanceof InputError) return undefined;
    throw error;
  }
}
