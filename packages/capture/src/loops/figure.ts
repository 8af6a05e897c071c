import type { Skeleton } from "@ai4anim/animation";
import { heightOf } from "@ai4anim/animation/internal";
import { type Anatomy, type LegAnatomy, mean, type Pose } from "@ai4anim/math";

/** A training skeleton, and what its parts are. */
export interface Figure {
  readonly skeleton: Skeleton;
  readonly anatomy: Anatomy;
}

/** A point or a velocity on the ground. */
export type Ground = [x: number, z: number];

/** The joint that stays put while a foot rolls off the ground. */
export function toeOf({ soles }: LegAnatomy): number {
  return soles[soles.length - 1];
}

export function groundOf({ positions }: Pose, joint: number): Ground {
  return [positions[3 * joint], positions[3 * joint + 2]];
}

/** How far the lowest of a leg's soles is above where it is when planted. */
export function clearanceOf(pose: Pose, { soles }: LegAnatomy, rest: Pose): number {
  return Math.min(...soles.map((sole) => heightOf(pose, sole) - heightOf(rest, sole)));
}

/** How far the feet stand from the middle of the body, on average. */
export function footRadius({ skeleton, anatomy }: Figure): number {
  return mean(anatomy.legs.map((leg) => Math.hypot(...groundOf(skeleton.rest, toeOf(leg)))));
}

/** Turned about +Y. */
export function turnedGround([x, z]: Ground, yaw: number): Ground {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return [cos * x + sin * z, cos * z - sin * x];
}

/** The velocity of a point of a body that moves and turns. */
export function velocityAt([x, z]: Ground, velocity: Ground, turnRate: number): Ground {
  return [velocity[0] + turnRate * z, velocity[1] - turnRate * x];
}

export function fraction(value: number): number {
  return value - Math.floor(value);
}

/** A table's value at a share (0 to 1) of the way through it. */
export function valueAt(table: readonly number[], share: number): number {
  const at = Math.min(table.length - 2, Math.floor(share * (table.length - 1)));
  return table[at] + (table[at + 1] - table[at]) * (share * (table.length - 1) - at);
}
