import type { Motion } from "@ai4anim/animation";
import { between, indices, quantile, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";

/** In seconds: the time over which the eye takes a change of speed for a jolt. */
const JOLT_TIME = 1 / 30;
const PASSES = 8;
/** Of the clip's hardest jolt. A player at a lower rate may miss that one, and still meet ours. */
const HEADROOM = 0.92;
/** In leg lengths: a jolt that even a gentle walk has. */
const GENTLE = 0.018;

/** Eases the offsets of some joints, in place, wherever they would jolt one of them harder than the clip itself ever does. */
export function limitJolts(
  offsets: Float32Array,
  motion: Motion,
  joints: readonly number[],
  legLength: number,
): Float32Array {
  const gap = Math.max(1, Math.round(JOLT_TIME * motion.framerate));
  const frames = indices(motion.frameCount - 2 * gap).map((frame) => frame + gap);
  const joltOf = (track: Float32Array, frame: number): Vec3 =>
    between(vec3.lerp(v3(), vec3At(track, frame - gap), vec3At(track, frame + gap), 0.5), vec3At(track, frame));
  const tracks = joints.map((joint) => motion.sample(undefined, { joints: [joint] }).positions);
  const jolts = tracks.map((track) => frames.map((frame) => joltOf(track, frame)));
  const limit = Math.max(GENTLE * legLength, HEADROOM * quantile(jolts.flat().map(vec3.length), 1));
  for (let pass = 0, isEased = false; pass < PASSES && !isEased; pass++) {
    isEased = true;
    for (const own of jolts) {
      for (const [i, frame] of frames.entries()) {
        const jolt = vec3.add(v3(), own[i], joltOf(offsets, frame));
        const excess = 1 - limit / vec3.length(jolt);
        if (!(excess > 1e-3)) continue;
        isEased = false;
        for (let shift = 1 - gap; shift < gap; shift++)
          for (let axis = 0; axis < 3; axis++)
            offsets[3 * (frame + shift) + axis] -= excess * jolt[axis] * Math.cos((Math.PI * shift) / (2 * gap)) ** 2;
      }
    }
  }
  return offsets;
}
