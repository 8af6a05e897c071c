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

/** A copy of a range of frames, with no modules. */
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
  const { hierarchy } = motion;
  const kept = hierarchy.indicesOf(joints);
  const gather = (pose: Pose): Pose => scaleInPlace(gatherJoints(pose, hierarchy.count, kept), motion.scale);
  return new Motion({
    ...motion,
    hierarchy: hierarchy.select(kept),
    ...gather(motion),
    rest: motion.rest && gather(motion.rest),
  });
}

/** A copy of some of the `count` joints, from every frame. */
export function gatherJoints(source: Pose, count: number, kept: readonly number[]): Pose {
  const frameCount = source.positions.length / (3 * count);
  const gather = (values: Float32Array, width: number): Float32Array => {
    const columns = Int32Array.from(kept.flatMap((joint) => indices(width).map((k) => width * joint + k)));
    const gathered = new Float32Array(frameCount * columns.length);
    for (let row = 0, to = 0; row < values.length; row += width * count)
      for (let i = 0; i < columns.length; i++) gathered[to++] = values[row + columns[i]];
    return gathered;
  };
  return { positions: gather(source.positions, 3), rotations: gather(source.rotations, 4) };
}

/** Scales and turns the whole clip about the origin, as a change of units and axes does. */
export function transformMotion(motion: Motion, options: { scale?: number; rotation?: ReadonlyQuat }): Motion {
  const { scale = 1, rotation } = options;
  requirePositive("The scale", scale);
  const transform = (source: Pose): Pose => {
    const pose = scaleInPlace(clonePose(source), scale * motion.scale);
    if (rotation) {
      quaternions.rotate(pose.positions, rotation, pose.positions);
      quaternions.multiply(pose.rotations, rotation, pose.rotations);
    }
    return pose;
  };
  return new Motion({ ...motion, ...transform(motion), rest: motion.rest && transform(motion.rest) });
}

function scaledRest(motion: Motion): Pose | undefined {
  return motion.rest && scaleInPlace(clonePose(motion.rest), motion.scale);
}

function scaleInPlace(pose: Pose, scale: number): Pose {
  const { positions } = pose;
  if (scale !== 1) for (let i = 0; i < positions.length; i++) positions[i] *= scale;
  return pose;
}
