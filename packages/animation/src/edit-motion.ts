import {
  clonePose,
  InputError,
  indices,
  type Pose,
  quaternions,
  type ReadonlyQuat,
  requirePositive,
} from "@ai4anim/math";
import type { JointRef } from "./hierarchy.js";
import { Motion } from "./motion.js";

// Each function returns a new clip with no modules, and with the old one's `scale` baked in.

/** Frame numbers from 0; both ends are included. */
export type FrameRange = readonly [first: number, last: number];

export function trimMotion(motion: Motion, [first, last]: FrameRange): Motion {
  if (!(Number.isInteger(first) && Number.isInteger(last) && first >= 0 && first <= last && last < motion.frameCount)) {
    const cause = `"${motion.name}" has frames 0 to ${motion.frameCount - 1}, so ${first} to ${last} cannot be taken.`;
    throw new InputError("bad-range", cause);
  }
  const times = indices(last - first + 1).map((i) => (first + i) / motion.framerate);
  return new Motion({ ...motion, ...motion.sample(times), rest: scaledRest(motion) });
}

/** Interpolates to another framerate. */
export function resampleMotion(motion: Motion, framerate: number): Motion {
  requirePositive("The framerate", framerate);
  // Frame times in files are rounded, so a last frame that is a hair late still counts.
  const times = indices(Math.floor(motion.duration * framerate + 0.01) + 1).map((frame) => frame / framerate);
  return new Motion({ ...motion, framerate, ...motion.sample(times, { interpolate: true }), rest: scaledRest(motion) });
}

/** Keeps these joints, in this order. */
export function selectJoints(motion: Motion, joints: readonly JointRef[]): Motion {
  const rest = scaledRest(motion);
  return new Motion({
    ...motion,
    hierarchy: motion.hierarchy.select(joints),
    ...motion.sample(undefined, { joints }),
    rest: rest && new Motion({ ...motion, ...rest }).sample(undefined, { joints }),
  });
}

/** Scales and turns the whole clip about the origin, as a change of units and axes does. */
export function transformMotion(motion: Motion, options: { scale?: number; rotation?: ReadonlyQuat }): Motion {
  const { scale = 1, rotation } = options;
  requirePositive("The scale", scale);
  const transform = (source: Pose): Pose => {
    const pose = scaled(source, scale * motion.scale);
    if (rotation) {
      quaternions.rotate(pose.positions, rotation, pose.positions);
      quaternions.multiply(pose.rotations, rotation, pose.rotations);
    }
    return pose;
  };
  return new Motion({ ...motion, ...transform(motion), rest: motion.rest && transform(motion.rest) });
}

function scaledRest(motion: Motion): Pose | undefined {
  return motion.rest && scaled(motion.rest, motion.scale);
}

function scaled(source: Pose, scale: number): Pose {
  const pose = clonePose(source);
  for (let i = 0; i < pose.positions.length; i++) pose.positions[i] *= scale;
  return pose;
}
