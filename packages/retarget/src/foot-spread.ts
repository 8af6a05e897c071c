import { boneVector, type Pose, unrotated, vec3 } from "@ai4anim/math";
import { turnFromTPose } from "./calibration.js";
import type { Character, Performer } from "./humanoids.js";

/** The share of its extra length by which a longer foot stands further out, so that toes that are turned in do not meet. */
const TOE_ROOM = 0.25;
/** Hips that are narrower by up to this share of the leg on each side leave the feet alone, which might otherwise cross. */
const NARROWER = 0.025;

/** How much further out than the performer's each foot stands. `ball` is how far the character's is ahead of its ankle. */
export function footSpread(performer: Performer, character: Character, scale: number, ball: number): number {
  const { rest } = performer.skeleton;
  const { leftFoot, leftToes } = performer.rig;
  const width = (pose: Pose, { rig }: Performer): number =>
    vec3.length(boneVector(pose, rig.leftUpperLeg, rig.rightUpperLeg));
  const wider = (width(character.stance, character) - scale * width(rest, performer)) / 2;
  const longer =
    leftToes === undefined
      ? 0
      : ball - scale * unrotated(boneVector(rest, leftFoot, leftToes), turnFromTPose(rest, performer, "leftFoot"))[2];
  return Math.max(wider, Math.min(0, wider + NARROWER * character.legLength)) + TOE_ROOM * Math.max(0, longer);
}
