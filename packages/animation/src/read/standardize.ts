import { InputError, indices, quantile } from "@ai4anim/math";
import { type CaptureSpace, findCaptureSpace, nameOfUnit, toStandardSpace } from "../capture/capture-space.js";
import { Motion } from "../motion.js";
import type { HumanoidRig } from "../rig/humanoid-rig.js";
import { findRig, recogniseRig } from "../rig/recognise-rig.js";
import type { RigFile } from "../rig/rig-file.js";
import type { ParsedMotionFile } from "./motion-file.js";

/** What {@link recogniseFile} found. */
export interface Recognition {
  /** Absent, with the reason in `whyNot`, for a skeleton that is no humanoid. */
  readonly rig?: HumanoidRig;
  readonly whyNot?: string;
  /** The unit and up axis that the motion itself suggests. */
  readonly space: CaptureSpace;
}

/** A skeleton that spans more units than this is taken to be in centimetres, if nothing tells better. */
const LARGEST_IN_METRES = 10;

/** A file's clips, or its rest pose as a clip of one frame if it has none. */
export function clipsOrRest({ clips, skeleton }: ParsedMotionFile, name = "rest"): readonly Motion[] {
  return clips.length > 0 ? clips : [new Motion({ name, framerate: 30, ...skeleton, ...skeleton.rest })];
}

/** Finds a file's rig, unit and up axis. */
export function recogniseFile(file: ParsedMotionFile, override: RigFile = {}): Recognition {
  const clips = clipsOrRest(file);
  try {
    const rig = recogniseRig(clips[0], override);
    return { rig, space: findCaptureSpace(clips, rig, override) };
  } catch (error) {
    if (!(error instanceof InputError && error.code === "unrecognised-skeleton")) throw error;
    // A guess from shape may swap left and right, which units and axes do not depend on.
    const guess = findRig(clips[0], { byShape: true });
    if (guess) return { whyNot: error.message, space: findCaptureSpace(clips, guess, override) };
    const { positions } = clips[0].frame(0);
    const spans = indices(3)
      .map((axis) => positions.filter((_, i) => i % 3 === axis))
      .map((values) => quantile(values, 1) - quantile(values, 0));
    const isLarge = !file.isInMetres && Math.hypot(...spans) > LARGEST_IN_METRES;
    const metresPerUnit = override.metresPerUnit ?? (isLarge ? 0.01 : 1);
    return {
      whyNot: error.message,
      space: { metresPerUnit, unitName: nameOfUnit(metresPerUnit), up: override.up ?? "+y" },
    };
  }
}

/** A BVH put in metres with +Y up. Files that state their own units are trusted, and come back as they are. */
export function toMetres<File extends ParsedMotionFile>(file: File, space?: CaptureSpace): File {
  if (file.isInMetres) return file;
  const found = space ?? recogniseFile(file).space;
  const clips = clipsOrRest(file).map((clip) => toStandardSpace(clip, found));
  return {
    ...file,
    isInMetres: true,
    imported: undefined,
    skeleton: clips[0].skeleton,
    clips: file.clips.length > 0 ? clips : [],
  };
}
