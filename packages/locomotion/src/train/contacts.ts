import type { Motion } from "@ai4anim/animation";
import { between, flat, vec3, vec3At } from "@ai4anim/math";

/** Metres above its planted height beyond which a joint cannot bear weight. */
const CLEARANCE = 0.05;

/** Whether a sole joint is planted. The speed allowed grows with the body's, since a runner's foot is never quite still. */
export function isPlanted(motion: Motion, joint: number, time: number, bodySpeed: number): boolean {
  const step = 1 / motion.framerate;
  const [from, to] = [Math.max(0, time - step), Math.min(motion.duration, time + step)];
  const here = motion.positionAt(time, joint);
  const speeds = [from, to]
    .filter((other) => Math.abs(other - time) > step / 2)
    .map((other) => vec3.length(flat(between(here, motion.positionAt(other, joint)))) / step);
  const isLow = here[1] - vec3At(motion.skeleton.rest.positions, joint)[1] < CLEARANCE;
  return isLow && (speeds[0] + (speeds[1] ?? speeds[0])) / 2 < 0.3 + 0.12 * bodySpeed;
}
