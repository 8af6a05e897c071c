import { clamp, InputError, Random, sum } from "@ai4anim/math";
import type { Coverage } from "./coverage.js";
import type { TrainingClip } from "./tracked-clip.js";

const USUAL_HOLDOUT = 0.05;
/** A controller needs about this much capture, so by default none of it is given up. */
const NEEDED_SECONDS = 600;
/** A situation gives up less than this share of its frames, unless a large share is asked for. */
const MOST_GIVEN_UP = 0.2;

export function defaultHoldout(clips: readonly TrainingClip[]): number {
  return clamp(1 - NEEDED_SECONDS / sum(clips.map(({ motion }) => motion.duration)), 0, USUAL_HOLDOUT);
}

/**
 * The takes to hold out for validation: up to `share` of the frames, and only takes that show nothing rare. A random
 * choice could take away the only sidestep. The choice does not depend on the seed, so that runs can be compared.
 */
export function findSpareSources(clips: readonly TrainingClip[], coverage: Coverage, share: number): Set<string> {
  if (!(share >= 0 && share < 1))
    throw new InputError("bad-argument", `The share to hold out must be from 0 to below 1, not ${share}.`);
  const totals = new Map<string, number>();
  const bySource = new Map(clips.map(({ source }) => [source, new Map<string, number>()]));
  for (const [clip, kinds] of coverage.kinds.entries()) {
    const situations = new Map<string, number>();
    for (const key of Array.from(kinds, (kind) => `${clips[clip].style}/${kind}`))
      situations.set(key, (situations.get(key) ?? 0) + 1);
    addCounts(totals, situations);
    addCounts(bySource.get(clips[clip].source) as Map<string, number>, situations);
  }
  const framesOf = (counts: Map<string, number>): number => sum([...counts.values()]);
  const limit = clamp(2 * share, MOST_GIVEN_UP, 1);
  const held = new Map<string, number>();
  const spare = new Set<string>();
  for (const [source, situations] of new Random(1).shuffle([...bySource])) {
    const isCommon = [...situations].every(
      ([key, count]) => (held.get(key) ?? 0) + count < limit * (totals.get(key) ?? 0),
    );
    if (!isCommon || framesOf(held) + framesOf(situations) > share * framesOf(totals)) continue;
    addCounts(held, situations);
    spare.add(source);
  }
  return spare;
}

function addCounts(to: Map<string, number>, counts: Map<string, number>): void {
  for (const [key, count] of counts) to.set(key, (to.get(key) ?? 0) + count);
}
