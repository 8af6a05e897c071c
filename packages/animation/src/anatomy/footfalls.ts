import { indices, vec3At } from "@ai4anim/math";
import { findFloor, floorHeightAt } from "../capture/floor.js";
import { selectJoints, transformMotion } from "../edit-motion.js";
import type { MarkedSensor } from "../modules/contact.js";
import { Motion } from "../motion.js";
import { type HumanoidRig, legLength, SIDES } from "../rig/humanoid-rig.js";
import { type Footed, findContacts } from "./contacts.js";
import { type Creature, shiftPose, toCreature } from "./creature.js";
import { heightOf } from "./tree.js";

/** A person's leg in metres, which is the size that floors are fitted at. */
const USUAL_LEG = 0.865;

/** The contacts of a creature's soles, for a clip of its file. An added tip is shown by the joint that it hangs from. */
export function creatureFootfalls(motion: Motion, creature: Creature): MarkedSensor[] {
  const sensors = markSoles(toCreature(new Motion({ ...motion }), creature), creature.anatomy);
  return sensors.map((sensor) => ({
    ...sensor,
    joint: creature.tips.find(({ name }) => name === sensor.joint)?.parent ?? sensor.joint,
  }));
}

/** The contacts of a humanoid's ankles and toes, wherever the clip's floor is. */
export function humanoidFootfalls(motion: Motion, rig: HumanoidRig): MarkedSensor[] {
  const feet = SIDES.map((side) => [rig[`${side}Foot`], rig[`${side}Toes`] ?? []].flat());
  const scale = USUAL_LEG / legLength(motion.frame(0), rig);
  const source = new Motion({ ...motion, ...motion.skeleton });
  const clip = transformMotion(selectJoints(source, [rig.hips, ...feet.flat()]), {
    scale: Number.isFinite(scale) ? scale : 1,
  });
  const legs = feet.map((foot) => ({ soles: foot.map((joint) => 1 + feet.flat().indexOf(joint)) }));
  const { rest } = clip.skeleton;
  const [ankle, toes = ankle] = legs[0].soles;
  const [restFloor, instep] = [heightOf(rest, toes), heightOf(rest, ankle) - heightOf(rest, toes)];
  for (const { soles } of legs) {
    rest.positions[3 * soles[0] + 1] = instep >= 0 && instep < 0.2 * USUAL_LEG ? instep : 0.07 * USUAL_LEG;
    rest.positions[3 * soles[soles.length - 1] + 1] = 0;
  }
  const soles = legs.flatMap((leg) => leg.soles).map((joint) => ({ joint, height: heightOf(rest, joint) }));
  const floor = findFloor(clip, soles);
  // A skeleton that stands at the origin shows that a clip far above it is in the air.
  const isInAir = Math.abs(restFloor) < 0.15 * USUAL_LEG && floor.height - restFloor > 0.2 * USUAL_LEG;
  for (const pose of indices(clip.frameCount).map((frame) => clip.frame(frame)))
    shiftPose(pose, [0, isInAir ? -restFloor : -floorHeightAt(floor, vec3At(pose.positions, 0)), 0]);
  return markSoles(clip, { legs, legLength: USUAL_LEG });
}

function markSoles(clip: Motion, anatomy: Footed): MarkedSensor[] {
  const contacts = findContacts(clip, anatomy);
  const soles = anatomy.legs.flatMap((leg) => leg.soles);
  return soles.map((sole, i) => ({
    joint: clip.hierarchy.names[sole],
    frames: contacts.filter((_, at) => at % soles.length === i),
  }));
}
