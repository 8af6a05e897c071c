import { type FrameRange, trimMotion } from "@ai4anim/animation";
import { inRanges, rangesWhere } from "@ai4anim/animation/internal";
import { sum } from "@ai4anim/math";
import { FRAMERATE, SHORTEST_CLIP } from "../timing.js";
import { type CleanClip, countFrames, skippedPart, TOO_SHORT } from "./clean-takes.js";
import { findOddMovement } from "./odd-movement.js";
import type { Skipped, SurveyedClip } from "./survey.js";

/** Movement that fills more than this share of the clips is what they are about, and stays. */
const USUAL_SHARE = 0.4;

/**
 * Takes odd movement out of the clips whose frames and style nobody has chosen. It empties `clips` as it goes, so that
 * only one is ever in memory beside its parts.
 */
export function setApartOddMovement(clips: CleanClip[]): { clips: SurveyedClip[]; skipped: Skipped[] } {
  const isOpen = (clip: CleanClip): boolean => !clip.entry.frames && clip.entry.style === undefined;
  const findings = clips.map((clip) => (isOpen(clip) ? findOddMovement(clip.motion) : {}));
  const openFrames = sum(clips.filter(isOpen).map((clip) => clip.motion.frameCount));
  const shareOf = (kind: string): number => countFrames(findings.flatMap((found) => found[kind] ?? [])) / openFrames;
  const oddKinds = [...new Set(findings.flatMap(Object.keys))].filter((kind) => shareOf(kind) <= USUAL_SHARE);
  const skipped: Skipped[] = [];

  const kept = findings.flatMap((found) => {
    const { entry, name, style, weight, motion, frames, framerate } = clips.shift() as CleanClip;
    const inFile = (frame: number): number =>
      frame === motion.frameCount - 1 ? frames[1] : frames[0] + Math.round((frame * framerate) / FRAMERATE);
    const toFileRange = ([first, last]: FrameRange): FrameRange => [inFile(first), inFile(last)];
    const tests = oddKinds.map((kind) => inRanges(motion.frameCount, found[kind] ?? []));
    const kindAt = (frame: number): string | undefined => oddKinds.find((_, kind) => tests[kind](frame));
    for (const kind of oddKinds) {
      for (const range of rangesWhere(motion.frameCount, (frame) => kindAt(frame) === kind))
        skipped.push(skippedPart(name, kind, toFileRange(range), framerate));
    }
    return rangesWhere(motion.frameCount, (frame) => kindAt(frame) === undefined).flatMap((range): SurveyedClip[] => {
      if (range[1] - range[0] + 1 >= SHORTEST_CLIP * FRAMERATE)
        return [
          {
            file: entry.file,
            take: entry.take,
            style,
            weight,
            frames: toFileRange(range),
            motion: countFrames([range]) === motion.frameCount ? motion : trimMotion(motion, range),
          },
        ];
      skipped.push(skippedPart(name, TOO_SHORT, toFileRange(range), framerate));
      return [];
    });
  });
  return { clips: kept, skipped };
}
