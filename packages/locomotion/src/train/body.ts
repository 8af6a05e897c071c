import type { Skeleton } from "@ai4anim/animation";
import { mirrorPartners, SIDES } from "@ai4anim/animation/internal";
import { type Anatomy, chainLength, LEFT } from "@ai4anim/math";
import { createBipedSkeleton } from "@ai4anim/retarget";

/** All that the recipe knows about a creature. Its clips are on this skeleton. */
export interface Body {
  readonly skeleton: Skeleton;
  readonly anatomy: Anatomy;
}

export function createBipedBody(): Body {
  const { rig, ...skeleton } = createBipedSkeleton();
  const legs = SIDES.map((side) => ({
    chain: [rig[`${side}UpperLeg`], rig[`${side}LowerLeg`], rig[`${side}Foot`]],
    soles: [rig[`${side}Foot`], rig[`${side}Toes`]],
    hinge: LEFT,
  }));
  const anatomy: Anatomy = {
    legs,
    arms: SIDES.map((side) => ({ chain: [rig[`${side}UpperArm`], rig[`${side}LowerArm`], rig[`${side}Hand`]] })),
    spine: [rig.spine, rig.chest, rig.upperChest],
    look: [rig.upperChest, rig.neck, rig.head],
    tail: [],
    mirror: mirrorPartners(skeleton.hierarchy.names),
    root: {
      center: [rig.hips],
      across: [
        [rig.leftUpperLeg, rig.rightUpperLeg],
        [rig.leftUpperArm, rig.rightUpperArm],
      ],
    },
    legLength: Number(chainLength(skeleton.rest, legs[0].chain).toFixed(5)),
  };
  return { skeleton, anatomy };
}

/** Whether it stands upright on two legs, as a person does. Such a body can go any way while it faces another. */
export function isUpright({ skeleton, anatomy: { legs, spine } }: Body): boolean {
  const { positions } = skeleton.rest;
  const chest = 3 * (spine.at(-1) ?? 0);
  return legs.length === 2 && positions[chest + 1] - positions[1] > 1.5 * Math.abs(positions[chest + 2] - positions[2]);
}
