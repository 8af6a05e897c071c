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
  const { frameCount, framerate } = motion;
  // 10 cm and 60° at 30 fps, 5 cm and 42° at 60, 3.5 cm and 30° at 120: just beyond what sprinting reaches.
  const popLimit = Math.max(0.035, 3 / framerate);
  const spinLimit = 60 * DEGREE * Math.sqrt(30 / Math.min(framerate, 120));
  const roles = Object.entries(rig ?? {}).filter(([role]) => !role.endsWith("Toes"));
  const watched = rig
    ? roles.map(([role, joint]) => ({ joint, maySpin: role.endsWith("Hand") }))
    : motion.hierarchy.parentFirst.map((joint) => ({ joint, maySpin: true }));

  const isGlitch = new Uint8Array(frameCount);
  for (const { joint, maySpin } of watched) {
    markPops(isGlitch, motion, joint, popLimit);
    markSpins(isGlitch, motion, joint, maySpin ? 0 : Math.cos(spinLimit / 2));
  }
  const glitches = rangesWhere(frameCount, (frame) => isGlitch[frame] === 1);
  return rangesWhere(frameCount, inRanges(frameCount, glitches, Math.ceil(MARGIN * framerate - 0.01)));
}

/** `limit` is in metres from the middle of the two neighbouring frames. The first and last frames are only checked for NaN. */
function markPops(isGlitch: Uint8Array, { positions: p, hierarchy }: Motion, joint: number, limit: number): void {
  const [stride, last] = [3 * hierarchy.count, isGlitch.length - 1];
  for (let frame = 0, at = 3 * joint; frame <= last; frame++, at += stride) {
    const around = frame > 0 && frame < last ? stride : 0;
    const x = p[at] - (p[at - around] + p[at + around]) / 2;
    const y = p[at + 1] - (p[at + 1 - around] + p[at + 1 + around]) / 2;
    const z = p[at + 2] - (p[at + 2 - around] + p[at + 2 + around]) / 2;
    if (!(x * x + y * y + z * z <= limit * limit)) isGlitch[frame] = 1;
  }
}

/** Quaternions are compared by their dot product, which is the cosine of half their angle. */
function markSpins(isGlitch: Uint8Array, { rotations: q, hierarchy }: Motion, joint: number, leastDot: number): void {
  const stride = 4 * hierarchy.count;
  for (let frame = 0, at = 4 * joint, before = at; frame < isGlitch.length; frame++, before = at, at += stride) {
    const dot = q[at] * q[before] + q[at + 1] * q[before + 1] + q[at + 2] * q[before + 2] + q[at + 3] * q[before + 3];
    if (!(Math.abs(dot) >= leastDot)) isGlitch[frame] = 1;
  }
}
