import { SIDES } from "@ai4anim/animation/internal";
import {
  boneVector,
  clonePose,
  DEGREE,
  FORWARD,
  type Pose,
  quatFromAngleAxis,
  rotated,
  turnJoint,
  unit,
  vec3,
} from "@ai4anim/math";
import { turnFromTPose } from "./calibration.js";
import type { Character } from "./humanoids.js";

const CURL = 22 * DEGREE;
/** A digit that starts further forward than this from the hand's axis is the thumb. */
const THUMB_ANGLE = 28 * DEGREE;
/** Joints nearer to the wrist than this share of their finger's reach are in the palm. */
const PALM = 0.35;

/** The stance with its fingers loosely curled. Characters are modelled with flat hands, which look stiff on a moving body. */
export function relaxFingers(character: Character): Pose {
  const { stance, anatomy, rig } = character;
  const pose = clonePose(stance);
  for (const side of SIDES) {
    const hand = rig[`${side}Hand`];
    const forward = rotated(FORWARD, turnFromTPose(stance, character, `${side}Hand`));
    const reach = (joint: number): number => vec3.length(boneVector(stance, hand, joint));
    for (const first of anatomy.childrenOf(hand)) {
      const finger = anatomy.parentFirst.filter(
        (joint) => joint === first || anatomy.ancestorsOf(joint).includes(first),
      );
      const tip = finger[finger.length - 1];
      const isThumb =
        vec3.dot(unit(boneVector(stance, hand, tip)), forward) > Math.sin(THUMB_ANGLE) ||
        /thumb/i.test(anatomy.names[first]);
      // A lone joint on the hand holds a prop.
      for (const joint of isThumb || finger.length < 2 ? [] : finger)
        if (reach(joint) > PALM * reach(tip))
          turnJoint(pose, anatomy.parents, joint, quatFromAngleAxis(side === "left" ? -CURL : CURL, forward));
    }
  }
  return pose;
}
