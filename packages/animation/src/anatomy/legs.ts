import { boneVector, branchOf, chainLength, indices, type LegAnatomy, type Pose, vec3 } from "@ai4anim/math";
import { isBelow } from "@ai4anim/math/internal";
import type { Skeleton } from "../hierarchy.js";
import { best, commonAncestor, coordinate, heightOf } from "./tree.js";

/** A limb reaches the ground if its end is within this share of the height of the lowest hip. */
const GROUNDED = 0.2;
/** A leg is at least this share of the longest, which tells it from a toe, a fang or a tassel. */
const SHORTEST_LEG = 0.3;

/** The joints of a limb, from where it leaves the trunk down to `tip`. */
function limbTo({ hierarchy }: Skeleton, partners: readonly number[], tip: number): number[] {
  return [tip, ...hierarchy.ancestorsOf(tip)].filter((joint) => partners[joint] !== joint).reverse();
}

/** The last joint of each paired limb that stands on the ground, for one side of the body. */
export function findGroundedTips(skeleton: Skeleton, partners: readonly number[]): number[] {
  const { hierarchy, rest } = skeleton;
  const limbs = indices(hierarchy.count)
    .filter((joint) => partners[joint] !== joint && !hierarchy.parents.includes(joint))
    .map((tip) => limbTo(skeleton, partners, tip))
    .filter((limb) => limb.length > 1 && limb[0] < partners[limb[0]])
    .map((limb) => ({ limb, tip: limb[limb.length - 1], length: chainLength(rest, limb) }))
    .sort((a, b) => b.length - a.length);
  const endHeight = (tip: number): number => (heightOf(rest, tip) + heightOf(rest, partners[tip])) / 2;
  const ground = Math.min(...limbs.map(({ tip }) => endHeight(tip)));
  const topOf = (limb: readonly number[]): number => Math.max(...limb.slice(0, 2).map(endHeight)) - ground;
  const hips = topOf(best(limbs, ({ tip }) => -endHeight(tip))?.limb ?? []);
  const grounded = limbs.filter(
    ({ limb, tip, length }) =>
      topOf(limb) > 0.04 * length && endHeight(tip) - ground < GROUNDED * Math.min(hips, topOf(limb)),
  );
  const tips: number[] = [];
  for (const { tip, length } of grounded) {
    // Ends that part only near the bottom are the toes of one foot.
    const isToe = (other: number): boolean => {
      const fork = commonAncestor(hierarchy, [tip, other]);
      return partners[fork] !== fork && chainLength(rest, hierarchy.chain(fork, tip)) < 0.55 * length;
    };
    if (length > SHORTEST_LEG * grounded[0].length && !tips.some(isToe)) tips.push(tip);
  }
  return tips;
}

/** The end of the longest line of bones from a joint on. */
export function tipBelow({ hierarchy, rest }: Skeleton, joint: number): number {
  return best(branchOf(hierarchy.parents, joint), (end) => chainLength(rest, hierarchy.chain(joint, end))) ?? joint;
}

/** The joints that belong to the leg that ends in `tip`, and to no other. */
export function ownLimb(skeleton: Skeleton, partners: readonly number[], tip: number, tips: number[]): number[] {
  const isShared = (joint: number): boolean =>
    tips.some((other) => other !== tip && isBelow(skeleton.hierarchy.parents, other, joint));
  return limbTo(skeleton, partners, tip).filter((joint) => !isShared(joint));
}

/** Tells a limb's girdle, leg and foot apart, in a standing pose that faces +Z. */
export function describeLeg(pose: Pose, limb: readonly number[]): LegAnatomy {
  const tip = limb[limb.length - 1];
  let top = 0;
  while (limb.length - top > 3 && isGirdle(pose, limb.slice(top))) top++;
  const length = chainLength(pose, limb.slice(top));
  const clearance = (joint: number): number =>
    (heightOf(pose, joint) - Math.min(...limb.slice(-2).map((end) => heightOf(pose, end)))) / length;
  let foot = limb.length - 1;
  const isFoot = (from: number): boolean =>
    clearance(limb[from]) < 0.1 && chainLength(pose, limb.slice(from)) < 0.4 * length;
  while (foot - top > 2 && isFoot(foot - 1)) foot--;
  const heel = limb.slice(foot).find((joint) => clearance(joint) < 0.04) ?? tip;
  return { chain: limb.slice(top, foot + 1), soles: heel === tip ? [tip] : [heel, tip] };
}

/** Whether a limb's first bone only leads to its hip or shoulder: a stub, or a bone that lies along the trunk. */
function isGirdle(pose: Pose, [first, ...rest]: readonly number[]): boolean {
  const bone = boneVector(pose, first, rest[0]);
  const leg = boneVector(pose, rest[0], rest[rest.length - 1]);
  const isLevel = -bone[1] < 0.72 * vec3.length(bone);
  const standsOverFoot = -leg[1] > 0.8 * vec3.length(leg) && -bone[1] < 0.4 * -leg[1];
  const share = vec3.length(bone) / chainLength(pose, rest);
  const startsInMiddle = Math.abs(coordinate(pose, first, 0)) < 0.01 * vec3.length(leg) && share < 0.5;
  return share < 0.05 || startsInMiddle || (isLevel && (share < 0.25 || standsOverFoot));
}
