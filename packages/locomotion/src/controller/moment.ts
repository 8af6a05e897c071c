import { clonePose, copyPose, type Pose, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";
import type { Root } from "../model/path-features.js";

/** The character after one tick. Moments are written over, since making their arrays would cost more than a tick's work. */
export interface Moment {
  readonly position: Vec3;
  readonly velocity: Vec3;
  yaw: number;
  readonly pose: Pose;
}

/** At rest, with copies of what it is given. */
export function createMoment({ position, yaw }: Root, pose: Pose): Moment {
  return { position: vec3At(position, 0), velocity: v3(), yaw, pose: clonePose(pose) };
}

export function copyMoment(out: Moment, moment: Moment): Moment {
  vec3.copy(out.position, moment.position);
  vec3.copy(out.velocity, moment.velocity);
  out.yaw = moment.yaw;
  copyPose(out.pose, moment.pose);
  return out;
}
