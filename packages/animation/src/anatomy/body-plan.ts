import { type Anatomy, chainLength, InputError, mean } from "@ai4anim/math";
import type { Motion } from "../motion.js";
import { anatomicalHierarchy, withLimbsAttached } from "../rig/deform-hierarchy.js";
import { type HumanoidRig, SIDES } from "../rig/humanoid-rig.js";
import { findRig, recogniseRig } from "../rig/recognise-rig.js";
import type { RigFile } from "../rig/rig-file.js";
import type { Creature } from "./creature.js";
import { findCreature } from "./find-creature.js";
import { isBeast, isPlainlyPerson } from "./person.js";

/** A body's root and legs on a clip's own joints, for editing that clip as it is. */
export interface BodyPlan extends Pick<Anatomy, "root" | "legs" | "legLength"> {
  /** As the body connects the joints, which need not be as the file does. */
  readonly parents: readonly number[];
}

/** Of a person or any legged creature; nothing for what has no legs. The clip must have +Y up. */
export function findBodyPlan(motion: Motion, override: RigFile = {}): BodyPlan | undefined {
  const rig = override.joints ? recogniseRig(motion, override, { byShape: true }) : findRig(motion, { byShape: true });
  const creature = isPlainlyPerson(motion.hierarchy, rig, override) ? undefined : creatureOf(motion, override);
  if (creature && (!rig || override.creature || isBeast(creature))) return planOfCreature(motion, creature);
  return rig && planOfPerson(motion, rig);
}

/** Only what a rig file calls a creature must be one. */
function creatureOf(motion: Motion, { creature: rig }: RigFile): Creature | undefined {
  try {
    return findCreature([motion], { rig });
  } catch (error) {
    if (rig || !(error instanceof InputError)) throw error;
    return undefined;
  }
}

function planOfPerson({ skeleton }: Motion, rig: HumanoidRig): BodyPlan {
  const parents = [...withLimbsAttached(anatomicalHierarchy(skeleton), rig).parents];
  const legs = SIDES.map((side) => {
    const [hip, knee, ankle] = [rig[`${side}UpperLeg`], rig[`${side}LowerLeg`], rig[`${side}Foot`]];
    // Twist joints between them then hang beside the leg.
    [parents[knee], parents[ankle]] = [hip, knee];
    return { chain: [hip, knee, ankle], soles: [ankle, rig[`${side}Toes`] ?? []].flat() };
  });
  const across = (["UpperLeg", "UpperArm"] as const).map((part) => [rig[`left${part}`], rig[`right${part}`]] as const);
  const legLength = mean(legs.map(({ chain }) => chainLength(skeleton.rest, chain)));
  return { parents, legs, legLength, root: { center: [rig.hips], across } };
}

function planOfCreature({ hierarchy }: Motion, { skeleton, anatomy: { legs, root, legLength } }: Creature): BodyPlan {
  const own = hierarchy.indicesOf(skeleton.hierarchy.names);
  const parents = [...hierarchy.parents];
  for (const [joint, parent] of skeleton.hierarchy.parents.entries())
    if (parent >= 0) parents[own[joint]] = own[parent];
  const toOwn = (joints: readonly number[]): number[] => joints.map((joint) => own[joint]);
  return {
    parents,
    legLength,
    legs: legs.map(({ chain, soles }) => ({ chain: toOwn(chain), soles: toOwn(soles) })),
    root: { center: toOwn(root.center), across: root.across.map(([left, right]) => [own[left], own[right]]) },
  };
}
