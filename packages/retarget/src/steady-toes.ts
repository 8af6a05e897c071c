import type { Motion } from "@ai4anim/animation";
import {
  clamp,
  compose,
  DEGREE,
  FORWARD,
  indices,
  LEFT,
  quatAt,
  quatFromAngleAxis,
  rotated,
  setQuatAt,
  unrotated,
} from "@ai4anim/math";
import { smoothTrack } from "@ai4anim/math/internal";

const MOST_BEND = 55 * DEGREE;
/** In seconds. */
const SMOOTHING = 0.03;

/** Captured toes jitter and twist. This leaves only their upward bend, smoothed. Rest rotations must be the identity. */
export function steadyToes(motion: Motion, foot: number, toes: number): void {
  const poses = indices(motion.frameCount).map((frame) => motion.frame(frame));
  const bends = poses.map(({ rotations }) => {
    const [, up, ahead] = unrotated(rotated(FORWARD, quatAt(rotations, toes)), quatAt(rotations, foot));
    return clamp(Math.atan2(up, ahead), 0, MOST_BEND) || 0;
  });
  for (const [frame, bend] of smoothTrack(bends, 1, SMOOTHING * motion.framerate).entries()) {
    const { rotations } = poses[frame];
    setQuatAt(rotations, toes, compose(quatAt(rotations, foot), quatFromAngleAxis(-bend, LEFT)));
  }
}
