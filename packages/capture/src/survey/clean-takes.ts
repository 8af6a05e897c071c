import {
  type CaptureSpace,
  type FrameRange,
  findCaptureSpace,
  type Motion,
  resampleMotion,
  toStandardSpace,
  trimMotion,
} from "@ai4anim/animation";
import { type Floor, findCalibrationPoses, findGlitches, inRanges, rangesWhere } from "@ai4anim/animation/internal";
import { InputError, indices, sum } from "@ai4anim/math";
import { type Calibration, calibrate, retargetToBiped } from "@ai4anim/retarget";
import type { ManifestClip } from "../manifest.js";
import { FRAMERATE, SHORTEST_CLIP } from "../timing.js";
import type { Performer } from "./performers.js";
import { DEFAULT_STYLE, type Skipped, type SurveyedClip, type SurveyedPerformer } from "./survey.js";
import type { Take } from "./take.js";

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

/** Seconds of a performer that their joint axes are learnt from. More would only take up memory. */
const ENOUGH_TO_CALIBRATE = 1800;

/**
 * Cuts a performer's takes at glitches and calibration poses, and moves what is left onto the training skeleton.
 * Each take is let go of before the next is loaded.
 */
export async function cleanTakes(
  performer: Performer,
  onClip: (clip: CleanClip) => void,
  isWanted: (take: Take) => boolean = () => true,
): Promise<{ performer: SurveyedPerformer; skipped: Skipped[] }> {
  const { rig, takes } = performer;
  const { space, calibration } = await measure(performer);
  const skipped: Skipped[] = [];
  const floors: Floor[] = [];
  for (const take of takes.filter(isWanted)) {
    const { entry, name, framerate } = take;
    const source = toStandardSpace(await take.load(), space);
    take.release();
    for (const frames of findSoundRanges(source, take, skipped)) {
      const { motion, floor } = retargetToBiped(resampleMotion(trimMotion(source, frames), FRAMERATE), calibration);
      floors.push(floor);
      onClip({
        entry,
        name,
        frames,
        framerate,
        motion,
        style: entry.style ?? DEFAULT_STYLE,
        weight: entry.weight ?? 1,
      });
    }
  }
  const { names } = takes[0].skeleton.hierarchy;
  return {
    performer: {
      files: takes.map((take) => take.name),
      joints: Object.fromEntries(
        Object.entries(rig)
          .sort()
          .map(([role, joint]) => [role, names[joint]]),
      ),
      unitName: space.unitName,
      up: space.up,
      framerates: [...new Set(takes.map((take) => Math.round(take.framerate)))],
      floors,
    },
    skipped,
  };
}

/** Of very many takes, evenly spaced ones are used. */
export async function measure({
  rig,
  override,
  takes,
}: Performer): Promise<{ space: CaptureSpace; calibration: Calibration }> {
  const stride = Math.max(1, Math.ceil(sum(takes.map((take) => take.duration)) / ENOUGH_TO_CALIBRATE));
  const motions: Motion[] = [];
  for (let i = 0; i < takes.length; i += stride) motions.push(await takes[i].load());
  const space = findCaptureSpace(motions, rig, override);
  for (const [i, motion] of motions.entries()) motions[i] = toStandardSpace(motion, space);
  return { space, calibration: calibrate(motions, rig) };
}

/** The chosen frames of a take that can be used. The others are added to `skipped`. */
function findSoundRanges(motion: Motion, { entry, name, gaps, rig }: Take, skipped: Skipped[]): FrameRange[] {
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
  if (entry.frames?.length === 0) skipped.push({ file: name, reason: 'its list of "frames" in the manifest is empty' });
  const poses = entry.frames ? [] : findCalibrationPoses(motion, rig);
  // Arms that are held out for most of a styled clip are its style.
  if (entry.style === undefined || countFrames(poses) < frameCount / 2) drop("calibration pose", poses);
  drop(
    "values that are NaN or infinite",
    gaps.map((frame) => [frame, frame]),
  );
  drop("glitch", findGlitches(motion, rig));
  drop(
    TOO_SHORT,
    kept().filter(([first, last]) => last - first < SHORTEST_CLIP * framerate),
  );
  return kept();
}

export function countFrames(ranges: readonly FrameRange[]): number {
  return sum(ranges.map(([first, last]) => last - first + 1));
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
