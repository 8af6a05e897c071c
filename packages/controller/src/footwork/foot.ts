import { LimbIk } from "@ai4anim/ik";
import {
  boneVector,
  branchOf,
  clamp,
  type LegAnatomy,
  type Pose,
  q4,
  quat,
  quatAt,
  setQuatAt,
  wrapAngle,
  yawOf,
} from "@ai4anim/math";
import { type Bones, blendRotation, turnAboutUp } from "../frame.js";
import { type ModelDescription, skeletonOf } from "../model/description.js";

/** The last share of a leg's reach over which it straightens ever more slowly. */
const KNEE_SOFTNESS = 0.025;
/** In leg lengths: a sole that is this much higher than the lowest bears 1 / e as much. */
const PIVOT_HEIGHT = 0.006;
/** The most that a standing foot points outwards, in radians. */
const MOST_TOE_OUT = 0.25;
/** The share of a foot's turn that the leg above it takes. */
const LEG_SHARE = 0.7;

/** What one leg is like, and the geometry of its foot. It holds no state, so characters share it. */
export class LegShape {
  readonly hip: number;
  readonly knee: number;
  readonly ankle: number;
  /** The hip and all below it, but for the foot. */
  readonly limb: readonly number[];
  readonly soles: readonly number[];
  readonly ik: LimbIk;
  /** The ankle's place in the stance, and the foot's turn from its rest pose there. */
  readonly homeX: number;
  readonly homeZ: number;
  readonly homeYaw: number;
  /** 1 for a left leg, -1 for a right one. */
  readonly side: number;
  /** The leg on the other side, or -1. */
  readonly partner: number;
  /** Whether the foot has soles to lie flat on. */
  readonly hasSole: boolean;
  /** From the ankle to the last sole at rest, along the ground. */
  readonly footLength: number;
  readonly soleHeights: Float64Array;
  private readonly foot: readonly number[];
  private readonly above: readonly number[];
  private readonly rest: Float32Array;
  private readonly flat: Float32Array;
  private readonly pivotHeight: number;
  private readonly pitch = q4();
  private readonly rotation = q4();

  constructor(
    description: ModelDescription,
    { chain, soles, hinge }: LegAnatomy,
    private readonly bones: Bones,
  ) {
    const { anatomy, stance } = description;
    const { parents } = description.skeleton;
    const { rest } = skeletonOf(description);
    const toe = soles[soles.length - 1];
    this.hip = chain[0];
    this.knee = chain[1];
    this.ankle = chain[chain.length - 1];
    this.soles = soles;
    this.ik = new LimbIk({ parents, rest }, chain, { hinge, softness: KNEE_SOFTNESS });
    this.foot = branchOf(parents, this.ankle).sort((a, b) => a - b);
    this.limb = branchOf(parents, this.hip).filter((joint) => !this.foot.includes(joint));
    this.above = chain.slice(0, -1);
    this.rest = rest.rotations;
    this.flat = rest.rotations.slice();
    this.soleHeights = Float64Array.from(soles, (joint) => rest.positions[3 * joint + 1]);
    this.pivotHeight = PIVOT_HEIGHT * anatomy.legLength;
    this.partner = anatomy.legs.findIndex(
      (other) => other.chain[0] === anatomy.mirror[this.hip] && other.chain !== chain,
    );
    this.homeX = stance[3 * this.ankle];
    this.homeZ = stance[3 * this.ankle + 2];
    this.side = this.homeX < 0 ? -1 : 1;
    const foot = boneVector(rest, this.ankle, toe);
    this.footLength = Math.hypot(foot[0], foot[2]);
    this.hasSole = soles.length > 1 && this.footLength > 0;
    const standing = boneVector({ ...rest, positions: Float32Array.from(stance) }, this.ankle, toe);
    this.homeYaw = this.hasSole ? clamp(wrapAngle(yawOf(standing) - yawOf(foot)), -MOST_TOE_OUT, MOST_TOE_OUT) : 0;
  }

  /** The foot's turn about the vertical from its rest pose, however it is pitched. */
  yawIn({ rotations: r }: Pose): number {
    const { rest } = this;
    const at = 4 * this.ankle;
    const y = r[at + 1] * rest[at + 3] - r[at + 3] * rest[at + 1] + r[at] * rest[at + 2] - r[at + 2] * rest[at];
    const w = r[at] * rest[at] + r[at + 1] * rest[at + 1] + r[at + 2] * rest[at + 2] + r[at + 3] * rest[at + 3];
    return w < 0 ? 2 * Math.atan2(-y, -w) : 2 * Math.atan2(y, w);
  }

  /** Turns the pose's foot, which is the source's, as this one is turned. The leg follows in part, so that the knee does. */
  orient(pose: Pose, foot: Foot): void {
    this.turn(pose.rotations, foot);
    if (foot.flatness > 0 && this.hasSole) this.flatten(pose.rotations, foot);
    if (foot.heelLift > 0) this.liftHeel(pose.rotations, foot);
    for (let i = 0; i < this.above.length; i++) this.bones.placeJoint(pose, this.above[i]);
    for (let i = 0; i < this.foot.length; i++) this.bones.placeJoint(pose, this.foot[i]);
  }

  private turn(rotations: Float32Array, { yaw, sourceYaw }: Foot): void {
    const { foot, above } = this;
    const half = wrapAngle(yaw - sourceYaw) / 2;
    const legSin = Math.sin(LEG_SHARE * half);
    const legCos = Math.cos(LEG_SHARE * half);
    for (let i = 0; i < above.length; i++) turnAboutUp(rotations, above[i], legSin, legCos);
    const sin = Math.sin(half);
    const cos = Math.cos(half);
    for (let i = 0; i < foot.length; i++) turnAboutUp(rotations, foot[i], sin, cos);
  }

  private flatten(rotations: Float32Array, { yaw, flatness }: Foot): void {
    const { foot, flat, rest } = this;
    for (let i = 0; i < foot.length; i++) {
      turnAboutUp(flat, foot[i], Math.sin(yaw / 2), Math.cos(yaw / 2), rest);
      blendRotation(rotations, rotations, flat, foot[i], flatness);
    }
  }

  private liftHeel(rotations: Float32Array, { yaw, heelLift }: Foot): void {
    const { ankle, pitch, rotation } = this;
    pitch[0] = Math.sin(heelLift / 2) * Math.cos(yaw);
    pitch[2] = -Math.sin(heelLift / 2) * Math.sin(yaw);
    pitch[3] = Math.cos(heelLift / 2);
    setQuatAt(rotations, ankle, quat.multiply(rotation, pitch, quatAt(rotations, ankle, rotation)));
  }

  /** How high the ankle must be for the lowest sole to touch the floor, with the foot turned as it is. */
  restingHeight({ positions }: Pose): number {
    const { soles, soleHeights } = this;
    let height = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < soles.length; i++)
      height = Math.max(height, soleHeights[i] + positions[3 * this.ankle + 1] - positions[3 * soles[i] + 1]);
    return height;
  }

  /** The share of the weight that each sole bears: the lowest is the pivot that the foot rolls about. */
  bearing(out: Float64Array, { positions }: Pose, restingHeight: number): void {
    const { soles, soleHeights } = this;
    let total = 0;
    for (let i = 0; i < soles.length; i++) {
      const clearance = restingHeight + positions[3 * soles[i] + 1] - positions[3 * this.ankle + 1] - soleHeights[i];
      out[i] = Math.exp(-clearance / this.pivotHeight);
      total += out[i];
    }
    for (let i = 0; i < soles.length; i++) out[i] /= total;
  }
}

/** Where one foot is, in root space. Its fields start as numbers, or V8 would allocate for each one that is stored. */
export class Foot {
  /** The ankle over the ground, and the foot's turn from its rest pose. */
  x = 0;
  z = 0;
  yaw = 0;
  /** The same for the motion source's foot, on the last tick. */
  sourceX = 0;
  sourceZ = 0;
  sourceYaw = 0;
  sourceClearance = 0;
  /** Its leg's, before this tick. */
  lastPhase = 0;
  /** The ankle's velocity over the ground. */
  vx = 0;
  vz = 0;
  /** Of the lowest sole above the floor. */
  clearance = 0;
  /** How far the step that it takes is one into the stance, and how flat the foot is held, from 0 to 1. */
  settling = 1;
  flatness = 1;
  /** In radians: how much further than the source's the foot has rolled onto its toes, for the leg to reach it. */
  heelLift = 0;
  /** In radians: how far the leg is turned about the line from its hip to its ankle. */
  kneeTurn = 0;
  /** From the ankle to each sole over the ground, as (x, z), and the share of the weight that each bears. */
  readonly soleOffsets: Float64Array;
  readonly bearing: Float64Array;

  constructor({ homeX, homeZ, homeYaw, soles }: LegShape) {
    this.x = this.sourceX = homeX;
    this.z = this.sourceZ = homeZ;
    this.yaw = this.sourceYaw = homeYaw;
    this.soleOffsets = new Float64Array(2 * soles.length);
    this.bearing = new Float64Array(soles.length);
  }

  /** Forgets its past, and is where a pose in mid-stride has it. */
  adopt(shape: LegShape, pose: Pose): void {
    const at = 3 * shape.ankle;
    this.x = this.sourceX = pose.positions[at];
    this.z = this.sourceZ = pose.positions[at + 2];
    this.yaw = this.sourceYaw = shape.yawIn(pose);
    this.vx = this.vz = this.settling = this.flatness = this.heelLift = this.kneeTurn = this.clearance = 0;
    this.soleOffsets.fill(0);
  }
}
