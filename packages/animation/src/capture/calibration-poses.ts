import { boneVector, DEGREE, flat, indices, unit, vec3 } from "@ai4anim/math";
import type { FrameRange } from "../edit-motion.js";
import type { Motion } from "../motion.js";
import { type HumanoidRig, leftAcross } from "../rig/humanoid-rig.js";
import { inRanges, rangesWhere } from "./frame-ranges.js";

/** Seconds that a T-pose is held at the least, unless the clip starts or ends in it. */
const SHORTEST_HOLD = 0.25;
/** A T-pose this many seconds from an end of a take has only the walk to or from the mark beyond it. */
const LEAD_IN = 10;

/**
 * Frames in which the performer stands in a T-pose, with the raising and lowering of the arms, and the walk-in before
 * or the walk-off after. The clip must be in metres with +Y up.
 */
export function findCalibrationPoses(motion: Motion, rig: HumanoidRig): FrameRange[] {
  const { frameCount, framerate } = motion;
  const lastFrame = frameCount - 1;
  // The cosine between the less outstretched arm and straight out to its side.
  const spread = indices(frameCount).map((frame) => {
    const pose = motion.frame(frame);
    const left = unit(flat(leftAcross(pose, rig, "UpperArm")));
    const leftArm = unit(boneVector(pose, rig.leftUpperArm, rig.leftHand));
    const rightArm = unit(boneVector(pose, rig.rightUpperArm, rig.rightHand));
    return Math.min(vec3.dot(leftArm, left), -vec3.dot(rightArm, left));
  });
  const isStill = (frame: number): boolean => vec3.length(motion.velocityAt(frame / framerate, rig.hips)) < 0.3;
  const isAtEnd = (frame: number): boolean => frame === 0 || frame === lastFrame;
  const held = rangesWhere(
    frameCount,
    (frame) => spread[frame] > Math.cos(30 * DEGREE) && (isAtEnd(frame) || isStill(frame)),
  ).filter(([first, last]) => last - first >= SHORTEST_HOLD * framerate || isAtEnd(first) || isAtEnd(last));
  const isHeld = inRanges(frameCount, held);
  const leadIn = Math.min(LEAD_IN * framerate, frameCount / 4);
  const poses = rangesWhere(frameCount, (frame) => spread[frame] > Math.cos(65 * DEGREE))
    .filter(([first, last]) => indices(last - first + 1).some((i) => isHeld(first + i)))
    .map(([first, last]): FrameRange => [first < leadIn ? 0 : first, lastFrame - last < leadIn ? lastFrame : last]);
  return rangesWhere(frameCount, inRanges(frameCount, poses));
}
