import type { Pose } from "@ai4anim/math";
import type { Creature } from "../anatomy/creature.js";
import { tryCreature } from "../anatomy/find-creature.js";
import { creatureFootfalls, humanoidFootfalls } from "../anatomy/footfalls.js";
import type { Motion } from "../motion.js";
import { rootJointsOf } from "../rig/humanoid-rig.js";
import { findRig } from "../rig/recognise-rig.js";
import { ContactModule } from "./contact.js";
import { GuidanceModule } from "./guidance.js";
import { MirrorModule } from "./mirror.js";
import type { ModuleFactory } from "./module.js";
import { MotionModule } from "./motion.js";
import { RootModule, type RootOptions } from "./root.js";
import { TrackingModule } from "./tracking.js";

/**
 * Attaches every module that can be set up from the skeleton alone. A humanoid gets them all, and any other creature with
 * legs all but tracking. Contacts are those of `findContacts`. The clip must have +Y up. Its mirror goes by
 * `symmetricPose`, or else by the rest pose. Pass the `creature` that was found in all takes of the file, if you have it.
 */
export function addStandardModules(
  motion: Motion,
  options: { symmetricPose?: Pose; creature?: Creature } = {},
): Motion {
  const named = findRig(motion);
  const creature = named ? undefined : (options.creature ?? tryCreature([motion]));
  const shaped = named ?? findRig(motion, { byShape: true });
  // A guess from the shape must stand on the creature's own legs.
  const feet = creature?.anatomy.legs.map(({ chain }) => chain.map((at) => creature.skeleton.hierarchy.names[at]));
  const isBelied =
    shaped && feet && !(feet.length === 2 && feet.flat().includes(motion.hierarchy.names[shaped.leftFoot]));
  const rig = isBelied ? undefined : shaped;
  const root = rig ? rootJointsOf(rig) : creature && rootOptionsOf(creature);
  const sensors = rig ? humanoidFootfalls(motion, rig) : creature && creatureFootfalls(motion, creature);
  const { symmetricPose = motion.skeleton.rest } = options;
  const factories: (ModuleFactory | undefined)[] = [
    (clip) => new MotionModule(clip),
    (clip) => new MirrorModule(clip, { symmetricPose }),
    root && ((clip) => new RootModule(clip, root)),
    root && ((clip) => new GuidanceModule(clip)),
    sensors && ((clip) => new ContactModule(clip, { sensors })),
    rig && ((clip) => new TrackingModule(clip, { head: rig.head, leftWrist: rig.leftHand, rightWrist: rig.rightHand })),
  ];
  return motion.addModules(...factories.filter((factory) => factory !== undefined));
}

function rootOptionsOf({ skeleton, anatomy: { root, look } }: Creature): RootOptions {
  const { names } = skeleton.hierarchy;
  const [leftShoulder, rightShoulder] = root.across[0].map((joint) => names[joint]);
  const [leftHip, rightHip] = root.across[root.across.length - 1].map((joint) => names[joint]);
  return { hip: names[0], neck: names[look[0] ?? 0], leftHip, rightHip, leftShoulder, rightShoulder };
}
