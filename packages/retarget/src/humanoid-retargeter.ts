import { midpointOf, SIDES, type Side } from "@ai4anim/animation/internal";
import { TwoBoneIk } from "@ai4anim/ik";
import {
  between,
  boneVector,
  clamp,
  FORWARD,
  flat,
  LEFT,
  lerp,
  type Pose,
  type Quat,
  quatAt,
  quatFromTo,
  ratio,
  rotated,
  slerpDirection,
  turnJoint,
  UP,
  unit,
  unrotated,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { turnFromTPose } from "./calibration.js";
import { footRollOffset } from "./foot-roll.js";
import { footSpread } from "./foot-spread.js";
import type { Character, Performer } from "./humanoids.js";
import { planTransfer } from "./plan-transfer.js";
import { Retargeter } from "./retargeter.js";
import { matchSkeletons } from "./same-skeleton.js";
import { Transfer } from "./transfer.js";
import { TwistSharing } from "./twist.js";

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
 * where the performer's were, so that planted feet stay planted. Extra spine and neck joints share the bend, and twist
 * joints the twist. Fingers that the performer lacks are loosely curled. On the same skeleton, every joint is copied.
 */
export class HumanoidRetargeter extends Retargeter {
  /** Whether the two have the same joints and proportions, so that poses are copied as they are. */
  readonly isSameSkeleton: boolean;
  private readonly joints: Transfer;
  private readonly twists: TwistSharing;
  private readonly legs: Leg[];
  /** How much further out than the performer's each foot stands, for hips and feet of other sizes. */
  readonly spread: number;

  constructor(
    private readonly performer: Performer,
    private readonly character: Character,
  ) {
    const match = matchSkeletons(performer, character);
    super(performer.skeleton, character.skeleton, match?.scale ?? character.legLength / performer.legLength);
    const { rig, anatomy, stance, corrections } = character;
    const plan = planTransfer(performer, character);
    this.isSameSkeleton = match !== undefined;
    this.joints = new Transfer(match ? { ...plan, stance, links: match.links, positionScale: match.scale } : plan);
    this.twists = new TwistSharing(character);
    this.legs = SIDES.map((side) => {
      const [ankle, toes] = [rig[`${side}Foot`], rig[`${side}Toes`]];
      // A foot with no toes rolls over its tip.
      const guessed = v3(0, -0.75 * character.ankleHeight, 0.9 * character.footLength || 0.15 * character.legLength);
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
    this.spread = footSpread(performer, character, this.scale, this.legs[0].foot[2]);
  }

  protected transfer(out: Pose, pose: Pose): void {
    const { performer, character, scale } = this;
    const { rig, stance } = character;
    if (this.isSameSkeleton) {
      this.joints.apply(out, pose, vec3.scale(v3(), vec3At(pose.positions, performer.rig.hips), scale));
      return;
    }
    const floor = scale * (performer.floor ?? 0);
    const lift = character.ankleHeight - scale * performer.ankleHeight;
    const toHips = between(midpointOf(stance, rig, "UpperLeg"), vec3At(stance.positions, rig.hips));
    const pelvis = vec3.scale(v3(), midpointOf(pose, performer.rig, "UpperLeg"), scale);
    // Higher ankles raise a body that is on its feet, and not one that lies on the floor.
    const onFeet = performer.floor === undefined ? 1 : ratio((pelvis[1] - floor) / character.legLength, 0.15, 0.5);
    pelvis[1] += lerp(-floor, lift, onFeet);
    this.joints.apply(out, pose, vec3.add(pelvis, pelvis, rotated(toHips, this.joints.turnOf(pose, rig.hips))));

    const targets = this.legs.map(({ side, foot }) => {
      const turn = turnFromTPose(pose, performer, `${side}Foot`);
      const target = vec3.scaleAndAdd(v3(), [0, lift, 0], vec3At(pose.positions, performer.rig[`${side}Foot`]), scale);
      vec3.scaleAndAdd(target, target, footRollOffset(pose, performer, side, scale, foot), soleDown(turn));
      // Across the foot itself, since the hips swing while it is planted.
      return vec3.scaleAndAdd(target, target, flat(rotated(LEFT, turn)), side === "left" ? this.spread : -this.spread);
    });
    if (!targets.every((target) => Array.from(target).every(Number.isFinite))) return;

    // A short foot lifts its heel less, and the leg would then not reach it. The hips sink by what is missing.
    const shortfalls = this.legs.map(({ ik }, i) => {
      const reach = between(targets[i], vec3At(out.positions, ik.top));
      return (vec3.length(reach) - STRAIGHT * character.legLength) * ratio(unit(reach)[1], 0.3, 0.6);
    });
    const sinking = clamp(Math.max(...shortfalls), 0, MOST_SINKING * character.legLength);
    if (sinking > 0) this.joints.lower(out, 1.1 * sinking);
    for (const [i, { ik, hinge }] of this.legs.entries())
      ik.solve(out, targets[i], { hinge: kneeHinge(out, ik, hinge), softness: 1 - STRAIGHT });
    this.raiseToes(out, pose);
    this.twists.apply(out);
  }

  /** Long toes that point down as the performer's do would go through the floor. An unknown floor is under the lower foot. */
  private raiseToes(out: Pose, pose: Pose): void {
    const { rig, anatomy, footLength, ankleHeight } = this.character;
    const { leftToes, rightToes } = rig;
    if (leftToes === undefined || rightToes === undefined) return;
    const toes = [leftToes, rightToes];
    const heights = toes.map((joint) => vec3At(out.positions, joint)[1]);
    for (const [i, { side, foot }] of this.legs.entries()) {
      const length = footLength - foot[2];
      const turn = turnFromTPose(pose, this.performer, `${side}Toes`);
      const ahead = rotated(FORWARD, turn);
      const planted = this.performer.floor === undefined ? Math.min(...heights) : ankleHeight + foot[1];
      const room = (heights[i] - planted) / length;
      // Toes that point straight down are tucked under, and feet well below the floor are in water or hang from a ledge.
      const share = ratio(rotated(UP, turn)[1], 0, 0.5) * ratio(room, -3, -1);
      const lowest = Math.min(0, -room);
      if (length > 0 && ahead[1] < lowest && share > 0) {
        const level = unit(vec3.cross(v3(), rotated(LEFT, turn), UP));
        const raised = vec3.scaleAndAdd(v3(), [0, lowest, 0], level, Math.sqrt(1 - lowest ** 2));
        turnJoint(out, anatomy.parents, toes[i], quatFromTo(ahead, slerpDirection(v3(), ahead, raised, share)));
      }
    }
  }
}

/** 1 for a foot that can bear weight, and 0 for one that is upside down, as in swimming or a roll. */
function soleDown(turn: Quat): number {
  return ratio(rotated(UP, turn)[1], -0.7, -0.2);
}

/** A bent knee keeps the plane that it has, and a straight one takes its usual hinge. Both are in the knee's own space. */
function kneeHinge(pose: Pose, { top, middle, end }: TwoBoneIk, usual: Vec3): vec3 {
  const normal = vec3.cross(v3(), unit(boneVector(pose, top, middle)), unit(boneVector(pose, middle, end)));
  const own = unrotated(normal, quatAt(pose.rotations, middle));
  return vec3.scaleAndAdd(own, usual, own, 30 * Math.max(0, vec3.dot(own, usual)));
}
