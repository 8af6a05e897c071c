import { boneVector, type Pose, unit, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";

import type { RootOptions } from "../modules/root.js";

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

type RequiredRole = "hips" | "head" | `${Side}${"UpperArm" | "LowerArm" | "Hand" | "UpperLeg" | "LowerLeg" | "Foot"}`;
type OptionalRole = "spine" | "chest" | "upperChest" | "neck" | `${Side}${"Shoulder" | "Toes"}`;

/** What a joint is in a human body. `upperChest` carries the arms; a `Shoulder` is the collarbone. */
export type HumanoidRole = RequiredRole | OptionalRole;

/** The joint index of each role. */
export type HumanoidRig = Readonly<Record<RequiredRole, number> & Partial<Record<OptionalRole, number>>>;

const SIDED_PARTS = ["Shoulder", "UpperArm", "LowerArm", "Hand", "UpperLeg", "LowerLeg", "Foot", "Toes"] as const;

/** Every role that a joint can have in a humanoid rig. */
export const HUMANOID_ROLES: readonly HumanoidRole[] = [
  ...(["hips", "spine", "chest", "upperChest", "neck", "head"] as const),
  ...SIDES.flatMap((side) => SIDED_PARTS.map((part) => `${side}${part}` as const)),
];

/** A rig that is being found. */
export type Roles = Partial<Record<HumanoidRole, number>>;

export type LimbKind = "arm" | "leg";

/** The roles of one arm or leg. */
export interface LimbRoles {
  readonly side: Side;
  readonly kind: LimbKind;
  readonly top: RequiredRole;
  readonly middle: RequiredRole;
  readonly end: RequiredRole;
}

export const LIMBS: readonly LimbRoles[] = SIDES.flatMap((side): LimbRoles[] => [
  { side, kind: "arm", top: `${side}UpperArm`, middle: `${side}LowerArm`, end: `${side}Hand` },
  { side, kind: "leg", top: `${side}UpperLeg`, middle: `${side}LowerLeg`, end: `${side}Foot` },
]);

export function oppositeOf(limb: LimbRoles): LimbRoles {
  return LIMBS[(LIMBS.indexOf(limb) + 2) % 4];
}

export function withSidesSwapped(rig: HumanoidRig): HumanoidRig {
  const swap = (role: string): string => role.replace(/left|right/, (side) => (side === "left" ? "right" : "left"));
  return Object.fromEntries(Object.entries(rig).map(([role, joint]) => [swap(role), joint])) as HumanoidRig;
}

/** The joints that a root module needs. */
export function rootJointsOf(rig: HumanoidRig): RootOptions {
  return {
    hip: rig.hips,
    leftHip: rig.leftUpperLeg,
    rightHip: rig.rightUpperLeg,
    leftShoulder: rig.leftUpperArm,
    rightShoulder: rig.rightUpperArm,
    neck: rig.neck ?? rig.head,
  };
}

/** Thigh plus shin, averaged over both legs. */
export function legLength(pose: Pose, rig: HumanoidRig): number {
  const length = (side: Side): number =>
    vec3.length(boneVector(pose, rig[`${side}UpperLeg`], rig[`${side}LowerLeg`])) +
    vec3.length(boneVector(pose, rig[`${side}LowerLeg`], rig[`${side}Foot`]));
  return (length("left") + length("right")) / 2;
}

/** The point halfway between a left joint and its right partner. */
export function midpointOf(pose: Pose, rig: HumanoidRig, part: "UpperArm" | "Hand" | "UpperLeg" | "Foot"): Vec3 {
  return vec3.lerp(
    v3(),
    vec3At(pose.positions, rig[`left${part}`]),
    vec3At(pose.positions, rig[`right${part}`]),
    0.5,
  ) as Vec3;
}

/** The unit direction from a right joint to its left partner. */
export function leftAcross(pose: Pose, rig: HumanoidRig, part: "UpperArm" | "UpperLeg"): Vec3 {
  return unit(boneVector(pose, rig[`right${part}`], rig[`left${part}`]));
}
