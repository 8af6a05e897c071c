import { type mat4 as Matrix, mat4, quat } from "gl-matrix";
import { requireLength } from "./errors.js";
import { q4, quatAt, setQuatAt, unrotated } from "./quaternion.js";
import { type Vec3, vec3At } from "./vector.js";

/** A position (xyz) and a unit quaternion (xyzw) per joint, for one frame or several. World space unless said otherwise. */
export interface Pose {
  readonly positions: Float32Array;
  readonly rotations: Float32Array;
}

/** Each joint's parent, -1 for a root. Parents need not come before their children. */
export type Parents = ArrayLike<number>;

/** `count` identity transforms. */
export function createPose(count: number): Pose {
  const rotations = new Float32Array(4 * count);
  for (let i = 0; i < count; i++) rotations[4 * i + 3] = 1;
  return { positions: new Float32Array(3 * count), rotations };
}

export function clonePose(pose: Pose): Pose {
  return { positions: pose.positions.slice(), rotations: pose.rotations.slice() };
}

export function copyPose(out: Pose, pose: Pose): Pose {
  requireLength("The pose's positions", pose.positions, out.positions.length);
  out.positions.set(pose.positions);
  out.rotations.set(pose.rotations);
  return out;
}

/** A view, not a copy, of `count` transforms from number `start` on. */
export function poseView(pose: Pose, start: number, count: number): Pose {
  return {
    positions: pose.positions.subarray(3 * start, 3 * (start + count)),
    rotations: pose.rotations.subarray(4 * start, 4 * (start + count)),
  };
}

/** The vector from one joint to another. */
export function boneVector(pose: Pose, from: number, to: number): Vec3 {
  const { positions: p } = pose;
  return [p[3 * to] - p[3 * from], p[3 * to + 1] - p[3 * from + 1], p[3 * to + 2] - p[3 * from + 2]];
}

/** Where joint `to` lies in the space of joint `from`. */
export function localOffset(pose: Pose, from: number, to: number): Vec3 {
  return unrotated(boneVector(pose, from, to), quatAt(pose.rotations, from));
}

export function jointMatrix(out: Matrix, pose: Pose, joint: number): Matrix {
  return mat4.fromRotationTranslation(out, quatAt(pose.rotations, joint), vec3At(pose.positions, joint));
}

/** Lerps positions and slerps rotations. To keep bone lengths, blend local poses. */
export function blendPoses(out: Pose, a: Pose, b: Pose, weight: number): Pose {
  for (let i = 0; i < out.positions.length; i++)
    out.positions[i] = a.positions[i] * (1 - weight) + b.positions[i] * weight;
  const [from, to] = [q4(), q4()];
  for (let joint = 0; joint < out.rotations.length / 4; joint++) {
    quat.slerp(from, quatAt(a.rotations, joint, from), quatAt(b.rotations, joint, to), weight);
    setQuatAt(out.rotations, joint, quat.normalize(from, from));
  }
  return out;
}
