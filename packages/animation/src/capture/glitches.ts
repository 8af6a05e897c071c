import { DEGREE } from "@ai4anim/math";
import type { FrameRange } from "../edit-motion.js";
import type { Motion } from "../motion.js";
import type { HumanoidRig } from "../rig/humanoid-rig.js";
import { inRanges, rangesWhere } from "./frame-ranges.js";

/** Seconds dropped on each side of a glitch, since solvers ring around one. */
const MARGIN = 0.05;

/**
 * Frames where a joint pops out of line with its neighbours, spins, or is not a number. The clip must be in metres.
 * Toes and the turning of hands are exempt: they jitter in much otherwise good capture, and filtering mends that.
 * Without a rig, all joints are watched for pops only.
 */
export function findGlitches(motion: Motion, rig?: HumanoidRig): FrameRange[] {
  const { frameCount, framerate, positions, rotations } = motion;
  // 10 cm and 60° at 30 fps, 5 cm and 42° at 60, 3.5 cm and 30° at 120: just beyond what sprinting reaches.
  const popLimit = Math.max(0.035, 3 / framerate);
  const spinLimit = 60 * DEGREE * Math.sqrt(30 / Math.min(framerate, 120));
  const roles = Object.entries(rig ?? {}).filter(([role]) => !role.endsWith("Toes"));
  const watched = rig
    ? roles.map(([role, joint]) => ({ joint, maySpin: role.endsWith("Hand") }))
    : motion.hierarchy.parentFirst.map((joint) => ({ joint, maySpin: true }));
  const stride = motion.hierarchy.count;

  // Quaternions are compared by their dot product, which is the cosine of half their angle.
  const leastDot = Math.cos(spinLimit / 2);
  const isGlitch = new Uint8Array(frameCount);
  for (const { joint, maySpin } of watched) {
    for (let frame = 0; frame < frameCount; frame++) {
      const index = frame * stride + joint;
      const back = frame > 0 ? stride : 0;
      const around = frame < frameCount - 1 ? back : 0;
      let dot = 0;
      for (let at = 4 * index; at < 4 * index + 4; at++) dot += rotations[at] * rotations[at - 4 * back];
      let squaredPop = 0;
      for (let at = 3 * index; at < 3 * index + 3; at++)
        squaredPop += (positions[at] - (positions[at - 3 * around] + positions[at + 3 * around]) / 2) ** 2;
      if (!(squaredPop <= popLimit ** 2 && Math.abs(dot) >= (maySpin ? 0 : leastDot))) isGlitch[frame] = 1;
    }
  }
  const glitches = rangesWhere(frameCount, (frame) => isGlitch[frame] === 1);
  return rangesWhere(frameCount, inRanges(frameCount, glitches, Math.ceil(MARGIN * framerate - 0.01)));
}
