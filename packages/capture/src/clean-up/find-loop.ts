import type { FrameRange, Motion } from "@ai4anim/animation";
import { findBodyPlan, findTravellers, placeAt, type Travellers } from "@ai4anim/animation/internal";
import { indices } from "@ai4anim/math";
import type { CleanUpOptions } from "./options.js";

/** In seconds: the cycles that are looked for, and the time over which movement is compared at a cut. */
const [SHORTEST, LONGEST, MOMENT] = [0.25, 8, 0.1];
/** Cuts are first looked for at about this many frames a second. */
const SEARCH_RATE = 30;
/** As shares of how far the pose changes within a cycle: a seam that is none, one that is good enough, and one that shows. */
const [NO_SEAM, GOOD_SEAM, POOR_SEAM] = [0.01, 0.1, 0.35];

/** How far apart the poses of two frames are, wherever on the ground they stand. */
export type PoseDistance = (a: number, b: number) => number;

interface Cycle {
  readonly range: FrameRange;
  /** Between the poses at its ends and beside them. */
  readonly gap: number;
  /** The furthest that its poses get from the first. */
  readonly swing: number;
}

/**
 * The frames of the clip's best cycle; the last has the pose of the first. Of the clip's largest movement, it is the
 * shortest stretch that ends as it begins, and faces the same way. A clip that is one closed cycle already is kept whole.
 */
export function findLoop(motion: Motion, { rig, onWarning }: CleanUpOptions = {}): FrameRange {
  const { frameCount, framerate, name } = motion;
  const last = frameCount - 1;
  const distance = poseDistance(motion, findTravellers(motion, findBodyPlan(motion, rig)));
  const stride = Math.max(1, Math.round(framerate / SEARCH_RATE));
  const reach = Math.max(1, Math.round(MOMENT * framerate));
  const gapOf = (from: number, to: number): number => {
    const shifts = [-reach, 0, reach].filter((shift) => from + shift >= 0 && to + shift <= last);
    return shifts.reduce((total, shift) => total + distance(from + shift, to + shift), 0) / shifts.length;
  };

  const cycles: Cycle[] = [];
  for (let from = 0; from < last; from += stride) {
    const ends = indices(Math.floor(Math.min(last - from, LONGEST * framerate) / stride) + 1).map(
      (i) => from + i * stride,
    );
    const gaps = ends.map((to) => distance(from, to));
    let swing = 0;
    for (const [i, to] of ends.entries()) {
      swing = Math.max(swing, gaps[i]);
      const isReturn = gaps[i] <= gaps[i - 1] && !(gaps[i] > gaps[i + 1]) && swing > 0;
      if (isReturn && to - from >= SHORTEST * framerate)
        cycles.push({ range: [from, to], gap: gapOf(from, to), swing });
    }
  }
  const isWhole = isClosed(motion, distance);
  const largest = cycles.reduce((most, { swing }) => Math.max(most, swing), 0);
  const cost = ({ range: [from, to], gap, swing }: Cycle): number =>
    (gap / swing + GOOD_SEAM) * Math.sqrt(to - from) * (largest / swing);
  const best = cycles
    .filter(({ gap, swing }) => !isWhole || (gap < NO_SEAM * swing && swing > (1 - GOOD_SEAM) * largest))
    .reduce<Cycle | undefined>((a, b) => (a && cost(a) <= cost(b) * (1 + 1e-3) ? a : b), undefined);
  if (!isWhole && !(best && best.gap < POOR_SEAM * best.swing))
    onWarning?.(
      `"${name}" never comes back to a pose, so its loop is forced, and may look wrong. Trim it to a part that repeats.`,
    );
  if (!best) return [0, last];
  const [from, near] = best.range;
  const ends = indices(2 * stride - 1).map((i) => Math.min(last, near - stride + 1 + i));
  return [from, ends.reduce((a, b) => (gapOf(from, b) < gapOf(from, a) ? b : a))];
}

/** Whether a clip ends in the pose that it starts in. */
export function isClosed({ frameCount }: Motion, distance: PoseDistance): boolean {
  const swing = indices(frameCount).reduce((most, frame) => Math.max(most, distance(0, frame)), 0);
  return distance(0, frameCount - 1) <= NO_SEAM * swing + 1e-6;
}

export function poseDistance(motion: Motion, travellers: Travellers): PoseDistance {
  const { frameCount, hierarchy, positions } = motion;
  const joints = indices(hierarchy.count).filter((joint) => travellers.moves[joint]);
  const width = 3 * joints.length;
  const poses = new Float32Array(frameCount * width);
  for (let frame = 0; frame < frameCount; frame++) {
    const place = placeAt(motion, travellers, frame);
    for (let i = 0; i < width; i++)
      poses[frame * width + i] =
        positions[3 * (frame * hierarchy.count + joints[Math.floor(i / 3)]) + (i % 3)] - place[i % 3];
  }
  return (a, b) => {
    let squares = 0;
    for (let i = 0; i < width; i++) squares += (poses[a * width + i] - poses[b * width + i]) ** 2;
    return Math.sqrt(squares / joints.length);
  };
}
