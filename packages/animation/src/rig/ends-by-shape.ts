import { boneVector, DEGREE, FORWARD, indices, sum, unit, v3, vec3 } from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
import { findPartners } from "../modules/symmetry.js";
import { LIMBS, type LimbKind, type Roles } from "./humanoid-rig.js";
import { areLimbBones, type JointTree } from "./joint-tree.js";
import { chooseLimbJoints } from "./limb-joints.js";

interface Limb {
  /** The unpaired joint that it hangs from. */
  readonly base: number;
  readonly chain: readonly number[];
  /** The place in the chain of its two longest bones, and the shorter of them. */
  readonly start: number;
  readonly length: number;
}

/** A third pair of limbs that is this near to the second in length, such as wings, could be the arms. */
const RIVAL = 0.75;

/**
 * The hands and feet, from the tree and its lengths: the two longest pairs of limbs are the legs and the arms. Where
 * names give no side, the toes or the knees tell which way the body faces. What is in doubt is left out, unless
 * `isGuess`. The limbs' other joints come too.
 */
export function findEndsByShape(tree: JointTree, isGuess = false): Roles {
  const { hierarchy, pose } = tree;
  const { parents } = hierarchy;
  const partners = findPartners({ hierarchy, rest: pose });
  const limbs = indices(hierarchy.count)
    .filter((joint) => partners[joint] > joint && partners[parents[joint]] === parents[joint])
    .flatMap((top): Limb[] => {
      const chain = longestChain(tree, top).filter(
        (joint, i) => i === 0 || tree.distance(parents[joint], joint) > tree.negligible,
      );
      const bone = (i: number): number => tree.distance(chain[i], chain[i + 1]);
      return indices(Math.max(0, chain.length - 2))
        .map((start) => ({ base: parents[top], chain, start, length: Math.min(bone(start), bone(start + 1)) }))
        .sort((a, b) => b.length - a.length)
        .slice(0, 1);
    })
    .sort((a, b) => b.length - a.length);
  const [leg, arm] = limbs.slice(0, 2).sort((a, b) => tree.depth(a.base) - tree.depth(b.base));
  if (!arm || (!isGuess && limbs[2]?.length > RIVAL * limbs[1].length)) return {};

  const jointsOf = ({ chain, start }: Limb, kind: LimbKind): number[] | undefined => {
    const others = chain.map((joint) => partners[joint]);
    const plain = [start, start + 1, start + 2] as const;
    const places = isGuess ? plain : chooseLimbJoints(tree, { kind, joints: chain, others }, plain);
    return places?.map((place) => chain[place]);
  };
  const [legJoints, armJoints] = [jointsOf(leg, "leg"), jointsOf(arm, "arm")];
  if (!legJoints) return {};
  const [hip, knee, ankle] = legJoints;
  const up = unit(boneVector(pose, leg.base, arm.base));
  const kneeBend = rejectAxis(boneVector(pose, ankle, knee), unit(boneVector(pose, ankle, hip)));
  const hints = [boneVector(pose, ankle, leg.chain[leg.chain.length - 1]), kneeBend].map((hint) =>
    rejectAxis(hint, up),
  );
  const across = unit(boneVector(pose, hip, partners[hip]));
  const forward =
    hints.map((hint) => rejectAxis(hint, across)).find((hint) => vec3.length(hint) > 0.02 * leg.length) ?? FORWARD;
  const left = vec3.cross(v3(), up, forward);
  const roles: Roles = {};
  for (const limb of LIMBS) {
    const joints = limb.kind === "leg" ? legJoints : armJoints;
    if (!joints) continue;
    const offset = boneVector(pose, partners[joints[0]], joints[0]);
    const side = tree.meanings[joints[2]].side ?? (vec3.dot(offset, left) > 0 ? "left" : "right");
    for (const [i, role] of [limb.top, limb.middle, limb.end].entries())
      roles[role] = side === limb.side ? joints[i] : partners[joints[i]];
  }
  return roles;
}

/** The head lies beyond the arms. A body with no joint there has its neck for a head, or else its chest. */
export function findHeadByShape(
  tree: JointTree,
  feet: readonly number[],
  hands: readonly number[],
): number | undefined {
  const { hierarchy, pose, meanings } = tree;
  const [pelvis, chest] = [tree.fork(feet[0], feet[1]), tree.fork(hands[0], hands[1])];
  if (pelvis < 0 || chest < 0) return undefined;
  const partners = findPartners({ hierarchy, rest: pose });
  const up = unit(boneVector(pose, pelvis, chest));
  // Capes and packs hang from the chest too, but do not rise from it.
  const rises = (joint: number): boolean =>
    vec3.dot(unit(boneVector(pose, chest, joint)), up) > 0.5 || tree.distance(chest, joint) < tree.negligible;
  const isOpen = (joint: number): boolean =>
    partners[joint] === joint &&
    !meanings[joint].side &&
    (meanings[joint].part === "neck" || (!meanings[joint].isHelper && rises(joint))) &&
    hands.every((hand) => tree.fork(hand, joint) !== joint);
  const named = hierarchy.childrenOf(chest).find((joint) => meanings[joint].part === "neck");
  const neck = named === undefined ? longestChain(tree, chest, isOpen).slice(1) : longestChain(tree, named, isOpen);
  // Eyes and jaw branch off the head. Of a bare chain of three or more, the last only marks the top of the skull.
  return (
    neck.slice(1).find((joint) => hierarchy.childrenOf(joint).length > 1) ?? neck.at(neck.length > 2 ? -2 : -1) ?? chest
  );
}

/** The knee or elbow of a limb that stops short, and points at an end that hangs elsewhere. */
export function findLimbPointingAt(tree: JointTree, end: number): number | undefined {
  const { hierarchy, pose } = tree;
  const { parents } = hierarchy;
  const aside = (joint: number): number =>
    vec3.angle(boneVector(pose, parents[joint], joint), boneVector(pose, joint, end));
  return indices(hierarchy.count)
    .filter(
      (joint) =>
        parents[joint] >= 0 &&
        ![joint, end].includes(tree.fork(joint, end)) &&
        areLimbBones(tree.distance(parents[joint], joint), tree.distance(joint, end)) &&
        aside(joint) < 30 * DEGREE &&
        tree.below(joint).every((tip) => tree.distance(tip, end) < tree.distance(joint, end) / 4),
    )
    .sort((a, b) => aside(a) - aside(b))[0];
}

function longestChain(tree: JointTree, top: number, isOpen: (joint: number) => boolean = () => true): number[] {
  const length = (chain: number[]): number =>
    sum(chain.map((joint) => tree.distance(tree.hierarchy.parents[joint], joint)));
  const chains = tree.hierarchy
    .childrenOf(top)
    .filter(isOpen)
    .map((child) => longestChain(tree, child, isOpen));
  return [top, ...(chains.sort((a, b) => length(b) - length(a))[0] ?? [])];
}
