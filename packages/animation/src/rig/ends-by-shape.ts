import { between, boneVector, FORWARD, indices, sum, unit, v3, vec3, vec3At } from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
import type { Skeleton } from "../hierarchy.js";
import { findPartners } from "../modules/symmetry.js";
import { readJointName } from "./joint-names.js";

type End = "head" | `${"left" | "right"}${"Hand" | "Foot"}`;

interface Limb {
  /** The unpaired joint that it hangs from. */
  readonly base: number;
  readonly middle: number;
  readonly end: number;
  readonly tip: number;
  /** Of its two main bones. */
  readonly length: number;
}

/**
 * The head, hands and feet, from the tree and its lengths: the two longest pairs of limbs are the legs and the arms, and
 * the head lies beyond the arms. Where names give no side, the toes or the knees tell which way the body faces.
 */
export function findEndsByShape(skeleton: Skeleton): Partial<Record<End, number>> {
  const { hierarchy, rest } = skeleton;
  const { parents, names } = hierarchy;
  const partners = findPartners(skeleton);
  const boneLength = (joint: number): number => vec3.length(boneVector(rest, parents[joint], joint));
  const longestChain = (joint: number, isOpen: (child: number) => boolean): number[] => {
    const chains = hierarchy
      .childrenOf(joint)
      .filter(isOpen)
      .map((child) => longestChain(child, isOpen));
    return [joint, ...(chains.sort((a, b) => sum(b.map(boneLength)) - sum(a.map(boneLength)))[0] ?? [])];
  };

  const limbs = indices(hierarchy.count)
    .filter((joint) => partners[joint] > joint && partners[parents[joint]] === parents[joint])
    .flatMap((top): Limb[] => {
      const chain = longestChain(top, () => true);
      const spans = chain
        .slice(2)
        .map((end, i) => ({ middle: chain[i + 1], end, length: Math.min(boneLength(chain[i + 1]), boneLength(end)) }));
      return spans
        .sort((a, b) => b.length - a.length)
        .slice(0, 1)
        .map((span) => ({ ...span, base: parents[top], tip: chain[chain.length - 1] }));
    })
    .sort((a, b) => b.length - a.length);
  const [leg, arm] = limbs
    .slice(0, 2)
    .sort((a, b) => hierarchy.ancestorsOf(a.base).length - hierarchy.ancestorsOf(b.base).length);
  if (!arm) return {};

  const neck = longestChain(arm.base, (child) => partners[child] === child).slice(1);
  // Eyes and jaw branch off the head. Of a bare chain of three or more, the last only marks the top of the skull.
  const head =
    neck.slice(1).find((joint) => hierarchy.childrenOf(joint).length > 1) ?? neck.at(neck.length > 2 ? -2 : -1);

  const up = unit(boneVector(rest, leg.base, arm.base));
  const kneeBend = rejectAxis(
    boneVector(rest, leg.end, leg.middle),
    unit(boneVector(rest, leg.end, parents[leg.middle])),
  );
  const hints = [boneVector(rest, leg.end, leg.tip), kneeBend].map((hint) => rejectAxis(hint, up));
  const across = unit(boneVector(rest, parents[leg.middle], partners[parents[leg.middle]]));
  const forward =
    hints.map((hint) => rejectAxis(hint, across)).find((hint) => vec3.length(hint) > 0.02 * leg.length) ?? FORWARD;
  const left = vec3.cross(v3(), up, forward);
  const sides = ({ middle, end }: Limb): [left: number, right: number] => {
    const offset = between(vec3At(rest.positions, partners[parents[middle]]), vec3At(rest.positions, parents[middle]));
    const side = readJointName(names[end]).side ?? (vec3.dot(offset, left) > 0 ? "left" : "right");
    return side === "left" ? [end, partners[end]] : [partners[end], end];
  };
  const [[leftFoot, rightFoot], [leftHand, rightHand]] = [sides(leg), sides(arm)];
  return { head, leftHand, rightHand, leftFoot, rightFoot };
}
