import { Hierarchy, type HumanoidRig } from "@ai4anim/animation";
import { LIMBS, legLength, SIDES } from "@ai4anim/animation/internal";
import { between, boneVector, branchOf, clamp, type Pose, v3, vec3, vec3At } from "@ai4anim/math";
import { isBelow } from "@ai4anim/math/internal";
import { type SkinCentres, skinCentreIn } from "./skin-centres.js";
import { isTwistName, placeOnBone } from "./twist.js";

/** Shares of the leg within which a joint is the double of one of the body's: with its name, and without. */
const [NAMESAKE_REACH, SAME_PLACE] = [0.1, 0.01];

/**
 * Hangs joints that are no part of the body from the part that they must move with. In the tool that made the rig,
 * constraints or a second animation did that: for the armature of clothes, IK goals, twist joints beside their limb, and
 * controls that carry skin.
 */
export function attachFollowers(
  hierarchy: Hierarchy,
  rest: Pose,
  rig: HumanoidRig,
  skinCentres: SkinCentres,
): Hierarchy {
  const { names } = hierarchy;
  const parents = [...hierarchy.parents];
  const leg = legLength(rest, rig);
  const above = hierarchy.ancestorsOf(rig.hips);
  const trunk = new Set(Object.values(rig).flatMap((joint) => [joint, ...hierarchy.ancestorsOf(joint)]));
  const extremities = [rig.head, ...SIDES.map((side) => rig[`${side}Hand`])]
    .filter((joint) => joint !== rig.upperChest)
    .flatMap((joint) => branchOf(parents, joint));
  const body = [...new Set([...trunk, ...extremities])].filter((joint) => !above.includes(joint));
  const isInBody = (joint: number): boolean => body.some((part) => isBelow(parents, joint, part));
  const distance = (a: number, b: number): number => vec3.length(boneVector(rest, a, b)) / leg;

  const doubleOf = (joint: number): number | undefined => {
    const near = body.filter((part) => distance(part, joint) < NAMESAKE_REACH && !isBelow(parents, joint, part));
    const namesake = near.find(
      (part) => names[joint].endsWith(names[part]) || names[joint].replace(/[._]\d+$/, "") === names[part],
    );
    // A helper beside a joint stays with the bone before it. Beside the toes it may be the one with the skin.
    const isBeside = (part: number): boolean =>
      hierarchy.parents[part] === hierarchy.parents[joint] && ![rig.hips, rig.leftToes, rig.rightToes].includes(part);
    return (
      namesake ?? near.findLast((part) => trunk.has(part) && distance(part, joint) < SAME_PLACE && !isBeside(part))
    );
  };
  const twistedBoneOf = (joint: number): number | undefined =>
    LIMBS.flatMap(({ top, middle, end }) => [
      [rig[top], rig[middle]],
      [rig[middle], rig[end]],
    ]).findLast(([from, to]) => {
      const { along, aside } = placeOnBone(rest, from, to, joint);
      return along > -0.05 && along < 1.05 && aside < 0.1;
    })?.[0];
  const nearestToSkin = (joint: number): number | undefined => {
    const centre = skinCentreIn(rest, skinCentres, joint);
    if (!centre) return undefined;
    const gap = (part: number): number => {
      const next = [...trunk].find((child) => hierarchy.parents[child] === part) ?? part;
      const [bone, offset] = [boneVector(rest, part, next), between(vec3At(rest.positions, part), centre)];
      return vec3.distance(
        offset,
        vec3.scale(v3(), bone, clamp(vec3.dot(offset, bone) / vec3.squaredLength(bone) || 0)),
      );
    };
    const [nearest] = body.filter((part) => trunk.has(part)).sort((a, b) => gap(a) - gap(b));
    // Skin that lies on both sides alike has its centre between the legs, and belongs to neither.
    const opposite = SIDES.map((side) => vec3.distance(centre, vec3At(rest.positions, rig[`${side}Foot`])));
    const isOnLeg = SIDES.some((side) => branchOf(parents, rig[`${side}UpperLeg`]).includes(nearest));
    return isOnLeg && Math.abs(opposite[0] - opposite[1]) < SAME_PLACE * leg ? rig.hips : nearest;
  };

  for (const joint of hierarchy.parentFirst) {
    if (above.includes(joint) || body.includes(joint)) continue;
    const bone = isTwistName(names[joint]) && isInBody(joint) ? twistedBoneOf(joint) : undefined;
    if (bone !== undefined) parents[joint] = isBelow(parents, joint, bone) ? parents[joint] : bone;
    else parents[joint] = doubleOf(joint) ?? (isInBody(joint) ? undefined : nearestToSkin(joint)) ?? parents[joint];
  }
  return new Hierarchy(names, parents);
}
