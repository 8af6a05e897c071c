import { createPathPoint } from "@ai4anim/controller/internal";
import { wrapAngle } from "@ai4anim/math";
import type { Variation, VariationReader } from "./variation.js";

/** What a body is about to do. Speeds are in leg lengths per second. */
export interface Situation {
  readonly speed: number;
  /** The angle between travel and heading, from 0 to π. */
  readonly bearing: number;
  readonly speedNow: number;
  /** The change of speed, and the size of the turn in radians. */
  readonly gain: number;
  readonly turn: number;
}

/** Upper ends: standing, strolling, walking, jogging; anything faster is running. */
export const [STANDING_SPEED, STROLLING_SPEED, WALKING_SPEED, JOGGING_SPEED] = [0.2, 0.92, 2.2, 3.35];
/** Seconds ahead that a situation looks. */
const OUTLOOK = 0.6;

export function situationOf(reader: VariationReader, variation: Variation, legLength: number): Situation {
  const [now, soon, later] = [0, OUTLOOK / 2, OUTLOOK].map((seconds) => {
    const point = createPathPoint();
    reader.rootAt(point, variation, seconds);
    return point;
  });
  const speedOf = ({ vx, vz }: typeof now): number => Math.sqrt(vx * vx + vz * vz) / legLength;
  return {
    speed: speedOf(soon),
    bearing: Math.abs(wrapAngle(Math.atan2(soon.vx, soon.vz) - soon.yaw)),
    speedNow: speedOf(now),
    gain: speedOf(later) - speedOf(now),
    turn: Math.abs(later.yaw - now.yaw),
  };
}

/** From 0 for straight ahead to 4 for straight back. */
export function directionOf({ speed, bearing }: Situation): number {
  return speed < STANDING_SPEED ? 0 : Math.round(bearing / (Math.PI / 4));
}

/** One number for like situations: the gait, and whether the body is about to speed up, slow down or turn. */
export function kindOf(situation: Situation): number {
  const { speed, gain, turn } = situation;
  const band = [STANDING_SPEED, STROLLING_SPEED, WALKING_SPEED, JOGGING_SPEED].filter((top) => speed > top).length;
  const pace = Math.abs(gain) < 0.45 ? 0 : gain > 0 ? 1 : 2;
  return ((band * 5 + directionOf(situation)) * 3 + pace) * 2 + Number(turn > 0.5);
}

export const SITUATION_KINDS = 150;

/** Whether the body is all but still, and about to move. */
export function isSettingOff({ speedNow, gain }: Situation): boolean {
  return speedNow < 0.4 && gain > 0.3;
}
