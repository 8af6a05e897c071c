import { Motion, transformMotion } from "@ai4anim/animation";
import { localToWorld, quaternions, requirePositive, worldToLocal } from "@ai4anim/math";
import { smoothTrack } from "@ai4anim/math/internal";

/** Settings for {@link smoothMotion}. */
export interface SmoothOptions {
  /** The filter's width in seconds. The default, 0.03, keeps 99% of a movement at 2 Hz, and takes out most above 9 Hz. */
  width?: number;
}

/** A frame is a spike if it lies this many times as far from its neighbours as they move. */
const SPIKE = 3;

/** The clip without jitter and one-frame spikes. Each joint is filtered relative to its parent, so bones keep their lengths. */
export function smoothMotion(source: Motion, { width = 0.03 }: SmoothOptions = {}): Motion {
  requirePositive("The width", width);
  const motion = transformMotion(source, {});
  const { parents, count } = motion.hierarchy;
  const { positions, rotations } = worldToLocal(motion, motion, parents);
  // q and -q are one rotation, and their mean is none.
  for (let at = 4 * count; at < rotations.length; at += 4) {
    let dot = 0;
    for (let i = 0; i < 4; i++) dot += rotations[at + i] * rotations[at - 4 * count + i];
    for (let i = 0; dot < 0 && i < 4; i++) rotations[at + i] *= -1;
  }
  for (const [track, size] of [
    [positions, 3],
    [rotations, 4],
  ] as const) {
    removeSpikes(track, size, count);
    const blur = (values: Float32Array): Float32Array => smoothTrack(values, size * count, width * motion.framerate);
    const blurred = blur(track);
    // Adding back the slow part of what was taken out keeps swings at their full size (Tukey's "twicing").
    const regained = blur(track.map((value, i) => value - blurred[i]));
    track.set(blurred.map((value, i) => value + regained[i]));
  }
  quaternions.normalize(rotations, rotations);
  return new Motion({ ...motion, ...localToWorld(motion, motion, parents) });
}

function removeSpikes(track: Float32Array, size: number, count: number): void {
  const row = size * count;
  const distance = (a: number, b: number): number => {
    let squares = 0;
    for (let i = 0; i < size; i++) squares += (track[a + i] - track[b + i]) ** 2;
    return Math.sqrt(squares);
  };
  for (let at = 2 * row; at < track.length - 2 * row; at += size) {
    const usual = Math.max(
      distance(at - 2 * row, at - row),
      distance(at - row, at + row) / 2,
      distance(at + row, at + 2 * row),
    );
    if (Math.min(distance(at, at - row), distance(at, at + row)) <= SPIKE * usual) continue;
    for (let i = at; i < at + size; i++) track[i] = (track[i - row] + track[i + row]) / 2;
  }
}
