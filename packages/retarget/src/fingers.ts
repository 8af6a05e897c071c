import { anatomicalHierarchy, SIDES } from "@ai4anim/animation/internal";
import {
  boneVector,
  clonePose,
  compose,
  DEGREE,
  FORWARD,
  inverted,
  type Pose,
  quatAt,
  quatFromAngleAxis,
  quatFromTo,
  rotated,
  turnJoint,
} from "@ai4anim/math";
import { turnFromTPose } from "./calibration.js";
import { findDigits } from "./digits.js";
import { type Character, type Performer, stanceOf } from "./humanoids.js";
import type { Link } from "./transfer.js";

const CURL = 22 * DEGREE;
const PHALANGES = 3;

/** Points each bone of a finger as the performer's does. A finger that the performer lacks follows its neighbour. */
export function linkFingers(performer: Performer, character: Character): Map<number, Link> {
  const { stance, rig } = character;
  const [pose, hierarchy] = [stanceOf(performer), anatomicalHierarchy(performer.skeleton)];
  const links = new Map<number, Link>();
  for (const side of SIDES) {
    if (rig[`${side}Hand`] === rig[`${side}LowerArm`]) continue;
    const theirs = findDigits(hierarchy, pose, performer, side);
    // Capture of the body alone has a stub for all fingers, which holds no more than noise.
    if (theirs.length < 3 && theirs.every(({ joints }) => joints.length < PHALANGES)) continue;
    const hands = compose(
      turnFromTPose(pose, performer, `${side}Hand`),
      inverted(turnFromTPose(stance, character, `${side}Hand`)),
    );
    for (const { place, joints } of findDigits(character.anatomy, stance, character, side)) {
      const [sources = []] = theirs
        .filter((digit) => (digit.place === 0) === (place === 0))
        .sort((a, b) => Math.abs(a.place - place) - Math.abs(b.place - place))
        .map((digit) => digit.joints);
      // From the character's stance to the performer's, in which a finger may be curled or spread otherwise.
      let turn = hands;
      for (let i = 0; i < Math.min(PHALANGES, joints.length, sources.length); i++) {
        if (i + 1 < Math.min(joints.length, sources.length)) {
          const ours = rotated(boneVector(stance, joints[i], joints[i + 1]), turn);
          turn = compose(quatFromTo(ours, boneVector(pose, sources[i], sources[i + 1])), turn);
        }
        links.set(joints[i], {
          source: sources[i],
          offset: compose(inverted(quatAt(pose.rotations, sources[i])), turn),
        });
      }
    }
  }
  return links;
}

/** The stance with its idle fingers loosely curled. Characters are modelled with flat hands, which look stiff on a moving body. */
export function relaxFingers(character: Character, isIdle: (knuckle: number) => boolean): Pose {
  const { stance, anatomy } = character;
  const pose = clonePose(stance);
  for (const side of SIDES) {
    const forward = rotated(FORWARD, turnFromTPose(stance, character, `${side}Hand`));
    const curl = quatFromAngleAxis(side === "left" ? -CURL : CURL, forward);
    for (const { place, joints } of findDigits(anatomy, stance, character, side))
      if (place > 0 && isIdle(joints[0])) for (const joint of joints) turnJoint(pose, anatomy.parents, joint, curl);
  }
  return pose;
}
