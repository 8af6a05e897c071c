import { type Anatomy, between, boneVector, flat, indices, type Pose, type Vec3, v3, vec3, yawOf } from "@ai4anim/math";
import { selectJoints } from "../edit-motion.js";
import type { Skeleton } from "../hierarchy.js";
import { Motion } from "../motion.js";
import { type AddedTip, withTips } from "./skin.js";
import { placeBones, restOffsets } from "./stance.js";
import { centroid } from "./tree.js";

/** A legged creature, as found in a file. */
export interface Creature {
  /**
   * Its body alone, without controls and helpers, standing on y = 0, facing +Z and the same on both sides. The joints
   * keep the file's names, axes and size.
   */
  readonly skeleton: Skeleton;
  readonly anatomy: Anatomy;
  /** Joints that the file lacks. */
  readonly tips: readonly AddedTip[];
  /** The height of the ground in the file's clips. */
  readonly floor: number;
  /** What is only a guess, each as a sentence with its remedy. */
  readonly doubts: readonly string[];
}

/** A clip of the file that a creature was found in, on the creature's skeleton. Its bones no longer stretch. */
export function toCreature(motion: Motion, { skeleton, anatomy, tips, floor }: Creature): Motion {
  const { hierarchy, rest } = skeleton;
  const { positions, rotations } = selectJoints(withTips(motion, tips), hierarchy.names);
  const { name, framerate } = motion;
  const clip = new Motion({ name, framerate, hierarchy, rest, positions, rotations });
  const offsets = restOffsets(skeleton);
  for (const pose of indices(clip.frameCount).map((frame) => clip.frame(frame))) {
    // The hips stay where they were, since the legs hang from them.
    const hips = centroid(pose, anatomy.root.center);
    hips[1] -= floor;
    placeBones(pose, hierarchy, offsets);
    shiftPose(pose, between(centroid(pose, anatomy.root.center), hips));
  }
  return clip;
}

/** Moves all joints, in place. */
export function shiftPose({ positions }: Pose, shift: Vec3): void {
  for (let i = 0; i < positions.length; i++) positions[i] += shift[i % 3];
}

/** Where a pose stands on the ground, and the angle about +Y that it faces. */
export function rootOfPose(pose: Pose, { center, across }: Anatomy["root"]): { position: Vec3; yaw: number } {
  const left = v3();
  for (const pair of across) vec3.add(left, left, boneVector(pose, pair[1], pair[0]));
  return { position: flat(centroid(pose, center)), yaw: yawOf([-left[2], 0, left[0]]) };
}
