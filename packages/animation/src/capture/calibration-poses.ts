import { DEGREE, indices, vec3 } from "@ai4anim/math";
import type { FrameRange } from "../edit-motion.js";
import type { Motion } from "../motion.js";
import type { HumanoidRig } from "../rig/humanoid-rig.js";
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
  const { frameCount, framerate, hierarchy, positions } = motion;
  const lastFrame = frameCount - 1;
  const spread = new Float64Array(frameCount);
  for (let frame = 0, first = 0; frame < frameCount; frame++, first += hierarchy.count) {
    const left = first + rig.leftUpperArm;
    const right = first + rig.rightUpperArm;
    spread[frame] = Math.min(
      armSpread(positions, left, first + rig.leftHand, right),
      armSpread(positions, right, first + rig.rightHand, left),
    );
  }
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

/** The cosine between an arm and the level line straight out to its side. In plain numbers, for a quick first call. */
function armSpread(p: Float32Array, shoulder: number, hand: number, otherShoulder: number): number {
  const outX = p[3 * shoulder] - p[3 * otherShoulder];
  const outZ = p[3 * shoulder + 2] - p[3 * otherShoulder + 2];
  const x = p[3 * hand] - p[3 * shoulder];
  const y = p[3 * hand + 1] - p[3 * shoulder + 1];
  const z = p[3 * hand + 2] - p[3 * shoulder + 2];
  return (x * outX + z * outZ) / (Math.sqrt((x * x + y * y + z * z) * (outX * outX + outZ * outZ)) || 1);
}
