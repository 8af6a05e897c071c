import { type Anatomy, branchOf, chainLength, indices, type LegAnatomy, mean } from "@ai4anim/math";
import { isBelow } from "@ai4anim/math/internal";
import type { Skeleton } from "../hierarchy.js";
import { readJointName } from "../rig/joint-names.js";
import { tipBelow } from "./legs.js";
import { best, commonAncestor, coordinate, heightOf } from "./tree.js";

/** The most joints that share a look. */
const LOOK_JOINTS = 4;

/** The first unpaired joint whose name says head. */
export function namedHead({ hierarchy }: Skeleton, partners: readonly number[]): number | undefined {
  return hierarchy.parentFirst.find(
    (joint) => partners[joint] === joint && readJointName(hierarchy.names[joint]).part === "head",
  );
}

/** The rest of an anatomy, given the legs of a symmetric skeleton that faces +Z. `given` has a head and a tail's tip. */
export function describeBody(
  skeleton: Skeleton,
  mirror: readonly number[],
  legs: readonly LegAnatomy[],
  given: { head?: number; tail?: number } = {},
): Anatomy {
  const { hierarchy, rest } = skeleton;
  const all = indices(hierarchy.count);
  const hips = legs.map(({ chain }) => chain[0]);
  const legLength = mean(legs.map(({ chain }) => chainLength(rest, chain)));
  const along = (joint: number): number => coordinate(rest, joint, 2);
  const ends = all.filter(
    (joint) => mirror[joint] === joint && hierarchy.childrenOf(joint).every((child) => mirror[child] !== child),
  );
  const carriesLeg = (joint: number): boolean => hips.some((hip) => isBelow(hierarchy.parents, hip, joint));

  const snout = best(ends, (joint) => along(joint) + heightOf(rest, joint)) ?? 0;
  const head = given.head ?? namedHead(skeleton, mirror) ?? headOnTheWayTo(skeleton, mirror, snout, carriesLeg);
  const toHead = hierarchy.chain(0, head).slice(1);
  const arms = all
    .filter((joint) => mirror[joint] !== joint && [0, ...toHead.slice(0, -1)].includes(hierarchy.parents[joint]))
    .filter((top) => !hips.includes(top) && !carriesLeg(top))
    .map((top) => hierarchy.chain(top, tipBelow(skeleton, top)))
    .filter((limb) => limb.length > 2 && chainLength(rest, limb) > 0.4 * legLength)
    .filter((limb) => coordinate(rest, limb[limb.length - 1], 0) > 0)
    .map((limb) => (limb.length > 3 ? limb.slice(1, 4) : limb))
    .flatMap((chain) => [{ chain }, { chain: chain.map((joint) => mirror[joint]) }]);
  const carriesLimb = (joint: number): boolean =>
    carriesLeg(joint) || arms.some(({ chain }) => isBelow(hierarchy.parents, chain[0], joint));
  const lastWithLimbs = toHead.slice(0, -1).findLastIndex(carriesLimb);
  const neckStart = lastWithLimbs < 0 ? Math.max(0, toHead.length - 2) : lastWithLimbs + 1;

  const rear = best(ends, (joint) => -along(joint)) ?? 0;
  const isBehind = along(rear) < Math.min(...hips.map(along)) - 0.1 * legLength;
  const tailTip = given.tail ?? (isBehind ? rear : 0);
  const tail = hierarchy
    .chain(commonAncestor(hierarchy, [tailTip, head]), tailTip)
    .slice(1)
    .filter((joint) => !carriesLeg(joint));
  return {
    legs,
    arms,
    spine: toHead.slice(0, neckStart),
    look: toHead.slice(neckStart).slice(-LOOK_JOINTS),
    tail,
    mirror,
    root: { center: hips, across: indices(hips.length / 2).map((pair) => [hips[2 * pair], hips[2 * pair + 1]]) },
    legLength,
  };
}

/** Ears, eyes and jaw branch off the head. Of a bare chain, the last joint only marks the nose. */
function headOnTheWayTo(
  { hierarchy, rest }: Skeleton,
  mirror: readonly number[],
  snout: number,
  carriesLeg: (joint: number) => boolean,
): number {
  const neck = hierarchy.chain(0, snout).filter((joint) => !carriesLeg(joint));
  const length = chainLength(rest, hierarchy.chain(0, snout));
  const isSkull = (joint: number): boolean =>
    hierarchy.childrenOf(joint).length > 1 &&
    branchOf(hierarchy.parents, joint).every(
      (part) => mirror[part] === part || chainLength(rest, hierarchy.chain(joint, part)) < 0.4 * length,
    ) &&
    chainLength(rest, hierarchy.chain(joint, snout)) < 0.4 * length;
  return neck.find(isSkull) ?? neck.at(neck.length > 2 ? -2 : -1) ?? 0;
}
