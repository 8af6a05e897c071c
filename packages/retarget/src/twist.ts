import { LIMBS, type LimbRoles } from "@ai4anim/animation/internal";
import {
  boneVector,
  branchOf,
  clamp,
  compose,
  inverted,
  type Pose,
  type Quat,
  quatAt,
  quatFromAngleAxis,
  ratio,
  rotated,
  turnBranch,
  unit,
  unrotated,
  type Vec3,
  vec3,
  wrapAngle,
} from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
import type { Character } from "./humanoids.js";

/** Shares of its bone: how far a twist joint may lie beside it, with and without such a name, and from its ends without. */
const [NAMED_ASIDE, UNNAMED_ASIDE, UNNAMED_MARGIN] = [0.35, 0.05, 0.15];

/** A long bone that has twist joints. */
interface TwistedBone {
  readonly joint: number;
  /** In that joint's space. */
  readonly axis: Vec3;
  /** The joints before and after it, with how each is turned in its space in the stance. An upper bone has only the first. */
  readonly neighbours: readonly { readonly joint: number; readonly back: Quat }[];
  /** Each twist joint, first of those that turn with it, and how far along the bone it lies. */
  readonly parts: readonly { readonly branch: readonly number[]; readonly along: number }[];
}

export function isTwistName(name: string): boolean {
  return /twist|roll/i.test(name) && !/foot|heel|toe|control/i.test(name);
}

/** Where a joint lies from a bone, as shares of that bone's length. */
export function placeOnBone(pose: Pose, from: number, to: number, joint: number): { along: number; aside: number } {
  const [bone, offset] = [boneVector(pose, from, to), boneVector(pose, from, joint)];
  const length = vec3.length(bone);
  return { along: vec3.dot(offset, bone) / length ** 2, aside: vec3.length(rejectAxis(offset, unit(bone))) / length };
}

/** Spreads the twist of each limb along its twist joints, so that the skin does not wring at the shoulder or wrist. */
export class TwistSharing {
  private readonly bones: TwistedBone[];

  constructor(character: Character) {
    this.bones = LIMBS.flatMap((limb) => twistedBones(character, limb));
  }

  /** Turns only twist joints, and the joints that begin their bones, about those bones. */
  apply(pose: Pose): void {
    // All are measured first, since a forearm's twist counts from the upper arm as it is now.
    const twists = this.bones.map(({ joint, axis, neighbours }) => {
      const rotation = quatAt(pose.rotations, joint);
      const [before, after = 0] = neighbours.map((neighbour) =>
        twistOf(compose(inverted(rotation), compose(quatAt(pose.rotations, neighbour.joint), neighbour.back)), axis),
      );
      return { before, after, axis: rotated(axis, rotation) };
    });
    for (const [i, { before, after, axis }] of twists.entries())
      for (const { branch, along } of this.bones[i].parts)
        turnBranch(pose, branch, quatFromAngleAxis((1 - along) * before + along * after, axis));
  }
}

/** The part of a turn that is about an axis. It fades out towards a half turn or a folded joint, where it would flip. */
function twistOf([x, y, z, w]: Quat, axis: Vec3): number {
  const about = x * axis[0] + y * axis[1] + z * axis[2];
  const angle = wrapAngle(2 * Math.atan2(about, w));
  return angle * ratio(Math.PI - Math.abs(angle), 0, Math.PI / 3) * ratio(Math.hypot(about, w), 0.1, 0.4);
}

function twistedBones({ rig, anatomy, stance }: Character, limb: LimbRoles): TwistedBone[] {
  const { parents, names } = anatomy;
  const [top, middle, end] = [rig[limb.top], rig[limb.middle], rig[limb.end]];
  const bones = [
    { joint: top, next: middle, neighbours: [parents[top]] },
    { joint: middle, next: end, neighbours: [top, end] },
  ];
  return bones.flatMap(({ joint, next, neighbours }) => {
    if (joint === next || neighbours[0] < 0) return [];
    const beyond = branchOf(parents, next);
    const own = branchOf(parents, joint).filter((other) => !beyond.includes(other));
    const twisting = own.filter((other) => {
      const { along, aside } = placeOnBone(stance, joint, next, other);
      const isMidway = Math.abs(along - 0.5) < 0.5 - UNNAMED_MARGIN && aside < UNNAMED_ASIDE;
      return other !== joint && (isMidway || (isTwistName(names[other]) && aside < NAMED_ASIDE));
    });
    if (twisting.length === 0) return [];
    // Where the twist joints are links of the limb, the skin at the start of the bone is the first joint's own.
    const isSplit = twisting.some((other) => anatomy.ancestorsOf(next).includes(other));
    const turning = isSplit || joint === middle ? [joint, ...twisting] : twisting;
    const ownerOf = (other: number): number | undefined =>
      [other, ...anatomy.ancestorsOf(other)].find((above) => turning.includes(above));
    const rotation = quatAt(stance.rotations, joint);
    return {
      joint,
      axis: unit(unrotated(boneVector(stance, joint, next), rotation)),
      neighbours: neighbours.map((other) => ({
        joint: other,
        back: compose(inverted(quatAt(stance.rotations, other)), rotation),
      })),
      parts: turning.map((first) => ({
        branch: [first, ...own.filter((other) => other !== first && ownerOf(other) === first)],
        along: clamp(placeOnBone(stance, joint, next, first).along),
      })),
    };
  });
}
