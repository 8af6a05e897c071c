import {
  type FrameRange,
  type Motion,
  type RigFile,
  resampleMotion,
  selectJoints,
  trimMotion,
  withRootMotion,
} from "@ai4anim/animation";
import { closeLoop, findLoop, fixFeet, mirrorMotion, smoothMotion } from "@ai4anim/capture";
import type { ImportedClip, MorphTrack } from "@ai4anim/import";
import { InputError, lerp } from "@ai4anim/math";
import type { Take } from "../scene.js";
import type { ConversionSettings, TakeEdits } from "./options.js";

/** What a take's edits need to know. */
export interface EditContext {
  /** Of the take's file. */
  readonly frames?: FrameRange;
  /** Puts a clip on the skeleton that is written. */
  cast(clip: Motion): Motion;
  /** For the clip's skeleton, and for the one that is written. */
  readonly rig?: RigFile;
  readonly castRig?: RigFile;
  /** The take as it was imported, if its meshes are written. */
  readonly own?: ImportedClip;
  warn(message: string): void;
}

/** Whether settings leave a take's keys as they are. */
export function leavesKeys({
  trim,
  mirror,
  smooth,
  fixFeet: feet,
  loop,
  rootMotion = "keep",
  fps,
  bones,
  tolerance,
}: ConversionSettings): boolean {
  return (
    !(trim || mirror || smooth || feet || loop || bones) &&
    rootMotion === "keep" &&
    fps === undefined &&
    tolerance === undefined
  );
}

/** Applies all edits, in the one order in which none undoes another. */
export function editTake(clip: Motion, settings: ConversionSettings, context: EditContext): Take {
  const { fps = clip.framerate, bones, rootMotion = "keep" } = settings;
  const options = { rig: context.rig, onWarning: context.warn };
  let [motion, start] = [clip, 0];
  const cut = (range: FrameRange): void => {
    start += range[0] / motion.framerate;
    motion = trimMotion(motion, range);
  };
  if (context.frames) cut(context.frames);
  if (motion.framerate !== fps) motion = resampleMotion(motion, fps);
  if (settings.trim) cut(framesOf(motion, settings.trim, context.warn));
  if (settings.mirror) motion = mirrorMotion(motion, options);
  if (settings.smooth) motion = smoothMotion(motion);
  if (settings.loop) {
    cut(findLoop(motion, options));
    motion = closeLoop(motion, options);
  }
  if (settings.fixFeet) motion = fixFeet(motion, options);
  motion = context.cast(motion);
  const { hierarchy } = motion;
  motion = withRootMotion(motion, rootMotion, { rig: context.castRig });
  if (bones) {
    const added = motion.hierarchy.names.filter((name) => !hierarchy.has(name) && !bones.includes(name));
    motion = selectJoints(motion, [...added, ...bones]);
  }
  const { own } = context;
  return { motion, morphs: own?.morphs?.map((track) => morphsFrom(track, own, start, motion)) };
}

function framesOf(
  { name, duration, framerate, frameCount }: Motion,
  { from = 0, to }: NonNullable<TakeEdits["trim"]>,
  warn: EditContext["warn"],
): FrameRange {
  const length = `"${name}" is ${Number(duration.toFixed(3))} seconds long`;
  const [first, last] = [from, to ?? duration].map((time) => Math.round(time * framerate));
  if (!(from >= 0 && (to === undefined || to > from)))
    throw new InputError("bad-range", `"${name}" cannot be trimmed from ${from} to ${to} seconds.`);
  if (first > 0 && first >= frameCount - 1)
    throw new InputError("bad-range", `${length}, so nothing is left from ${from} seconds on.`);
  if (last >= frameCount) warn(`${length}, so it ends before ${to} seconds.`);
  return [first, Math.min(last, frameCount - 1)];
}

/** The weights at a clip's frames, which begin `start` seconds into the take. */
function morphsFrom({ node, weights }: MorphTrack, take: ImportedClip, start: number, motion: Motion): MorphTrack {
  const width = weights.length / take.frameCount;
  const sampled = new Float32Array(width * motion.frameCount).map((_, i) => {
    const head = (start + Math.floor(i / width) / motion.framerate) * take.fps;
    const at = (frame: number): number => weights[Math.min(frame, take.frameCount - 1) * width + (i % width)];
    return lerp(at(Math.floor(head)), at(Math.ceil(head)), head % 1);
  });
  return { node, weights: sampled };
}
