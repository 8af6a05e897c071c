import type { ImportWarning } from "@ai4anim/import";
import { indices, quantile } from "@ai4anim/math";
import type { FrameRange } from "../edit-motion.js";
import type { Motion } from "../motion.js";
import { type HumanoidRig, SIDES } from "../rig/humanoid-rig.js";
import { findCalibrationPoses } from "./calibration-poses.js";
import { inRanges, rangesWhere } from "./frame-ranges.js";
import { findGlitches } from "./glitches.js";

/** In metres. Joints lie inside the foot, so one this far below zero has gone well through the floor. */
const SINK = 0.02;
/** A bone whose length varies by more than this share of it, and by a centimetre, stretches. */
const STRETCH = 0.03;
/** Frames that lengths and heights are taken from, spread over a long clip. */
const MOST_SAMPLES = 20_000;

/** What a person should know about a clip before training on it. The clip must be in metres with +Y up. */
export function findProblems(
  motion: Motion,
  options: { rig?: HumanoidRig; gaps?: readonly number[] } = {},
): ImportWarning[] {
  const { rig, gaps = [] } = options;
  const { frameCount } = motion;
  const inFrames = (
    code: string,
    ranges: readonly FrameRange[],
    describe: (frames: string) => string,
  ): ImportWarning[] => (ranges.length > 0 ? [{ code, message: describe(listFrames(ranges)) }] : []);
  const gapRanges = rangesWhere(
    frameCount,
    inRanges(
      frameCount,
      gaps.map((frame) => [frame, frame]),
    ),
  );
  return [
    ...inFrames("not-a-number", gapRanges, (frames) => `Values are NaN or infinite in ${frames}. Training skips them.`),
    ...inFrames(
      "glitch",
      findGlitches(motion, rig),
      (frames) => `Joints pop or spin in ${frames}. Training skips them.`,
    ),
    ...inFrames(
      "calibration-pose",
      rig ? findCalibrationPoses(motion, rig) : [],
      (frames) => `A calibration pose fills ${frames}. Training skips them.`,
    ),
    ...findStretching(motion, rig),
    ...(rig ? findSinking(motion, rig) : []),
  ];
}

function findStretching(motion: Motion, rig: HumanoidRig | undefined): ImportWarning[] {
  const { hierarchy, frameCount, positions } = motion;
  const step = Math.ceil(frameCount / MOST_SAMPLES);
  const samples = indices(Math.ceil(frameCount / step));
  const lengths = new Float64Array(samples.length);
  const stride = 3 * hierarchy.count * step;
  const isStill = (joint: number): boolean =>
    samples.every((i) =>
      [0, 1, 2].every((axis) => positions[i * stride + 3 * joint + axis] === positions[3 * joint + axis]),
    );
  // The distance from a root on the ground to the hips, or to an IK handle, is no bone.
  const bones = indices(hierarchy.count).filter((joint) =>
    rig
      ? hierarchy.ancestorsOf(joint).includes(rig.hips)
      : !hierarchy.isRoot(joint) && !isStill(hierarchy.parents[joint]),
  );
  const stretching = bones
    .flatMap((joint) => {
      const change = measureBone(lengths, positions, stride, hierarchy.parents[joint], joint);
      return change > 0.01 && change > STRETCH * quantile(lengths, 0.5)
        ? [{ name: hierarchy.names[joint], change }]
        : [];
    })
    .sort((a, b) => b.change - a.change);
  if (stretching.length === 0) return [];
  const list = shorten(stretching.map(({ name, change }) => `${name} by ${(100 * change).toFixed(1)} cm`));
  return [{ code: "stretching-bones", message: `Bones stretch: ${list}. Training gives all bones fixed lengths.` }];
}

/**
 * Fills `lengths` from poses that lie `stride` numbers apart, and returns the longest less the shortest.
 * It uses plain numbers, because `inspect` ends before V8 has optimised `boneVector`.
 */
function measureBone(
  lengths: Float64Array,
  positions: Float32Array,
  stride: number,
  parent: number,
  joint: number,
): number {
  let [shortest, longest] = [Number.POSITIVE_INFINITY, 0];
  for (let i = 0, from = 3 * parent, to = 3 * joint; i < lengths.length; i++, from += stride, to += stride) {
    const x = positions[to] - positions[from];
    const y = positions[to + 1] - positions[from + 1];
    const z = positions[to + 2] - positions[from + 2];
    lengths[i] = Math.sqrt(x * x + y * y + z * z);
    shortest = Math.min(shortest, lengths[i]);
    longest = Math.max(longest, lengths[i]);
  }
  return longest - shortest;
}

function findSinking(motion: Motion, rig: HumanoidRig): ImportWarning[] {
  const soles = SIDES.flatMap((side) => [rig[`${side}Foot`], rig[`${side}Toes`] ?? rig[`${side}Foot`]]);
  const { count } = motion.hierarchy;
  const lowest = new Float32Array(motion.frameCount).fill(Number.POSITIVE_INFINITY);
  for (const joint of soles) {
    for (let frame = 0; frame < lowest.length; frame++)
      lowest[frame] = Math.min(lowest[frame], motion.positions[3 * (frame * count + joint) + 1]);
  }
  const ranges = rangesWhere(motion.frameCount, (frame) => lowest[frame] < -SINK);
  if (ranges.length === 0) return [];
  const message = `Feet go under the floor, by up to ${(-100 * quantile(lowest, 0)).toFixed(1)} cm, in ${listFrames(ranges)}. Training finds the real floor by itself.`;
  return [{ code: "under-floor", message }];
}

function listFrames(ranges: readonly FrameRange[]): string {
  const isOne = ranges.length === 1 && ranges[0][0] === ranges[0][1];
  return `frame${isOne ? "" : "s"} ${shorten(ranges.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)))}`;
}

function shorten(items: readonly string[]): string {
  const LISTED = 8;
  return items.slice(0, LISTED).join(", ") + (items.length > LISTED ? ` and ${items.length - LISTED} more` : "");
}
