import type { Motion } from "@ai4anim/animation";
import { centroid, shiftPose } from "@ai4anim/animation/internal";
import {
  boneVector,
  DEGREE,
  indices,
  mean,
  type Pose,
  quatFromYaw,
  turnBranch,
  turnedByYaw,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { clearanceOf, type Figure, footRadius, fraction, type Ground } from "./figure.js";
import { readFootfalls, type Travel } from "./footfalls.js";
import { meanPosture, type Posture, postureOf } from "./postures.js";
import { closeStride, PHASES, type Stride } from "./strides.js";
import type { TakeName } from "./take-names.js";

/** One stride of a way of going, as a closed loop. */
export interface Gait extends Travel {
  /** In seconds. */
  readonly period: number;
  /** Of the body; in a turn on the spot, of the feet. */
  readonly speed: number;
  /** Which way it goes, in eighths of a turn from straight ahead to the left, or which way it turns on the spot. */
  readonly way: number | "left" | "right";
  /** One for each phase, and their mean. */
  readonly postures: readonly Posture[];
  readonly usual: Posture;
  /** For each leg, the furthest that its foot gets from its hip. */
  readonly spans: readonly number[];
}

/** A stride that turns by more than this shows no straight gait. */
const STRAIGHT = 25 * DEGREE;
/** Between these, a body that is said to go ahead is turned from its way, as behind a rifle or a shield. */
const [LEAST_BLADED, MOST_BLADED] = [20 * DEGREE, 65 * DEGREE];

/** The gait that a stride of a clip shows, or why it shows none. */
export function readGait(motion: Motion, stride: Stride, figure: Figure, name: TakeName): Gait | string {
  const { skeleton, anatomy } = figure;
  const { poses, turn } = closeStride(motion, stride, figure);
  const period = (stride.last - stride.first) / motion.framerate;
  const hips = mean(poses.map((pose) => centroid(pose, anatomy.root.center)[1]));
  if (hips < 0.35 * centroid(skeleton.rest, anatomy.root.center)[1]) return "it is not on its feet";
  const travel = readTravel(poses, period, figure, name);
  if (typeof travel === "string") return travel;
  const { velocity, turnRate } = travel;
  if (turnRate === 0 && Math.abs(turn) > STRAIGHT)
    return "it goes round a bend, and bends are made from straight gaits";
  const eighths = (Math.round(Math.atan2(...velocity) / (Math.PI / 4)) + 8) % 8;
  // The takes of a pack do not always agree on where the floor is.
  const floor = mean(
    anatomy.legs.map((leg) => Math.min(...poses.map((pose) => clearanceOf(pose, leg, skeleton.rest)))),
  );
  for (const pose of poses) shiftPose(pose, [0, -floor, 0]);
  const postures = poses.map((pose) => postureOf(pose, figure));
  return {
    ...travel,
    period,
    speed: Math.hypot(...velocity, turnRate * footRadius(figure)),
    way: turnRate === 0 ? eighths : turnRate > 0 ? "left" : "right",
    postures,
    usual: meanPosture(postures),
    spans: anatomy.legs.map(({ chain }) =>
      Math.max(...poses.map((pose) => vec3.length(boneVector(pose, chain[0], chain[chain.length - 1])))),
    ),
  };
}

/** Where a loop that is named as going ahead has its body turned, this turns the poses so that it does go ahead. */
function readTravel(poses: readonly Pose[], period: number, figure: Figure, name: TakeName): Travel | string {
  const travel = readFootfalls(poses, period, figure, name);
  if (typeof travel === "string" || !name.isAhead) return travel;
  const bearing = Math.atan2(...travel.velocity);
  if (Math.abs(bearing) < LEAST_BLADED || Math.abs(bearing) > MOST_BLADED) return travel;
  const joints = indices(figure.skeleton.hierarchy.count);
  for (const pose of poses)
    turnBranch(pose, joints, quatFromYaw(-bearing), turnedByYaw(vec3At(pose.positions, 0), -bearing));
  return readFootfalls(poses, period, figure, name);
}

/** A forward gait played backwards, which for a walk is close to how people do go backwards. */
export function reversed(gait: Gait): Gait {
  return {
    ...gait,
    way: 4,
    velocity: gait.velocity.map((value) => -value) as Ground,
    postures: indices(PHASES).map((phase) => gait.postures[(PHASES - phase) % PHASES]),
    footfalls: gait.footfalls.map((footfall) => ({
      ...footfall,
      middle: fraction(-footfall.middle),
      progress: footfall.progress.map((share) => 1 - share).reverse(),
      lift: footfall.lift.toReversed(),
      aside: footfall.aside.toReversed(),
    })),
  };
}

/** The share of a stride for which a foot is down, on average. */
export function dutyOf({ footfalls }: Travel): number {
  return mean(footfalls.map(({ duty }) => duty));
}

/** Whether gaits go to both sides and backwards, so that a body can face one way and go any other. */
export function canStrafe(gaits: readonly Gait[]): boolean {
  return [2, 4, 6].every((wanted) => gaits.some(({ way }) => way === wanted));
}
