import { HUMANOID_ROLES } from "@ai4anim/animation";
import { midpointOf, SIDES, type Side } from "@ai4anim/animation/internal";
import { TwoBoneIk } from "@ai4anim/ik";
import {
  between,
  boneVector,
  clamp,
  compose,
  FORWARD,
  flat,
  inverted,
  LEFT,
  type Pose,
  type Quat,
  quatAt,
  quatFromTo,
  type ReadonlyVec3,
  rotated,
  turnJoint,
  UP,
  unit,
  unrotated,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { standInFor, turnFromTPose } from "./calibration.js";
import { footRollOffset } from "./foot-roll.js";
import type { Character, Performer } from "./humanoids.js";
import { relaxFingers } from "./relax-fingers.js";
import { Retargeter } from "./retargeter.js";
import { type Link, Transfer, type TransferPlan } from "./transfer.js";

/** Joints above the hips that lie nearer to them than this share of the leg are the pelvis, and no marker on the floor. */
const PELVIS_REACH = 0.35;
/** Shares of the leg: the reach at which it counts as straight, and the most that the hips sink. */
const [STRAIGHT, MOST_SINKING] = [0.997, 0.05];

interface Leg {
  readonly side: Side;
  readonly ik: TwoBoneIk;
  /** In the knee's own space. */
  readonly hinge: Vec3;
  /** From the ankle to the ball, when the foot is flat and points along +Z. */
  readonly foot: Vec3;
}

/**
 * Every part of the body turns as the performer's does. Travel is scaled by the length of the legs, and IK puts the feet
 * where the performer's were, so that planted feet stay planted. Extra spine and neck joints share the bend; twist bones
 * and the like keep their bind pose, and fingers are loosely curled.
 */
export class HumanoidRetargeter extends Retargeter {
  private readonly joints: Transfer;
  private readonly legs: Leg[];
  /** How much further out than the performer's each foot stands, for hips of another width. */
  private readonly spread: number;

  constructor(
    private readonly performer: Performer,
    private readonly character: Character,
  ) {
    super(performer.skeleton, character.skeleton, character.legLength / performer.legLength);
    const { rig, anatomy, stance, corrections } = character;
    this.joints = new Transfer({ ...planTransfer(performer, character), stance: relaxFingers(character) });
    this.legs = SIDES.map((side) => {
      const [ankle, toes] = [rig[`${side}Foot`], rig[`${side}Toes`]];
      const guessed = v3(0, -0.75 * character.ankleHeight, 0.15 * character.legLength);
      return {
        side,
        ik: new TwoBoneIk(anatomy.parents, rig[`${side}UpperLeg`], rig[`${side}LowerLeg`], ankle),
        hinge: rotated(LEFT, corrections[`${side}LowerLeg`] as Quat),
        foot:
          toes === undefined
            ? guessed
            : unrotated(boneVector(stance, ankle, toes), turnFromTPose(stance, character, `${side}Foot`)),
      };
    });
    const width = (pose: Pose, { rig: { leftUpperLeg, rightUpperLeg } }: Performer): number =>
      vec3.length(boneVector(pose, leftUpperLeg, rightUpperLeg));
    this.spread = (width(stance, character) - this.scale * width(performer.skeleton.rest, performer)) / 2;
  }

  protected transfer(out: Pose, pose: Pose): void {
    const { performer, character, scale } = this;
    const { rig, stance } = character;
    const lift = character.ankleHeight - scale * performer.ankleHeight;
    const place = (point: ReadonlyVec3): vec3 => vec3.scaleAndAdd(v3(), [0, lift, 0], point, scale);
    const toHips = between(midpointOf(stance, rig, "UpperLeg"), vec3At(stance.positions, rig.hips));
    const pelvis = place(midpointOf(pose, performer.rig, "UpperLeg"));
    this.joints.apply(out, pose, vec3.add(pelvis, pelvis, rotated(toHips, this.joints.turnOf(pose, rig.hips))));

    const targets = this.legs.map(({ side, foot }) => {
      const target = place(vec3At(pose.positions, performer.rig[`${side}Foot`]));
      vec3.add(target, target, footRollOffset(pose, performer, side, scale, foot));
      // Across the foot itself, since the hips swing while it is planted.
      const across = unit(flat(rotated(LEFT, turnFromTPose(pose, performer, `${side}Foot`))));
      return vec3.scaleAndAdd(target, target, across, side === "left" ? this.spread : -this.spread);
    });
    if (!targets.every((target) => Array.from(target).every(Number.isFinite))) return;

    // A short foot lifts its heel less, and the leg would then not reach it. The hips sink by what is missing.
    const shortfalls = this.legs.map(
      ({ ik }, i) => vec3.distance(vec3At(out.positions, ik.top), targets[i]) - STRAIGHT * character.legLength,
    );
    const sinking = clamp(Math.max(...shortfalls), 0, MOST_SINKING * character.legLength);
    if (sinking > 0) this.joints.apply(out, pose, vec3.scaleAndAdd(pelvis, pelvis, UP, -1.1 * sinking));
    for (const [i, { ik, hinge }] of this.legs.entries()) ik.solve(out, targets[i], { hinge, softness: 1 - STRAIGHT });
    this.raiseToes(out, pose);
  }

  /** Long toes that point down as the performer's do would go through the floor, which is taken to be under the lower foot. */
  private raiseToes(out: Pose, pose: Pose): void {
    const { rig, anatomy, footLength } = this.character;
    const { leftToes, rightToes } = rig;
    if (leftToes === undefined || rightToes === undefined) return;
    const toes = [leftToes, rightToes];
    const heights = toes.map((joint) => vec3At(out.positions, joint)[1]);
    for (const [i, { side, foot }] of this.legs.entries()) {
      const length = footLength - foot[2];
      const ahead = rotated(FORWARD, turnFromTPose(pose, this.performer, `${side}Toes`));
      const lowest = (Math.min(...heights) - heights[i]) / length;
      if (length > 0 && ahead[1] < lowest) {
        const left = rotated(LEFT, turnFromTPose(pose, this.performer, `${side}Toes`));
        const raised = vec3.scaleAndAdd(
          v3(),
          [0, lowest, 0],
          unit(vec3.cross(v3(), left, UP)),
          Math.sqrt(1 - lowest ** 2),
        );
        turnJoint(out, anatomy.parents, toes[i], quatFromTo(ahead, raised));
      }
    }
  }
}

function planTransfer(
  performer: Performer,
  { rig, corrections, stance, anatomy, skeleton, legLength }: Character,
): TransferPlan {
  const links = new Map<number, Link>();
  for (const role of HUMANOID_ROLES) {
    const [joint, correction] = [rig[role], corrections[role]];
    if (joint === undefined || !correction || links.has(joint)) continue;
    const source = standInFor(performer, role);
    links.set(joint, {
      source: source.joint,
      offset: compose(source.correction, inverted(compose(quatAt(stance.rotations, joint), correction))),
    });
  }
  const trunk = [rig.head, ...anatomy.ancestorsOf(rig.head)];
  const linked = trunk.filter((joint) => links.has(joint));
  const blends = new Map(
    linked.slice(1).flatMap((from, i) => {
      const joints = anatomy.chain(from, linked[i]);
      return joints
        .slice(1, -1)
        .map((joint, place) => [joint, { from, to: linked[i], share: (place + 1) / (joints.length - 1) }] as const);
    }),
  );
  const above = anatomy.ancestorsOf(rig.hips);
  // The spine may hang from a joint above the hips, which must then come along.
  const fork = trunk.find((joint) => joint === rig.hips || above.includes(joint));
  const isBody = (joint: number): boolean =>
    joint === fork || vec3.length(boneVector(stance, joint, rig.hips)) < PELVIS_REACH * legLength;
  const carried = above.slice(0, above.findLastIndex(isBody) + 1);
  return { target: skeleton, anatomy, stance, links, root: rig.hips, carried, blends };
}
