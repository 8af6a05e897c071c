import { branchOf, chainLength } from "@ai4anim/math";
import type { Hierarchy } from "../hierarchy.js";
import type { HumanoidRig } from "../rig/humanoid-rig.js";
import type { RigFile } from "../rig/rig-file.js";
import type { Creature } from "./creature.js";

/** A quick test, from the tree alone: a person has no more than legs and a spine on the hips, or is named in a rig file. */
export function isPlainlyPerson({ parents }: Hierarchy, rig: HumanoidRig | undefined, override: RigFile): boolean {
  if (!rig || override.creature) return false;
  const known = [rig.head, rig.leftFoot, rig.rightFoot];
  const isExtra = (branch: number[]): boolean => branch.length > 2 && !known.some((end) => branch.includes(end));
  const hasExtra = parents.some(
    (parent, joint) => [rig.hips, rig.spine].includes(parent) && isExtra(branchOf(parents, joint)),
  );
  return override.joints !== undefined || !hasExtra;
}

/** Whether a skeleton whose names pass for a person's would lose its nature on a person's skeleton. */
export function isBeast({ skeleton, anatomy: { legs, tail, legLength } }: Creature): boolean {
  const hasHocks = legs[0].chain.length > 3;
  return legs.length > 2 || chainLength(skeleton.rest, tail) > (hasHocks ? 0.3 : 1.5) * legLength;
}
