import { legLength, SIDES } from "@ai4anim/animation/internal";
import { indices, vec3 } from "@ai4anim/math";
import type { Skipped } from "./survey.js";
import type { Take } from "./take.js";

const MOMENTS = 12;
/** In leg lengths, so about 4 mm: more than conversion loses, and far less than two performances differ by. */
const SAME_DISTANCE = 0.005;

/** Keeps the first of takes that hold the same motion, in whatever format, unit, axes or joint names. */
export function dropDuplicates(all: readonly Take[]): { takes: Take[]; skipped: Skipped[] } {
  const kept: { take: Take; signature: number[] }[] = [];
  const skipped: Skipped[] = [];
  // A take with a style goes first, so that its label is not lost to an unlabelled copy.
  for (const take of all.toSorted((a, b) => Number(!a.entry.style) - Number(!b.entry.style))) {
    const signature = signatureOf(take);
    const original = kept.find(
      (other) =>
        isSamePart(other.take, take) &&
        other.signature.every((value, i) => Math.abs(value - signature[i]) < SAME_DISTANCE),
    );
    if (original)
      skipped.push({
        file: take.name,
        reason: "the same motion as another clip, which is used once",
        sameAs: original.take.name,
      });
    else kept.push({ take, signature });
  }
  const unique = new Set(kept.map(({ take }) => take));
  return { takes: all.filter((take) => unique.has(take)), skipped };
}

/** A manifest may list one file twice, for different frames. */
function isSamePart(a: Take, b: Take): boolean {
  const slack = 1 / Math.min(a.motion.framerate, b.motion.framerate);
  return Math.abs(a.motion.duration - b.motion.duration) < slack && `${a.entry.frames}` === `${b.entry.frames}`;
}

/** Distances between parts of the body, and from where it started, at moments through the clip. */
function signatureOf({ motion, rig }: Take): number[] {
  const leg = legLength(motion.frame(0), rig);
  // Tenths of a second, which copies at other frame rates have frames at too.
  const times = indices(MOMENTS).map((i) => Math.floor((10 * motion.duration * i) / MOMENTS + 0.013) / 10);
  return times.flatMap((time) => {
    const at = (joint: number): vec3 => motion.positionAt(time, joint, { interpolate: true });
    const spans = SIDES.flatMap((side) => [
      vec3.distance(at(rig[`${side}Foot`]), at(rig.head)),
      vec3.distance(at(rig[`${side}Hand`]), at(rig[`${side}Foot`])),
    ]);
    return [...spans, vec3.distance(at(rig.hips), motion.positionAt(0, rig.hips))].map((distance) => distance / leg);
  });
}
