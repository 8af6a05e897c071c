import { type Anatomy, branchOf, unknownNameError } from "@ai4anim/math";
import type { ControllerSkeleton } from "../model/description.js";

export const BODY_PARTS = ["whole", "auto", "upper", "arms", "leftArm", "rightArm", "head"] as const;

/**
 * The joints that an action plays on: a part, or the names of joints, each with all below it. "upper" is all that
 * carries no leg. "auto" is the whole body while the character stands, and the upper body while it moves.
 */
export type Body = (typeof BODY_PARTS)[number] | readonly string[];

/** Joints by what they do. Of several pairs of legs or arms, it is the first. */
export type JointRole =
  | "hips"
  | "chest"
  | "head"
  | `${"left" | "right"}${"UpperArm" | "LowerArm" | "Hand" | "UpperLeg" | "LowerLeg" | "Foot" | "Toes"}`;

/** The joints of a body, parents first. */
export function jointsOf(body: Body, { hierarchy }: ControllerSkeleton, anatomy: Anatomy): number[] {
  const { names, parents } = hierarchy;
  const all = [...names.keys()];
  const below = (tops: readonly number[]): number[] => {
    const joints = new Set(tops.flatMap((top) => branchOf(parents, top)));
    return all.filter((joint) => joints.has(joint));
  };
  if (Array.isArray(body)) {
    for (const name of body) if (!names.includes(name)) throw unknownNameError("joint", name, names);
    return below(body.map((name) => names.indexOf(name)));
  }
  const inLegs = below(anatomy.legs.map(({ chain }) => chain[0]));
  const upper = all.filter((joint) => !branchOf(parents, joint).some((under) => inLegs.includes(under)));
  // An arm includes its collar bone.
  const arms = anatomy.arms.map(({ chain: [top] }) =>
    anatomy.mirror[parents[top]] === parents[top] ? top : parents[top],
  );
  const parts: Record<string, number[]> = {
    whole: all,
    auto: all,
    upper,
    arms: below(arms),
    leftArm: below(arms.slice(0, 1)),
    rightArm: below(arms.slice(1, 2)),
    head: below(anatomy.look.filter((joint) => upper.includes(joint) && !anatomy.spine.includes(joint))),
  };
  if (!Object.hasOwn(parts, `${body}`)) throw unknownNameError("part of the body", `${body}`, BODY_PARTS);
  return parts[`${body}`];
}

/** A role's joint. One that this creature lacks throws. */
export function jointOf(role: JointRole, { spine, look, arms, legs }: Anatomy): number {
  const roles: Record<string, number | undefined> = { hips: 0, chest: spine.at(-1), head: look.at(-1) };
  for (const [i, side] of ["left", "right"].entries()) {
    const [arm, leg] = [arms[i]?.chain, legs[i]?.chain];
    const toes = legs[i]?.soles.at(-1);
    Object.assign(roles, {
      [`${side}UpperArm`]: arm?.[0],
      [`${side}LowerArm`]: arm?.[1],
      [`${side}Hand`]: arm?.at(-1),
      [`${side}UpperLeg`]: leg?.[0],
      [`${side}LowerLeg`]: leg?.[1],
      [`${side}Foot`]: leg?.at(-1),
      [`${side}Toes`]: toes === leg?.at(-1) ? undefined : toes,
    });
  }
  const known = Object.keys(roles).filter((name) => roles[name] !== undefined);
  if (!known.includes(role)) throw unknownNameError("role", role, known);
  return roles[role] as number;
}
