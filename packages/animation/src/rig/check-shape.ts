import { between, boneVector, branchOf, indices, mean, type Pose, unit, type Vec3, v3, vec3 } from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
import type { Motion } from "../motion.js";
import {
  type HumanoidRig,
  LIMBS,
  type LimbRoles,
  leftAcross,
  legLength,
  midpointOf,
  type Roles,
} from "./humanoid-rig.js";
import { areLimbBones, type JointTree } from "./joint-tree.js";

/** Up to `count` poses, spread over the clip. */
export function spreadPoses(motion: Motion, count: number): Pose[] {
  const taken = Math.min(count, motion.frameCount);
  return indices(taken).map((i) => motion.frame(Math.floor(((i + 0.5) * motion.frameCount) / taken)));
}

/** Why these joints cannot be a human body, or nothing if they can. A limb whose joints are all `given` may have any proportions. */
export function findShapeFault(
  motion: Motion,
  rig: HumanoidRig,
  given: Roles,
): { cause: string; limb?: LimbRoles } | undefined {
  const { names } = motion.hierarchy;
  const pose = motion.frame(0);
  const taken: number[] = [];
  for (const limb of LIMBS) {
    const [top, middle, end] = [rig[limb.top], rig[limb.middle], rig[limb.end]];
    const hasNoHand = limb.kind === "arm" && end === middle;
    for (const joint of hasNoHand ? [top, middle] : [top, middle, end]) {
      if (taken.includes(joint)) return { cause: `"${names[joint]}" would have two roles`, limb };
      taken.push(joint);
    }
    const [upper, lower] = [boneVector(pose, top, middle), boneVector(pose, middle, end)].map(vec3.length);
    const isBelieved = [limb.top, limb.middle, limb.end].every((role) => role in given) && upper * lower > 0;
    if (!(hasNoHand || isBelieved || areLimbBones(upper, lower))) {
      const bones = `${names[top]} > ${names[middle]} > ${names[end]}`;
      return { cause: `the bones of ${bones} are too unequal for an arm or a leg`, limb };
    }
  }
  const poses = spreadPoses(motion, 50);
  const agreement = poses.map((sample) =>
    vec3.dot(leftAcross(sample, rig, "UpperArm"), leftAcross(sample, rig, "UpperLeg")),
  );
  if (mean(agreement) < -0.7) return { cause: "its left arm and its left leg are on opposite sides" };
  return movesOnFourLegs(motion, rig) ? { cause: ON_FOUR_LEGS } : undefined;
}

export const ON_FOUR_LEGS = "it moves on four legs";

/** Only the limbs' roles are needed. */
export function movesOnFourLegs(motion: Motion, rig: HumanoidRig): boolean {
  // People crawl, and sit with their arms out.
  if (motion.rest && standsOnTwoLegs(motion.rest, rig)) return false;
  const { names, parents } = motion.hierarchy;
  const hasThumb = branchOf(parents, rig.leftHand).some((joint) => /thumb/i.test(names[joint]));
  // A gallop stretches the legs out, so a rest pose on all fours needs less backing from the frames.
  const isDown = (pose: Pose): boolean => isOnAllFours(pose, rig, hasThumb);
  const onAllFours = spreadPoses(motion, 50).map((sample) => Number(isDown(sample)));
  return mean(onAllFours) > (motion.rest && isDown(motion.rest) ? 0.3 : 0.6);
}

/**
 * Whether the toes point backwards, or with none the knees bend so in a clip. Left and right are then named as someone
 * facing the body sees them.
 */
export function facesBackwards(motion: Motion, rig: HumanoidRig, { meanings }: JointTree): boolean {
  const { leftUpperLeg: hip, leftLowerLeg: knee, leftFoot: ankle, leftToes: toes } = rig;
  const bend = (a: number, b: number, c: number): number =>
    mean(
      spreadPoses(motion, 20).map((pose) => {
        const hinge = vec3.cross(v3(), unit(boneVector(pose, a, b)), unit(boneVector(pose, b, c)));
        return vec3.dot(hinge, leftAcross(pose, rig, "UpperLeg"));
      }),
    );
  if (toes === undefined) return motion.frameCount > 1 && bend(hip, knee, ankle) < -0.15;
  return meanings[toes].part === "toes" && bend(knee, ankle, toes) > 0.5;
}

/** The legs go on from the trunk, and the hands are out to the sides or hang beside it. */
function standsOnTwoLegs(pose: Pose, rig: HumanoidRig): boolean {
  const [hips, shoulders, feet, hands] = limbEnds(pose, rig);
  const trunk = unit(between(hips, shoulders));
  const arms = between(shoulders, hands);
  const slack = 0.3 * legLength(pose, rig);
  return (
    vec3.dot(trunk, unit(between(feet, hips))) > 0.9 &&
    vec3.dot(arms, trunk) < slack &&
    vec3.length(rejectAxis(arms, trunk)) < slack
  );
}

function limbEnds(pose: Pose, rig: HumanoidRig): Vec3[] {
  return (["UpperLeg", "UpperArm", "Foot", "Hand"] as const).map((part) => midpointOf(pose, rig, part));
}

/**
 * The trunk lies across the limbs, and arms and legs leave it on the same side. A deep crouch does that too, so hands with
 * thumbs must also reach about as far as the feet.
 */
function isOnAllFours(pose: Pose, rig: HumanoidRig, hasThumb: boolean): boolean {
  const [hips, shoulders, feet, hands] = limbEnds(pose, rig);
  const trunk = unit(between(hips, shoulders));
  const legs = rejectAxis(between(hips, feet), trunk);
  const liesAcross = vec3.length(legs) > 0.6 * vec3.distance(hips, feet);
  const least = Math.max(0.35 * legLength(pose, rig), hasThumb ? 0.75 * vec3.length(legs) : 0);
  return liesAcross && vec3.dot(between(shoulders, hands), unit(legs)) > least;
}
