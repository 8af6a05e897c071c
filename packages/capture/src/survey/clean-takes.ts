import {
  type FrameRange,
  findCaptureSpace,
  type Motion,
  resampleMotion,
  toStandardSpace,
  trimMotion,
} from "@ai4anim/animation";
import { findCalibrationPoses, findGlitches, inRanges, rangesWhere } from "@ai4anim/animation/internal";
import { InputError, indices } from "@ai4anim/math";
import { calibrate, retargetToBiped } from "@ai4anim/retarget";
import type { ManifestClip } from "../manifest.js";
import { FRAMERATE, SHORTEST_CLIP } from "../timing.js";
import type { Performer } from "./performers.js";
import { DEFAULT_STYLE, type Skipped, type SurveyedClip, type SurveyedPerformer } from "./survey.js";

export interface CleanClip extends Omit<SurveyedClip, "file" | "take"> {
  readonly name: string;
  readonly entry: ManifestClip;
  /** Of the file. */
  readonly framerate: number;
}

export const TOO_SHORT = `shorter than ${SHORTEST_CLIP} s`;

export function skippedPart(file: string, reason: string, frames: FrameRange, framerate: number): Skipped {
  return { file, reason, part: { frames, seconds: (frames[1] - frames[0] + 1) / framerate } };
}

/** Cuts a performer's takes at glitches and calibration poses, and moves what is left onto the training skeleton. */
export function cleanTakes({ rig, override, takes }: Performer): {
  performer: SurveyedPerformer;
  clips: CleanClip[];
  skipped: Skipped[];
} {
  const space = findCaptureSpace(
    takes.map((take) => take.motion),
    rig,
    override,
  );
  const motions = takes.map((take) => toStandardSpace(take.motion, space));
  const calibration = calibrate(motions, rig);
  const skipped: Skipped[] = [];

  const stretches = takes.flatMap(({ entry, name, gaps }, i) => {
    const motion = motions[i];
    const { frameCount, framerate } = motion;
    const keep = indices(frameCount).map(inRanges(frameCount, chosenRanges(entry, motion)));
    const drop = (reason: string, ranges: readonly FrameRange[]): void => {
      const isDropped = inRanges(frameCount, ranges);
      for (const range of rangesWhere(frameCount, (frame) => keep[frame] && isDropped(frame))) {
        skipped.push(skippedPart(name, reason, range, framerate));
        keep.fill(false, range[0], range[1] + 1);
      }
    };
    const kept = (): FrameRange[] => rangesWhere(frameCount, (frame) => keep[frame]);
    if (!entry.frames) drop("calibration pose", findCalibrationPoses(motion, rig));
    drop(
      "values that are NaN or infinite",
      gaps.map((frame) => [frame, frame]),
    );
    drop("glitch", findGlitches(motion, rig));
    drop(
      TOO_SHORT,
      kept().filter(([first, last]) => last - first < SHORTEST_CLIP * framerate),
    );
    return kept().map((frames) => ({
      entry,
      name,
      frames,
      framerate,
      ...retargetToBiped(resampleMotion(trimMotion(motion, frames), FRAMERATE), calibration),
    }));
  });

  const { names } = motions[0].hierarchy;
  return {
    performer: {
      files: takes.map((take) => take.name),
      joints: Object.fromEntries(Object.entries(rig).map(([role, joint]) => [role, names[joint]])),
      unitName: space.unitName,
      up: space.up,
      framerates: [...new Set(motions.map((motion) => Math.round(motion.framerate)))],
      floors: stretches.map((stretch) => stretch.floor),
    },
    clips: stretches.map(({ entry, name, frames, framerate, motion }) => ({
      entry,
      name,
      frames,
      framerate,
      motion,

      style: entry.style ?? DEFAULT_STYLE,
      weight: entry.weight ?? 1,
    })),
    skipped,
  };
}

function chosenRanges({ file, frames }: ManifestClip, { frameCount }: Motion): readonly FrameRange[] {
  const beyond = frames?.find(([, last]) => last >= frameCount);
  if (beyond) {
    throw new InputError(
      "bad-range",
      `${file}: the manifest asks for frames ${beyond.join(" to ")}, but the last frame is ${frameCount - 1}. Shorten the range.`,
    );
  }
  return frames ?? [[0, frameCount - 1]];
}
