import { type RootOptions, rootJointsOf, type Skeleton } from "@ai4anim/animation";
import { SIDES } from "@ai4anim/animation/internal";
import type { Leg } from "@ai4anim/ik";
import { LEFT } from "@ai4anim/math";
import { createBipedSkeleton } from "@ai4anim/retarget";

/**
 * All that the recipe knows about a creature, as plain data. Its clips are on one skeleton whose first joint is the
 * pelvis, and which mirrors in X by its joint names.
 */
export interface Body {
  readonly root: RootOptions;
  readonly legs: readonly Leg[];
}

export function createBipedBody(): Body & { readonly skeleton: Skeleton } {
  const { rig, ...skeleton } = createBipedSkeleton();
  return {
    skeleton,
    root: rootJointsOf(rig),
    legs: SIDES.map((side) => ({
      hip: rig[`${side}UpperLeg`],
      knee: rig[`${side}LowerLeg`],
      ankle: rig[`${side}Foot`],
      soles: [rig[`${side}Foot`], rig[`${side}Toes`]],
      hinge: LEFT,
    })),
  };
}
