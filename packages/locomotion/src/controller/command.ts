import { clamp, lerp, type ReadonlyVec3, unknownNameError, type Vec3, v3, wrapAngle, ZERO } from "@ai4anim/math";
import type { ModelDescription } from "../model/description.js";
import type { Route } from "../route.js";

/** What the character is told to do, in world space. Anything that is not a finite number counts as not given. */
export interface Command {
  /** (x, z) in m/s. Default: stand. It is limited to the speeds that the model has seen. */
  velocity?: ArrayLike<number>;
  /** An (x, z) direction to look along. Default: along the velocity, or unchanged when standing. */
  facing?: ArrayLike<number>;
  /** Default: the model's first style. */
  style?: string;
  /** Walks along it and stops at its end, in place of `velocity`. */
  route?: Route;
  /** A point (x, y, z) to turn the head to, as far as a neck allows. */
  lookAt?: ArrayLike<number>;
}

/** A command that is safe to act on. */
export interface Goal {
  readonly velocity: Vec3;
  readonly yaw: number | undefined;
  readonly style: number;
  /** Added to the root's velocity, unseen by the network. */
  readonly drift: ReadonlyVec3;
}

/** Slower commands than this, in m/s, mean standing. */
export const LEAST_SPEED = 0.05;

/** A copy that later changes to the caller's arrays do not reach. Throws for an unknown style. */
export function copyCommand({ velocity, facing, lookAt, style, route }: Command, styles: readonly string[]): Command {
  if (!styles.includes(style ?? styles[0])) throw unknownNameError("style", `${style}`, styles);
  return {
    velocity: velocity && [velocity[0], velocity[1]],
    facing: facing && [facing[0], facing[1]],
    lookAt: lookAt && [lookAt[0], lookAt[1], lookAt[2]],
    style,
    route,
  };
}

/** Makes every number safe. */
export function toGoal(command: Command, { styles, topSpeeds }: ModelDescription, drift: ReadonlyVec3 = ZERO): Goal {
  const style = styles.indexOf(command.style ?? styles[0]);
  const travel = toPolar(command.velocity);
  const facing = toPolar(command.facing);
  const moves = travel.size >= LEAST_SPEED;
  const yaw = facing.size > 0 ? facing.yaw : moves ? travel.yaw : undefined;
  const speed = moves ? clamp(travel.size, 0, topSpeedTowards(topSpeeds, travel.yaw - (yaw ?? 0))) : 0;
  return { velocity: v3(speed * Math.sin(travel.yaw), 0, speed * Math.cos(travel.yaw)), yaw, style, drift };
}

function toPolar(vector: ArrayLike<number> | undefined): { size: number; yaw: number } {
  const x = vector?.[0] ?? 0;
  const z = vector?.[1] ?? 0;
  return Number.isFinite(x) && Number.isFinite(z)
    ? { size: Math.sqrt(x * x + z * z), yaw: Math.atan2(x, z) }
    : { size: 0, yaw: 0 };
}

function topSpeedTowards(topSpeeds: readonly number[], bearing: number): number {
  const sector = (wrapAngle(bearing) / (2 * Math.PI) + 1) * topSpeeds.length;
  const at = (index: number): number => topSpeeds[index % topSpeeds.length];
  return lerp(at(Math.floor(sector)), at(Math.ceil(sector)), sector % 1);
}
