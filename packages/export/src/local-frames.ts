import type { Motion } from "@ai4anim/animation";
import { InputError, type Pose, worldToLocal } from "@ai4anim/math";

/** Every frame relative to its parents, with the clip's scale applied. */
export function localFrames(motion: Motion): Pose {
  const frames = worldFrames(motion);
  return worldToLocal(frames, frames, motion.hierarchy.parents);
}

/** Every frame, with the clip's scale applied. Refuses values that are not numbers. */
export function worldFrames(motion: Motion): Pose {
  const frames = motion.sample();
  const bad = [
    frames.positions.findIndex((value) => !Number.isFinite(value)) / 3,
    frames.rotations.findIndex((value) => !Number.isFinite(value)) / 4,
  ].find((index) => index >= 0);
  if (bad !== undefined) {
    const { names, count } = motion.hierarchy;
    throw new InputError(
      "bad-motion",
      `"${motion.name}" cannot be written: joint "${names[Math.floor(bad) % count]}" is not a number in frame ${Math.floor(bad / count)}.`,
    );
  }
  return frames;
}

/** The rest pose in world space, with the clip's scale applied. */
export function scaledRest(motion: Motion): Pose {
  const { positions, rotations } = motion.skeleton.rest;
  return { positions: positions.map((value) => value * motion.scale), rotations: rotations.slice() };
}
