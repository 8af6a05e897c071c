import { clamp, type Pose, q4, quat, turnBranch, v3, vec3, vec3At } from "@ai4anim/math";
import { closedShare } from "../model/tuning.js";
import type { Foot, LegShape } from "./foot.js";

/** In gaps: how far ahead of its partner, behind or above it a knee must be to cross its line. */
const CROSSING = 2;
/** In radians. */
const WIDEST = 0.6;
/** In seconds. */
const [OPENING_HALF_LIFE, CLOSING_HALF_LIFE] = [0.02, 0.07];
/** In leg lengths: a knee nearer than this to the line from hip to ankle is too straight to be turned out. */
const LEAST_BEND = 0.08;

const [axis, bend, sweep] = [v3(0.5), v3(0.5), v3(0.5)];
const turn = q4();

/**
 * Turns a swinging leg out about the line from its hip to its ankle, until its knee passes the partner's by `gap`.
 * In a sharp turn the knees would meet although the feet do not. `freedom` is 0 for a planted leg.
 */
export function partKnees(
  pose: Pose,
  shape: LegShape,
  partner: LegShape,
  foot: Foot,
  gap: number,
  freedom: number,
  dt: number,
): void {
  const { positions: p } = pose;
  const knee = 3 * shape.knee;
  const other = 3 * partner.knee;
  const hip = 3 * shape.hip;
  const across = shape.side * (p[knee] - p[other]);
  const clear = (p[knee + 1] - p[other + 1]) ** 2 + (p[knee + 2] - p[other + 2]) ** 2;
  const depth = freedom * Math.max(0, gap - across - clear / (CROSSING * CROSSING * gap));
  if (depth === 0 && foot.kneeTurn === 0) return;
  vec3At(p, shape.ankle, axis);
  for (let k = 0; k < 3; k++) {
    axis[k] -= p[hip + k];
    bend[k] = p[knee + k] - p[hip + k];
  }
  // How far the knee goes outwards for each radian.
  const lever = shape.side * vec3.cross(sweep, vec3.normalize(axis, axis), bend)[0];
  const least = LEAST_BEND * shape.ik.length;
  const wanted = clamp((depth * lever) / (lever * lever + least * least), -WIDEST, WIDEST);
  const halfLife = Math.abs(wanted) > Math.abs(foot.kneeTurn) ? OPENING_HALF_LIFE : CLOSING_HALF_LIFE;
  foot.kneeTurn += closedShare(dt, halfLife) * (wanted - foot.kneeTurn);
  if (Math.abs(foot.kneeTurn) < 1e-3) foot.kneeTurn = 0;
  else turnBranch(pose, shape.limb, quat.setAxisAngle(turn, axis, foot.kneeTurn));
}
