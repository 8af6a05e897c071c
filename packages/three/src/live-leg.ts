import { boneVector, compose, LEFT, type Pose, type Quat, quatAt, ratio, rotated, unrotated } from "@ai4anim/math";
import type { Character, HumanoidRetargeter } from "@ai4anim/retarget";
import { Quaternion, Vector3 } from "three";
import type { Part } from "./part.js";

/** The share of the leg at which it counts as straight. */
const STRAIGHT = 0.997;

const [turn, swing] = [new Quaternion(), new Quaternion()];
const [upper, lower, bent, across, ahead, toTarget] = Array.from({ length: 6 }, () => new Vector3());

/** Puts a character's foot where the source's is, whatever the proportions of the two. */
export class LiveLeg {
  readonly thigh: Part;
  /** Where the source's hip joint is, at the character's size. */
  readonly sourceHip = new Vector3();
  private readonly shin: Part;
  private readonly foot: Part;
  private readonly toes?: Part;
  private readonly target = new Vector3();
  private readonly sourceJoints: { readonly hip: number; readonly foot: number; readonly toes: number };
  /** The world rotations of the source's foot and toes times these are their turns from standing flat along +Z. */
  private readonly footCorrection: Quaternion;
  private readonly toesCorrection: Quaternion;
  /** The knee's, in the reference pose. */
  private readonly hinge: Vector3;
  /** From the ankle to the ball: the source's, at the character's size, less the character's. */
  private readonly footDifference = new Vector3();
  private readonly toeLength: number;
  private readonly scale: number;
  private readonly lift: number;
  /** How much further to the left than the source's the foot stands, for hips and feet of other sizes. */
  private readonly spread: number;
  private readonly straightLength: number;

  constructor(
    side: "left" | "right",
    source: Character,
    character: Character,
    { partOf, reference }: { partOf: readonly Part[]; reference: Pose },
    { isSameSkeleton, spread }: HumanoidRetargeter,
  ) {
    const { rig, corrections, legLength, ankleHeight } = character;
    const [knee, foot, toes] = [`${side}LowerLeg`, `${side}Foot`, `${side}Toes`] as const;
    this.thigh = partOf[rig[`${side}UpperLeg`]];
    this.shin = partOf[rig[knee]];
    this.foot = partOf[rig[foot]];
    this.toes = rig[toes] === undefined || source.rig[toes] === undefined ? undefined : partOf[rig[toes]];
    this.sourceJoints = { hip: source.rig[`${side}UpperLeg`], foot: source.rig[foot], toes: source.rig[toes] ?? -1 };
    this.footCorrection = new Quaternion(...(source.corrections[foot] as Quat));
    this.toesCorrection = new Quaternion(...(source.corrections[toes] ?? []));
    this.hinge = new Vector3(
      ...rotated(LEFT, compose(quatAt(reference.rotations, rig[knee]), corrections[knee] as Quat)),
    );
    this.scale = legLength / source.legLength;
    this.lift = isSameSkeleton ? 0 : ankleHeight - this.scale * source.ankleHeight;
    this.straightLength = STRAIGHT * legLength;

    const ballOf = ({ rig, stance, corrections }: Character): Vector3 | undefined => {
      if (rig[toes] === undefined) return undefined;
      const flat = compose(quatAt(stance.rotations, rig[foot]), corrections[foot] as Quat);
      return new Vector3(...unrotated(boneVector(stance, rig[foot], rig[toes]), flat));
    };
    const ball =
      ballOf(character) ?? new Vector3(0, -0.75 * ankleHeight, 0.9 * character.footLength || 0.15 * legLength);
    this.footDifference.copy(ballOf(source)?.multiplyScalar(this.scale) ?? ball).sub(ball);
    this.toeLength = character.footLength - ball.z;
    this.spread = side === "left" ? spread : -spread;
  }

  /** Takes the hip and the foot's target from a pose of the source, whose root is at `root`. */
  read({ positions, rotations }: Pose, root: Vector3): void {
    const { target, sourceHip, sourceJoints, footDifference } = this;
    sourceHip
      .fromArray(positions, 3 * sourceJoints.hip)
      .sub(root)
      .multiplyScalar(this.scale).y += this.lift;
    target
      .fromArray(positions, 3 * sourceJoints.foot)
      .sub(root)
      .multiplyScalar(this.scale).y += this.lift;
    aim(rotations, sourceJoints.foot, this.footCorrection);
    target.addScaledVector(bent.set(1, 0, 0).applyQuaternion(turn).setY(0), this.spread);
    if (ahead.y > 0) return;
    // A foot of another length lifts its heel by another amount, while the ball stays.
    bent.copy(footDifference).applyQuaternion(turn);
    bent.x -= across.x * footDifference.x - across.z * footDifference.z;
    bent.y -= footDifference.y;
    bent.z -= across.z * footDifference.x + across.x * footDifference.z;
    target.addScaledVector(bent, ratio(soleUp(), -0.7, -0.2));
  }

  /** By how much the leg is too short for a target below it. */
  shortfall(): number {
    const distance = this.thigh.position.distanceTo(this.target);
    return (distance - this.straightLength) * ratio((this.thigh.position.y - this.target.y) / distance, 0.3, 0.6);
  }

  /** Bends the knee and swings the leg, so that the ankle is at its target. The foot keeps its turn. */
  reach(): void {
    const { thigh, shin, foot } = this;
    upper.subVectors(shin.position, thigh.position);
    lower.subVectors(foot.position, shin.position);
    toTarget.subVectors(this.target, thigh.position);
    this.bend();
    shin.turn.premultiply(turn.setFromUnitVectors(lower.normalize(), ahead.copy(bent).normalize()));
    swing.setFromUnitVectors(bent.add(upper).normalize(), toTarget.normalize());
    thigh.turn.premultiply(swing);
    shin.turn.premultiply(swing);
    shin.hang();
    foot.hang();
    this.toes?.hang();
  }

  /** Long toes that point down would go through the floor, which is taken to be under the lower foot. */
  raiseToes({ rotations }: Pose, other: LiveLeg): void {
    const { toes, toeLength } = this;
    if (!toes || !other.toes || toeLength <= 0) return;
    const lowest = Math.min(0, other.toes.position.y - toes.position.y) / toeLength;
    aim(rotations, this.sourceJoints.toes, this.toesCorrection);
    if (ahead.y >= lowest) return;
    const level = Math.sqrt(1 - lowest * lowest);
    bent.x = -across.z * level;
    bent.y = lowest;
    bent.z = across.x * level;
    const share = ratio(soleUp(), 0, 0.5);
    toes.turn.premultiply(swing.identity().slerp(turn.setFromUnitVectors(ahead, bent), share));
  }

  /** Sets `bent` to the shin with which `upper` spans `toTarget`. Straightening slows down, so that the knee does not snap. */
  private bend(): void {
    const a = upper.length();
    const b = lower.length();
    const distance = toTarget.length();
    const easeFrom = Math.max(STRAIGHT * (a + b), bent.addVectors(upper, lower).length());
    const room = Math.max(a + b - easeFrom, 1e-9);
    const span = distance > easeFrom ? easeFrom + room * (1 - Math.exp((easeFrom - distance) / room)) : distance;
    const cos = Math.max(-1, Math.min(1, (span * span - a * a - b * b) / (2 * a * b)));
    // A bent knee keeps the plane that it has, and a straight one takes its usual hinge.
    bent.copy(this.hinge).applyQuaternion(this.shin.turn);
    across.crossVectors(upper, lower).divideScalar(a * b);
    bent
      .addScaledVector(across, 30 * Math.max(0, across.dot(bent)))
      .cross(upper)
      .normalize();
    bent.multiplyScalar(b * Math.sqrt(1 - cos * cos)).addScaledVector(upper, (b * cos) / a);
  }
}

/** After `aim`: 1 for a flat foot, and -1 for one that is upside down. */
function soleUp(): number {
  return 1 - 2 * (turn.x * turn.x + turn.z * turn.z);
}

/** Sets `turn` to a joint's turn from standing flat, `ahead` to where it then points, and `across` to its level left. */
function aim(rotations: Float32Array, joint: number, correction: Quaternion): void {
  turn.fromArray(rotations, 4 * joint).multiply(correction);
  ahead.set(0, 0, 1).applyQuaternion(turn);
  across.set(1, 0, 0).applyQuaternion(turn).setY(0).normalize();
}
