import {
  type FrameRange,
  type Motion,
  resampleMotion,
  selectJoints,
  transformMotion,
  trimMotion,
} from "@ai4anim/animation";
import {
  centroid,
  findFloor,
  findGlitches,
  floorHeightAt,
  heightOf,
  inRanges,
  rangesWhere,
  shiftPose,
} from "@ai4anim/animation/internal";
import { indices, vec3At } from "@ai4anim/math";
import type { Figure } from "../loops/figure.js";
import { FRAMERATE, SHORTEST_CLIP } from "../timing.js";
import { skippedPart, TOO_SHORT } from "./clean-takes.js";
import type { ListedTake } from "./pack.js";
import { DEFAULT_STYLE, type Skipped, type SurveyedClip } from "./survey.js";

/** In metres: the length of leg that floors and glitches are judged at. */
const USUAL_LEG = 0.865;
/** Shares of the hips' height when standing, outside which a creature sits, lies or jumps. */
const [LOWEST_HIPS, HIGHEST_HIPS] = [0.62, 1.35];

/** Puts a clip that travels on its own floor, which in capture is tilted and differs from take to take. In place. */
export function levelFloor(motion: Motion, { skeleton, anatomy }: Figure): void {
  const scale = USUAL_LEG / anatomy.legLength;
  const soles = anatomy.legs.flatMap((leg) => leg.soles);
  const floor = findFloor(
    transformMotion(selectJoints(motion, soles), { scale }),
    soles.map((sole, joint) => ({ joint, height: scale * heightOf(skeleton.rest, sole) })),
  );
  for (const pose of indices(motion.frameCount).map((frame) => motion.frame(frame))) {
    const [x, , z] = vec3At(pose.positions, 0);
    shiftPose(pose, [0, -floorHeightAt(floor, [scale * x, 0, scale * z]) / scale, 0]);
  }
}

/** The stretches of a creature's capture in which it is on its feet and free of glitches. The rest go to `skipped`. */
export function cutCapture(
  { entry, name, motion }: ListedTake,
  gaps: readonly number[],
  { skeleton, anatomy }: Figure,
  skipped: Skipped[],
): SurveyedClip[] {
  const { frameCount, framerate } = motion;
  const { center } = anatomy.root;
  // Paws and tails are too quick to tell a glitch by.
  const trunk = selectJoints(motion, [...new Set([0, ...anatomy.spine, ...anatomy.look, ...center])]);
  const hips = (frame: number): number => centroid(motion.frame(frame), center)[1] / centroid(skeleton.rest, center)[1];
  const faults: [reason: string, (frame: number) => boolean][] = [
    ["values that are NaN or infinite", (frame) => gaps.includes(frame)],
    ["glitch", inRanges(frameCount, findGlitches(transformMotion(trunk, { scale: USUAL_LEG / anatomy.legLength })))],
    ["sitting, lying or jumping", (frame) => hips(frame) < LOWEST_HIPS || hips(frame) > HIGHEST_HIPS],
  ];
  const isChosen = inRanges(frameCount, entry.frames ?? [[0, frameCount - 1]]);
  const reasons = indices(frameCount).map(
    (frame) => isChosen(frame) && (faults.find(([, has]) => has(frame))?.[0] ?? ""),
  );
  const rangesOf = (reason: string): FrameRange[] => rangesWhere(frameCount, (frame) => reasons[frame] === reason);
  for (const [reason] of faults)
    skipped.push(...rangesOf(reason).map((range) => skippedPart(name, reason, range, framerate)));
  return rangesOf("").flatMap((frames): SurveyedClip[] => {
    const { file, take, style = DEFAULT_STYLE, weight = 1 } = entry;
    if (frames[1] - frames[0] >= SHORTEST_CLIP * framerate)
      return [{ file, take, frames, style, weight, motion: resampleMotion(trimMotion(motion, frames), FRAMERATE) }];
    skipped.push(skippedPart(name, TOO_SHORT, frames, framerate));
    return [];
  });
}
