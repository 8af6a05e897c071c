import { centroid, shiftPose } from "@ai4anim/animation/internal";
import {
  between,
  branchOf,
  clamp,
  DEGREE,
  FORWARD,
  flat,
  indices,
  type Pose,
  quatFromAngleAxis,
  quatFromYaw,
  turnBranch,
} from "@ai4anim/math";
import type { Figure } from "./figure.js";

/** In leg lengths: the tightest circle that a body curves to. */
const TIGHTEST_CURVE = 2.6;
/** The most that any part is turned by that, the head looks into a turn, and the body leans. */
const [MOST_BEND, MOST_LOOK, MOST_LEAN] = [40 * DEGREE, 20 * DEGREE, 9 * DEGREE];
/** The head faces where the body will in this many seconds. */
const LOOK_AHEAD = 0.15;
/** Twice gravity, in leg lengths per second squared: a body leans half as far as balance would have it. */
const LEAN_GRAVITY = 24;

/** Makes a function that curves a pose in the body's space along a turn, looks into it, and leans. */
export function createBender({ skeleton, anatomy }: Figure): (pose: Pose, speed: number, turnRate: number) => void {
  const { hierarchy, rest } = skeleton;
  const { spine, look, tail, legLength, root } = anatomy;
  const trunk = [0, ...spine, ...look, ...tail];
  const parts = trunk.map((joint) => ({
    branch: branchOf(hierarchy.parents, joint),
    above: trunk.indexOf(hierarchy.ancestorsOf(joint).find((other) => trunk.includes(other)) ?? -1),
    ahead: rest.positions[3 * joint + 2],
    looks: (look.indexOf(joint) + 1) / Math.max(1, look.length),
  }));
  const all = indices(hierarchy.count);
  return (pose, speed, turnRate) => {
    const middle = centroid(pose, root.center);
    const curvature = Math.tanh((turnRate * TIGHTEST_CURVE * legLength) / (Math.abs(speed) + 3 * legLength));
    const glance = clamp(LOOK_AHEAD * turnRate, -MOST_LOOK, MOST_LOOK);
    const yaws = parts.map(
      ({ ahead, looks }) =>
        clamp((curvature * ahead) / (TIGHTEST_CURVE * legLength), -MOST_BEND, MOST_BEND) + looks * glance,
    );
    for (const [i, { branch, above }] of parts.entries())
      turnBranch(pose, branch, quatFromYaw(yaws[i] - (yaws[above] ?? 0)));
    const lean = MOST_LEAN * Math.tanh((speed * turnRate) / (LEAN_GRAVITY * legLength * MOST_LEAN));
    turnBranch(pose, all, quatFromAngleAxis(-lean, FORWARD));
    shiftPose(pose, flat(between(centroid(pose, root.center), middle)));
  };
}
