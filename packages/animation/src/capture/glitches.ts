import { angleBetween, DEGREE, quatAt, v3, vec3, vec3At } from "@ai4anim/math";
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

  const glitches = rangesWhere(frameCount, (frame) =>
    watched.some(({ joint, maySpin }) => {
      const index = frame * stride + joint;
      const before = frame > 0 ? index - stride : index;
      const spin = angleBetween(quatAt(rotations, before), quatAt(rotations, index));
      const [a, b] = frame > 0 && frame < frameCount - 1 ? [before, index + stride] : [index, index];
      const pop = vec3.distance(
        vec3At(positions, index),
        vec3.lerp(v3(), vec3At(positions, a), vec3At(positions, b), 0.5),
      );
      return !(pop <= popLimit && spin <= (maySpin ? Math.PI : spinLimit));
    }),
  );
  return rangesWhere(frameCount, inRanges(frameCount, glitches, Math.ceil(MARGIN * framerate - 0.01)));
}
