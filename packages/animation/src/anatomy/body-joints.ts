import { branchOf, indices, sum } from "@ai4anim/math";
import { selectJoints } from "../edit-motion.js";
import type { Skeleton } from "../hierarchy.js";
import type { Motion } from "../motion.js";
import { readJointName } from "../rig/joint-names.js";
import { framesOf, STEADY, swayFrom, usualOffset } from "./rehang.js";
import type { Flesh } from "./skin.js";
import { best, boneLength, extentOf, lengthBelow } from "./tree.js";

/** Names of joints that are never flesh. */
const CONTROL = /nub|footsteps|pole|target/i;
/** More joints than this only slow training down. The smallest ends go first, and then follow their parents. */
const MOST_JOINTS = 72;

/** The body of a rehung skeleton, each joint after its parent: no controls, no helpers, and nothing above the trunk. */
export function selectBody(samples: Motion, flesh: Flesh | undefined, ignored: readonly string[]): Motion {
  const { hierarchy } = samples;
  const { names, parents } = hierarchy;
  const poses = framesOf(samples);
  const posed = { hierarchy, rest: poses[0] };
  const size = extentOf(poses[0]);
  const left = new Set(hierarchy.indicesOf(ignored).flatMap((joint) => branchOf(parents, joint)));
  for (const joint of hierarchy.parentFirst) {
    const branch = branchOf(parents, joint);
    const parent = parents[joint];
    if (parent < 0 || branch.length > hierarchy.count / 2 || branch.some((part) => flesh?.has(names[part]))) continue;
    const isBare = flesh !== undefined && (!flesh.has(names[parent]) || branch.length > 1);
    const isPoint = branch.length === 1 && boneLength(posed, joint) < 1e-3 * size;
    const isLoose = branch.length < 3 && swayFrom(poses, parent, joint, usualOffset(poses, parent, joint)) > STEADY;
    if (isBare || isPoint || isLoose || CONTROL.test(names[joint])) for (const part of branch) left.add(part);
  }
  const weight = (joint: number): number => branchOf(parents, joint).filter((part) => !left.has(part)).length;
  let top = best(hierarchy.parentFirst, weight) ?? 0;
  for (;;) {
    const children = hierarchy.childrenOf(top).filter((child) => !left.has(child));
    const heaviest = best(children, weight);
    // What else hangs here is a prop or a control, unless it has skin or is a limb's worth of joints.
    const others = children.filter((child) => child !== heaviest);
    const isFlesh = (child: number): boolean => weight(child) > 2 || (flesh?.has(names[child]) ?? false);
    if (heaviest === undefined || others.some(isFlesh)) break;
    top = heaviest;
  }
  const branch = new Set(branchOf(parents, top));
  return selectJoints(
    samples,
    hierarchy.parentFirst.filter((joint) => joint === top || (branch.has(joint) && !left.has(joint))),
  );
}

/** The joints that can be mirrored and are worth training. `needed` are kept whatever their size. */
export function mirrorableJoints(skeleton: Skeleton, partners: readonly number[], needed: number[]): number[] {
  const { hierarchy, rest } = skeleton;
  const { names, parents } = hierarchy;
  const kept = new Set(indices(hierarchy.count));
  const isNeeded = (joint: number): boolean => branchOf(parents, joint).some((part) => needed.includes(part));
  for (const joint of indices(hierarchy.count).filter((at) => at > 0 && partners[at] === at && !isNeeded(at))) {
    const branch = branchOf(parents, joint);
    const aside = Math.abs(sum(branch.map((part) => rest.positions[3 * part] - rest.positions[0]))) / branch.length;
    const isOneSided =
      partners[parents[joint]] !== parents[joint] ||
      readJointName(names[joint]).side !== undefined ||
      (hierarchy.childrenOf(parents[joint]).length > 1 &&
        aside > 0.05 * extentOf(rest) + 0.3 * lengthBelow(skeleton, joint));
    if (isOneSided) for (const part of branch) kept.delete(part);
  }
  const reach = indices(hierarchy.count).map((joint) => boneLength(skeleton, joint) + lengthBelow(skeleton, joint));
  for (const joint of [...kept].filter((at) => !isNeeded(at)).sort((a, b) => reach[a] - reach[b])) {
    if (kept.size <= MOST_JOINTS) break;
    for (const part of branchOf(parents, joint)) for (const side of [part, partners[part]]) kept.delete(side);
  }
  return [...kept];
}
