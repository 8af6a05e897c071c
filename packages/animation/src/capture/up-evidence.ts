import { between, mean, type Pose, type ReadonlyVec3, unit, vec3, vec3At } from "@ai4anim/math";
import type { Motion } from "../motion.js";
import { spreadPoses } from "../rig/check-shape.js";
import { type HumanoidRig, legLength, midpointOf } from "../rig/humanoid-rig.js";

/** What each sign counts for. No single one decides: people lie, hang and climb, and zero poses may be no body's. */
const WEIGHTS = { upright: 1.2, onFloor: 0.7, throughFloor: -0.6, travel: -1, zeroUpright: 0.7, zeroOnFloor: 1 };
/** Shares of the leg: the heights of the lowest joint of a body on the floor, the least of its hips, and a long way. */
const [LOWEST, HIGHEST, LEAST_HIPS, FAR] = [-0.12, 0.25, 0.06, 2];

/** Gives a score for a direction being up in these clips. */
export function upEvidence(motions: readonly Motion[], rig: HumanoidRig): (up: ReadonlyVec3) => number {
  const leg = legLength(motions[0].frame(0), rig);
  const clips = motions.map((motion) =>
    spreadPoses(motion, 30).filter((pose) => pose.positions.every(Number.isFinite)),
  );
  const poses = clips.flat();
  const { rest } = motions[0];
  const joints = Object.values(rig);
  return (up) => {
    const height = (pose: Pose, joint: number): number => vec3.dot(vec3At(pose.positions, joint), up) / leg;
    const lowest = (pose: Pose): number => Math.min(...joints.map((joint) => height(pose, joint)));
    const isThroughFloor = (pose: Pose): boolean => lowest(pose) < LOWEST || height(pose, rig.hips) < LEAST_HIPS;
    const isOnFloor = (pose: Pose): boolean => !isThroughFloor(pose) && lowest(pose) < HIGHEST;
    const share = (test: (pose: Pose) => boolean): number => mean(poses.map((pose) => Number(test(pose))));
    const rise = (pose: Pose, from: "Foot" | "UpperLeg", to: "UpperLeg" | "UpperArm"): number =>
      vec3.dot(unit(between(midpointOf(pose, rig, from), midpointOf(pose, rig, to))), up);
    const travels = clips.map((clip) => {
      const heights = clip.map((pose) => height(pose, rig.hips));
      return Number(Math.max(...heights) - Math.min(...heights) > FAR);
    });
    const standsAtZero = rest && Math.min(rise(rest, "Foot", "UpperLeg"), rise(rest, "UpperLeg", "UpperArm")) > 0.9;
    const throughFloor = share(isThroughFloor);
    return (
      WEIGHTS.upright * mean(poses.map((pose) => rise(pose, "Foot", "UpperArm"))) +
      WEIGHTS.onFloor * share(isOnFloor) +
      WEIGHTS.throughFloor * throughFloor +
      WEIGHTS.travel * mean(travels) +
      (standsAtZero ? WEIGHTS.zeroUpright + WEIGHTS.zeroOnFloor * Number(isOnFloor(rest)) * (1 - throughFloor) : 0)
    );
  };
}
