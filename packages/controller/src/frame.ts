import { clonePose, localOffset, type Pose } from "@ai4anim/math";
import type { ControllerSkeleton } from "./model/description.js";

/** A place on the ground and a heading about +Y from +Z, in the model's own units. */
export interface Root {
  x: number;
  z: number;
  yaw: number;
}

/** A root, and its velocity over the ground. */
export interface PathPoint extends Root {
  vx: number;
  vz: number;
}

/** A creature at one time, in seconds. Its pose is in the space of its root. */
export interface Frame extends Root {
  time: number;
  readonly pose: Pose;
}

export function createFrame(pose: Pose): Frame {
  return { x: 0, z: 0, yaw: 0, time: 0, pose: clonePose(pose) };
}

export function createPathPoint(): PathPoint {
  return { x: 0, z: 0, yaw: 0, vx: 0, vz: 0 };
}

/** A skeleton's bones, which keep their lengths: a pose is its rotations, and the place of the pelvis. */
export class Bones {
  readonly parents: Int32Array;
  /** From each joint's parent, in that parent's space. */
  private readonly offsets: Float64Array;

  constructor({ hierarchy: { parents }, rest }: ControllerSkeleton) {
    this.parents = Int32Array.from(parents);
    this.offsets = Float64Array.from(parents.flatMap((parent, joint) => localOffset(rest, Math.max(0, parent), joint)));
  }

  /** Puts every joint where its parent's place and rotation say. */
  place(pose: Pose): void {
    for (let joint = 1; joint < this.parents.length; joint++) this.placeJoint(pose, joint);
  }

  placeJoint({ positions: p, rotations: r }: Pose, joint: number): void {
    const { offsets } = this;
    const parent = this.parents[joint];
    const ax = r[4 * parent];
    const ay = r[4 * parent + 1];
    const az = r[4 * parent + 2];
    const aw = r[4 * parent + 3];
    const x = offsets[3 * joint];
    const y = offsets[3 * joint + 1];
    const z = offsets[3 * joint + 2];
    const tx = 2 * (ay * z - az * y);
    const ty = 2 * (az * x - ax * z);
    const tz = 2 * (ax * y - ay * x);
    p[3 * joint] = p[3 * parent] + x + aw * tx + ay * tz - az * ty;
    p[3 * joint + 1] = p[3 * parent + 1] + y + aw * ty + az * tx - ax * tz;
    p[3 * joint + 2] = p[3 * parent + 2] + z + aw * tz + ax * ty - ay * tx;
  }
}

/** Turns quaternion number `joint` about +Y by the angle whose half has this sine and cosine. It may be read `from` elsewhere. */
export function turnAboutUp(rotations: Float32Array, joint: number, sin: number, cos: number, from = rotations): void {
  const x = from[4 * joint];
  const y = from[4 * joint + 1];
  const z = from[4 * joint + 2];
  const w = from[4 * joint + 3];
  rotations[4 * joint] = cos * x + sin * z;
  rotations[4 * joint + 1] = cos * y + sin * w;
  rotations[4 * joint + 2] = cos * z - sin * x;
  rotations[4 * joint + 3] = cos * w - sin * y;
}

/** Blends quaternion number `joint` of `a` towards that of `b`, the shorter way round. `out` may be either. */
export function blendRotation(
  out: Float32Array,
  a: Float32Array,
  b: Float32Array,
  joint: number,
  weight: number,
): void {
  const at = 4 * joint;
  const dot = a[at] * b[at] + a[at + 1] * b[at + 1] + a[at + 2] * b[at + 2] + a[at + 3] * b[at + 3];
  const share = dot < 0 ? -weight : weight;
  const x = a[at] * (1 - weight) + b[at] * share;
  const y = a[at + 1] * (1 - weight) + b[at + 1] * share;
  const z = a[at + 2] * (1 - weight) + b[at + 2] * share;
  const w = a[at + 3] * (1 - weight) + b[at + 3] * share;
  const factor = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
  out[at] = x * factor;
  out[at + 1] = y * factor;
  out[at + 2] = z * factor;
  out[at + 3] = w * factor;
}
