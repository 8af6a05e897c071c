import type { Motion, Skeleton } from "@ai4anim/animation";
import { InputError, localOffset, vec3 } from "@ai4anim/math";
import { describeCharacter, describePerformer, HumanoidRetargeter } from "@ai4anim/retarget";
import { onSkeleton } from "../on-skeleton.js";

/** Two skeletons are one if this share of their bones agree to this share of their length. */
const [MOST_BONES, SAME_BONE] = [0.8, 0.01];

/** A function that puts these clips on another file's skeleton: as they are if it is the same, and else by retargeting. */
export function castOnto(skeleton: Skeleton, clips: readonly Motion[], fileName: string): (clip: Motion) => Motion {
  const own = clips[0].skeleton;
  if (isSame(own, skeleton)) return (clip) => onSkeleton(clip, skeleton);
  try {
    const retargeter = new HumanoidRetargeter(describePerformer(clips), describeCharacter(skeleton));
    return (clip) => retargeter.retarget(clip);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (skeleton.hierarchy.names.every((name) => own.hierarchy.has(name))) return (clip) => onSkeleton(clip, skeleton);
    throw new InputError(
      "bad-motion",
      `its skeleton is not that of ${fileName}, and only humanoids can be put on one another.`,
      { cause: error },
    );
  }
}

/** Bones are compared in their parents' space, so the two may rest in different poses, and must have the same axes. */
function isSame(own: Skeleton, { hierarchy: { names, parents }, rest }: Skeleton): boolean {
  const shared = parents.flatMap((parent, joint) => {
    if (parent < 0 || !own.hierarchy.has(names[joint]) || !own.hierarchy.has(names[parent])) return [];
    const wanted = localOffset(rest, parent, joint);
    const found = localOffset(own.rest, own.hierarchy.indexOf(names[parent]), own.hierarchy.indexOf(names[joint]));
    return vec3.distance(wanted, found) <= SAME_BONE * vec3.length(wanted) + 1e-6;
  });
  return (
    shared.length >= (Math.min(names.length, own.hierarchy.count) - 1) / 2 &&
    shared.filter(Boolean).length >= MOST_BONES * shared.length
  );
}
