import type { Side } from "@ai4anim/animation/internal";
import {
  between,
  boneVector,
  FORWARD,
  flat,
  LEFT,
  type Pose,
  quatLook,
  type ReadonlyVec3,
  rotated,
  UP,
  unrotated,
  type Vec3,
  v3,
  vec3,
} from "@ai4anim/math";
import { type Calibration, turnFromTPose } from "./calibration.js";

/**
 * A foot of another length lifts its heel by another amount. This is the shift of the ankle that keeps the ball where
 * the performer's stays while the heel rises. It is zero for a flat foot and for one on its heel.
 * `foot` runs from the ankle to the ball of the other foot, when that stands flat and points along +Z.
 */
export function footRollOffset(
  from: Pose,
  calibration: Calibration,
  side: Side,
  scale: number,
  foot: ReadonlyVec3,
): Vec3 {
  const toes = calibration.rig[`${side}Toes`];
  const turn = turnFromTPose(from, calibration, `${side}Foot`);
  if (toes === undefined || rotated(FORWARD, turn)[1] > 0) return v3();
  const theirFoot = unrotated(boneVector(from, calibration.rig[`${side}Foot`], toes), turn);
  const difference = between(foot, vec3.scale(v3(), theirFoot, scale));
  const level = quatLook(vec3.cross(v3(), flat(rotated(LEFT, turn)), UP));
  return between(rotated(difference, level), rotated(difference, turn));
}
