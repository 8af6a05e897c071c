import type { Frame, PathPoint } from "@ai4anim/controller";
import { Bones, blendRotation, createPathPoint, LIFT_OFF, turnAboutUp } from "@ai4anim/controller/internal";
import { branchOf, clamp, clonePose, lerp, type Pose, q4, quat, quatAt, setQuatAt } from "@ai4anim/math";
import type { Body } from "./body.js";
import type { TrackedClip } from "./tracked-clip.js";

/** A moment of a clip, and how the clip is changed around it. Each change keeps planted feet where they are. */
export interface Variation {
  readonly clip: TrackedClip;
  readonly time: number;
  readonly isMirrored: boolean;
  /** How fast it plays. Below 0 it plays backwards. */
  readonly tempo: number;
  /** Below 1, steps are shorter and the whole body is nearer to its stance. */
  readonly stride: number;
  /** How far the body is turned away from the way that its feet go, and how much of the clip's own turning adds to that. */
  readonly skew: number;
  readonly skewPerTurn: number;
}

/** In radians. Hips allow no more. */
const MOST_SKEW = 1;
/** The share of a skew in which the legs stay with their feet's way, and not with the pelvis. */
const LEG_SHARE = 0.7;

export function unvaried(clip: TrackedClip, time: number, isMirrored = false): Variation {
  return { clip, time, isMirrored, tempo: 1, stride: 1, skew: 0, skewPerTurn: 0 };
}

/** Reads a varied clip at some seconds from its moment. */
export class VariationReader {
  /** What short strides are blended towards. */
  stance: Pose | undefined;
  private readonly bones: Bones;
  private readonly inLegs: readonly number[];
  private readonly feet: readonly (readonly number[])[];
  /** For each joint: what takes its partner's mirrored rotation to its own axes. */
  private readonly mirrorTurns: Float32Array;
  private readonly plain: Pose;
  private readonly spare: Pose;
  private readonly root = createPathPoint();
  private readonly origin = createPathPoint();
  private readonly rotation = q4();
  private readonly turn = q4();

  constructor(private readonly body: Body) {
    const { skeleton, anatomy } = body;
    const { parents } = skeleton.hierarchy;
    const { rotations } = skeleton.rest;
    this.bones = new Bones(skeleton);
    this.inLegs = anatomy.legs.flatMap(({ chain }) => branchOf(parents, chain[0]));
    this.feet = anatomy.legs.map(({ chain }) => branchOf(parents, chain[chain.length - 1]));
    this.plain = clonePose(skeleton.rest);
    this.spare = clonePose(skeleton.rest);
    this.mirrorTurns = rotations.slice();
    for (const [joint, partner] of anatomy.mirror.entries()) {
      const [x, y, z, w] = quatAt(rotations, partner);
      setQuatAt(this.mirrorTurns, joint, quat.multiply(q4(), [-x, y, z, w], quatAt(rotations, joint)));
    }
  }

  /** Returns the rate of turn. */
  rootAt(out: PathPoint, variation: Variation, seconds: number): number {
    const { clip, time, isMirrored, tempo, stride } = variation;
    const side = isMirrored ? -1 : 1;
    const turnRate = clip.rootAt(out, time + tempo * seconds);
    out.yaw = side * out.yaw - this.skewAt(variation, out.yaw);
    out.x *= side * stride;
    out.z *= stride;
    out.vx *= side * stride * tempo;
    out.vz *= stride * tempo;
    return side * tempo * turnRate * (1 - variation.skewPerTurn);
  }

  /** It counts on through all of the leg's steps. */
  phaseAt(leg: number, { clip, time, isMirrored, tempo }: Variation, seconds: number): number {
    const { legs, mirror } = this.body.anatomy;
    const partner = isMirrored ? legs.findIndex(({ chain }) => chain[0] === mirror[legs[leg].chain[0]]) : -1;
    const phase = clip.phaseAt(partner < 0 ? leg : partner, time + tempo * seconds);
    return tempo < 0 ? LIFT_OFF - phase : phase;
  }

  frameAt(out: Frame, variation: Variation, seconds: number): void {
    const { root, plain } = this;
    const { clip, time, isMirrored, tempo, stride } = variation;
    const { pose } = out;
    const at = clamp(time + tempo * seconds, 0, clip.motion.duration);
    clip.rootAt(root, at);
    this.readPose(isMirrored ? plain : pose, clip, at);
    if (isMirrored) this.mirror(pose, plain);
    if (stride < 1 && this.stance) {
      for (let i = 0; i < pose.positions.length; i++)
        pose.positions[i] = lerp(this.stance.positions[i], pose.positions[i], stride);
      for (let joint = 0; joint < pose.positions.length / 3; joint++)
        blendRotation(pose.rotations, this.stance.rotations, pose.rotations, joint, stride);
    }
    const skew = this.skewAt(variation, root.yaw);
    if (skew !== 0) this.turnLegs(pose, skew);
    this.rootAt(root, variation, seconds);
    out.x = root.x;
    out.z = root.z;
    out.yaw = root.yaw;
    out.time = seconds;
  }

  private skewAt({ clip, time, isMirrored, skew, skewPerTurn }: Variation, yaw: number): number {
    if (skewPerTurn === 0) return skew;
    clip.rootAt(this.origin, time);
    return clamp(skew + skewPerTurn * (isMirrored ? -1 : 1) * (yaw - this.origin.yaw), -MOST_SKEW, MOST_SKEW);
  }

  /** In the space of `root`. */
  private readPose({ positions, rotations }: Pose, { motion }: TrackedClip, time: number): void {
    const { x: rootX, z: rootZ, yaw } = this.root;
    const { count } = motion.hierarchy;
    const { positions: p, rotations: r } = motion;
    const head = Math.min(time * motion.framerate, motion.frameCount - 1);
    const first = Math.floor(head) * count;
    const second = Math.ceil(head) * count;
    const weight = head % 1;
    const sin = Math.sin(yaw);
    const cos = Math.cos(yaw);
    const halfSin = Math.sin(-yaw / 2);
    const halfCos = Math.cos(yaw / 2);
    const { rotations: later } = this.spare;
    for (let joint = 0; joint < count; joint++) {
      const a = 3 * (first + joint);
      const b = 3 * (second + joint);
      const x = p[a] + weight * (p[b] - p[a]) - rootX;
      const z = p[a + 2] + weight * (p[b + 2] - p[a + 2]) - rootZ;
      positions[3 * joint] = cos * x - sin * z;
      positions[3 * joint + 1] = p[a + 1] + weight * (p[b + 1] - p[a + 1]);
      positions[3 * joint + 2] = cos * z + sin * x;
      for (let k = 0; k < 4; k++) {
        rotations[4 * joint + k] = r[4 * (first + joint) + k];
        later[4 * joint + k] = r[4 * (second + joint) + k];
      }
      blendRotation(rotations, rotations, later, joint, weight);
      turnAboutUp(rotations, joint, halfSin, halfCos);
    }
  }

  private mirror(out: Pose, pose: Pose): void {
    const { rotation, turn, mirrorTurns } = this;
    const { mirror } = this.body.anatomy;
    for (let joint = 0; joint < mirror.length; joint++) {
      const partner = mirror[joint];
      out.positions[3 * joint] = -pose.positions[3 * partner];
      out.positions[3 * joint + 1] = pose.positions[3 * partner + 1];
      out.positions[3 * joint + 2] = pose.positions[3 * partner + 2];
      quatAt(pose.rotations, partner, rotation);
      rotation[1] *= -1;
      rotation[2] *= -1;
      setQuatAt(out.rotations, joint, quat.multiply(rotation, rotation, quatAt(mirrorTurns, joint, turn)));
    }
  }

  /** Turns the ankles about the root, which keeps them where they were in the world, and the legs part of the way. */
  private turnLegs(pose: Pose, skew: number): void {
    const { positions, rotations } = pose;
    const sin = Math.sin(skew);
    const cos = Math.cos(skew);
    const legSin = Math.sin((LEG_SHARE * skew) / 2);
    const legCos = Math.cos((LEG_SHARE * skew) / 2);
    const turnPlace = (joint: number): void => {
      const x = positions[3 * joint];
      positions[3 * joint] = cos * x + sin * positions[3 * joint + 2];
      positions[3 * joint + 2] = cos * positions[3 * joint + 2] - sin * x;
    };
    turnPlace(0);
    for (const joint of this.inLegs) turnAboutUp(rotations, joint, legSin, legCos);
    for (const foot of this.feet) {
      turnPlace(foot[0]);
      for (let i = 1; i < foot.length; i++) this.bones.placeJoint(pose, foot[i]);
    }
  }
}
