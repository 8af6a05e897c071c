import { between, boneVector, DEGREE, indices, type Pose, unit, vec3 } from "@ai4anim/math";
import type { Motion } from "../motion.js";
import { type HumanoidRig, legLength, midpointOf, SIDES } from "./humanoid-rig.js";

/** Up to `count` poses, spread over the clip. */
export function spreadPoses(motion: Motion, count: number): Pose[] {
  const taken = Math.min(count, motion.frameCount);
  return indices(taken).map((i) => motion.frame(Math.floor(((i + 0.5) * motion.frameCount) / taken)));
}

/** Why these joints cannot be a human body, or nothing if they can. */
export function findShapeFault(motion: Motion, rig: HumanoidRig): string | undefined {
  const { names } = motion.hierarchy;
  const pose = motion.frame(0);
  const limbs = SIDES.flatMap((side) => [
    [rig[`${side}UpperLeg`], rig[`${side}LowerLeg`], rig[`${side}Foot`]],
    [rig[`${side}UpperArm`], rig[`${side}LowerArm`], rig[`${side}Hand`]],
  ]);
  const repeated = limbs.flat().find((joint, i, all) => all.indexOf(joint) !== i);
  if (repeated !== undefined) return `"${names[repeated]}" would have two roles`;
  for (const [top, middle, end] of limbs) {
    const proportion = vec3.length(boneVector(pose, top, middle)) / vec3.length(boneVector(pose, middle, end));
    if (!(proportion > 0.4 && proportion < 2.5)) {
      return `the bones of ${names[top]} > ${names[middle]} > ${names[end]} are too unequal for an arm or a leg`;
    }
  }
  const onAllFours = spreadPoses(motion, 50).map((sample) => isOnAllFours(sample, rig));
  const restsUpright = motion.rest !== undefined && !isOnAllFours(motion.rest, rig);
  return onAllFours.filter(Boolean).length > (restsUpright ? 0.9 : 0.5) * onAllFours.length
    ? "it moves on four legs"
    : undefined;
}

/** The trunk lies across the legs, and the hands reach about as far from it as the feet, on the same side. */
function isOnAllFours(pose: Pose, rig: HumanoidRig): boolean {
  const [hips, shoulders, feet, hands] = (["UpperLeg", "UpperArm", "Foot", "Hand"] as const).map((part) =>
    midpointOf(pose, rig, part),
  );
  const legs = unit(between(hips, feet));
  const trunkLeansOver = vec3.dot(unit(between(shoulders, hips)), legs) < Math.cos(45 * DEGREE);
  return trunkLeansOver && vec3.dot(between(shoulders, hands), legs) > 0.35 * legLength(pose, rig);
}
