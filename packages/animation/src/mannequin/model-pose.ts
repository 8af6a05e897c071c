import { between, boneVector, type Pose, sum, unit, vec3, vec3At } from "@ai4anim/math";
import type { Motion } from "../motion.js";
import { spreadPoses } from "../rig/check-shape.js";
import { type HumanoidRig, leftAcross, legLength, midpointOf, SIDES } from "../rig/humanoid-rig.js";

/** The pose to sculpt a body on, with the clip's scale applied: the rest pose if it is fit for that, or else the clip's best frame. */
export function findModelPose(motion: Motion, rig: HumanoidRig | undefined): Pose {
  const { rest } = motion.skeleton;
  // In many BVH files the zero pose has every bone along one axis, which only a humanoid can be checked for.
  const isFit =
    rig !== undefined && legLength(rest, rig) > legLength(motion.frame(0), rig) / 2 && awkwardness(rest, rig) < 0.35;
  const frames = rig
    ? spreadPoses(motion, 200).toSorted((a, b) => awkwardness(a, rig) - awkwardness(b, rig))
    : [motion.frame(0)];
  const { positions, rotations } = isFit ? rest : frames[0];
  return { positions: positions.map((value) => value * motion.scale), rotations: rotations.slice() };
}

/** 0 for standing straight, with the shoulders square to the hips. */
function awkwardness(pose: Pose, rig: HumanoidRig): number {
  const up = unit(between(midpointOf(pose, rig, "UpperLeg"), vec3At(pose.positions, rig.head)));
  const legs = SIDES.flatMap((side) => [
    boneVector(pose, rig[`${side}LowerLeg`], rig[`${side}UpperLeg`]),
    boneVector(pose, rig[`${side}Foot`], rig[`${side}LowerLeg`]),
  ]);
  return (
    sum(legs.map((bone) => 1 - vec3.dot(unit(bone), up))) +
    1 -
    vec3.dot(leftAcross(pose, rig, "UpperLeg"), leftAcross(pose, rig, "UpperArm"))
  );
}
