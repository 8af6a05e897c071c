import { boneVector, indices, sum, unit, vec3 } from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
import type { LimbKind } from "./humanoid-rig.js";
import type { JointTree } from "./joint-tree.js";

/** Places in a chain: of the shoulder or hip, the elbow or knee, and the wrist or ankle. */
export type LimbPlaces = readonly [top: number, middle: number, end: number];

/** The joints from the trunk outwards, with those of the other side. */
export interface LimbChain {
  readonly kind: LimbKind;
  readonly joints: readonly number[];
  readonly others: readonly number[];
}

/** The upper bone over the lower in people, and the least distance between the two limbs, as a share of their length. */
const BUILDS = { arm: { proportion: 1.08, width: 0.25 }, leg: { proportion: 1.03, width: 0.05 } };
/** A collarbone or hip bone, and a hand or foot, are at most this share of their limb. */
const LONGEST_EXTRA = 0.5;
/** Of oddness: up to which a limb is ordinary, beyond which it is none, and by which a reading must beat the next. */
const [ORDINARY, IMPOSSIBLE, CLEAR_LEAD] = [0.45, 1, 0.15];

/**
 * Which joints of a chain bend, where twist joints may lie between them and names do not tell. `plain` is the reading
 * that skips none, and `known` tells which readings names allow. Nothing if two readings are about as good, or none is.
 */
export function chooseLimbJoints(
  tree: JointTree,
  chain: LimbChain,
  plain: LimbPlaces,
  known?: (places: LimbPlaces) => boolean,
): LimbPlaces | undefined {
  // A real limb has its wrist or ankle within a few joints, and a rope must not take long to refuse.
  const readings = indices(Math.min(chain.joints.length, 16))
    .flatMap((end) => indices(end).flatMap((middle) => indices(middle).map((top): LimbPlaces => [top, middle, end])))
    .filter((places) => known?.(places) ?? true)
    .map((places) => ({ places, oddness: oddness(tree, chain, places) }))
    .sort((a, b) => a.oddness - b.oddness);
  const [best, next] = readings;
  if (!best) return undefined;
  // The only reading that names allow needs no likeness to a person.
  if (known && !next) return best.places;
  const isPlain = plain[0] <= 1 && best.places.every((place, i) => place === plain[i]);
  if (isPlain && best.oddness < ORDINARY) return plain;
  return best.oddness < IMPOSSIBLE && (!next || next.oddness - best.oddness > CLEAR_LEAD) ? best.places : undefined;
}

/** How unlike a person's limb a reading is, from 0. */
function oddness(tree: JointTree, { kind, joints, others }: LimbChain, [top, middle, end]: LimbPlaces): number {
  const span = (from: number, to: number): number => tree.distance(joints[from], joints[to]);
  const along = (from: number, to: number): number => sum(indices(to - from).map((i) => span(from + i, from + i + 1)));
  const length = span(top, middle) + span(middle, end);
  // Fingers branch from the hand, and from no twist joint or knuckle.
  const branches = (joint: number): number => Number(tree.hierarchy.childrenOf(joint).length > 2);
  // A twist joint lies on its bone.
  const skipping = (from: number, to: number): number => {
    const axis = unit(boneVector(tree.pose, joints[from], joints[to]));
    const aside = (joint: number): number => vec3.length(rejectAxis(boneVector(tree.pose, joints[from], joint), axis));
    return sum(joints.slice(from + 1, to).map((joint) => 0.1 + (8 * aside(joint)) / length + branches(joint)));
  };
  const excess = (extra: number): number => 2 * Math.max(0, extra / length - LONGEST_EXTRA);
  const isNarrow =
    others.length === joints.length && tree.distance(joints[top], others[top]) < BUILDS[kind].width * length;
  return (
    Math.abs(Math.log(span(top, middle) / span(middle, end) / BUILDS[kind].proportion)) +
    skipping(top, middle) +
    skipping(middle, end) +
    excess(along(0, top)) +
    excess(along(end, joints.length - 1)) +
    (branches(joints[end]) ? 0 : 0.4 * Math.min(1, sum(joints.slice(end + 1).map(branches)))) +
    0.5 * Number(isNarrow)
  );
}
