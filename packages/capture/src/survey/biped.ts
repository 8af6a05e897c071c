import { mirrorPartners, SIDES } from "@ai4anim/animation/internal";
import { type Anatomy, chainLength, LEFT } from "@ai4anim/math";
import { createBipedSkeleton } from "@ai4anim/retarget";
import type { Figure } from "../loops/figure.js";

/** The skeleton that all people are trained on, and its anatomy. */
export function createBipedFigure(): Figure {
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
