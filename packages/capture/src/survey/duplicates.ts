import type { Skipped } from "./survey.js";
import type { Take } from "./take.js";

/** In leg lengths, so about 4 mm: more than conversion loses, and far less than two performances differ by. */
const SAME_DISTANCE = 0.005;

/** Keeps the first of takes that hold the same motion, in whatever format, unit, axes or joint names. */
export function dropDuplicates(all: readonly Take[]): { takes: Take[]; skipped: Skipped[] } {
  const kept: Take[] = [];
  const skipped: Skipped[] = [];
  // A take with a style goes first, so that its label is not lost to an unlabelled copy.
  for (const take of all.toSorted((a, b) => Number(!a.entry.style) - Number(!b.entry.style))) {
    const original = kept.find(
      (other) =>
        isSamePart(other, take) &&
        other.signature.every((value, i) => Math.abs(value - take.signature[i]) < SAME_DISTANCE),
    );
    if (!original) {
      kept.push(take);
      continue;
    }
    take.release();
    skipped.push({
      file: take.name,
      reason: "the same motion as another clip, which is used once",
      sameAs: original.name,
    });
  }
  const unique = new Set(kept);
  return { takes: all.filter((take) => unique.has(take)), skipped };
}

/** A manifest may list one file twice, for different frames. */
function isSamePart(a: Take, b: Take): boolean {
  const slack = 1 / Math.min(a.framerate, b.framerate);
  return Math.abs(a.duration - b.duration) < slack && `${a.entry.frames}` === `${b.entry.frames}`;
}
