import { between, boneVector, indices, mean, type Pose, unit, vec3 } from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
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
  // A gallop stretches the legs out, so a rest pose on all fours needs less backing from the frames.
  const onAllFours = spreadPoses(motion, 50).map((sample) => Number(isOnAllFours(sample, rig)));
  const enough = motion.rest && isOnAllFours(motion.rest, rig) ? 0.3 : 0.6;
  return mean(onAllFours) > enough ? "it moves on four legs" : undefined;
}

/** The trunk lies across the limbs, and arms and legs leave it on the same side. */
function isOnAllFours(pose: Pose, rig: HumanoidRig): boolean {
  const [hips, shoulders, feet, hands] = (["UpperLeg", "UpperArm", "Foot", "Hand"] as const).map((part) =>
    midpointOf(pose, rig, part),
  );
  const trunk = unit(between(hips, shoulders));
  const legs = rejectAxis(between(hips, feet), trunk);
  const liesAcross = vec3.length(legs) > 0.6 * vec3.distance(hips, feet);
  return liesAcross && vec3.dot(between(shoulders, hands), unit(legs)) > 0.35 * legLength(pose, rig);
}
