import type { Motion } from "@ai4anim/animation";
import { rootOfPose } from "@ai4anim/animation/internal";
import type { Survey } from "@ai4anim/capture";
import { createBipedFigure } from "@ai4anim/capture/internal";
import { type Anatomy, between, vec3, wrapAngle, yawOf } from "@ai4anim/math";
import { BEARINGS, type Findings, PACES, type Report } from "../prepare/report.js";

/** Seconds that a speed is measured over, which evens out a stride's sway. */
const SPAN = 0.4;
/** In metres. A creature's paces go by the root of its leg's share of this. */
const HUMAN_LEG = 0.87;

/** `files` are the names that a skipped take's name may start with. */
export function reportOf(survey: Survey, files: readonly string[]): Report {
  const { clips, skipped, pack, creature, anatomy = createBipedFigure().anatomy } = survey;
  const used = clips.map(({ file, take, frames, style, isMade, motion }) => ({
    file,
    part: { take, frames, style, isMade, seconds: secondsByGait(motion, anatomy) },
  }));
  const left = skipped.map(({ file: name, reason, sameAs, part }) => {
    const file = files.includes(name) ? name : (files.find((one) => name.startsWith(`${one}@`)) ?? name);
    const take = file === name ? undefined : name.slice(file.length + 1);
    return { file, part: { take, frames: part?.frames, reason: sameAs ? `the same motion as ${sameAs}` : reason } };
  });
  const packed = (pack?.takes ?? []).map(({ entry: { file, take, style }, use }) => ({
    file,
    part: { take, style, use },
  }));
  const about = <Part>(name: string, list: { file: string; part: Part }[]): Part[] =>
    list.flatMap(({ file, part }) => (file === name ? [part] : []));
  const findingsOf = (file: string): Findings => ({
    used: about(file, used),
    skipped: about(file, left),
    packed: about(file, packed),
  });
  const names = [...new Set([...used, ...left, ...packed].map(({ file }) => file).concat(pack?.mesh ?? []))].sort();
  return {
    files: names.map((file) => [file, findingsOf(file)]),
    kind: creature ? "creature" : pack ? "loops" : "capture",
  };
}

function secondsByGait(clip: Motion, { root, legLength }: Anatomy): number[] {
  const tops = Object.values(PACES).map((top) => top * Math.sqrt(legLength / HUMAN_LEG));
  const seconds = Array<number>(tops.length * BEARINGS.length).fill(0);
  for (let from = 0; from < clip.duration; from += SPAN / 2) {
    const start = Math.max(0, Math.min(from - SPAN / 4, clip.duration - SPAN));
    const [first, last] = [start, start + SPAN].map((time) => rootOfPose(clip.frame(clip.frameAt(time)), root));
    const way = between(first.position, last.position);
    const pace = tops.findIndex((top) => vec3.length(way) / SPAN <= top);
    const angle = Math.abs(wrapAngle(yawOf(way) - first.yaw - wrapAngle(last.yaw - first.yaw) / 2));
    const bearing = pace === 0 ? 0 : Math.round(angle / (Math.PI / 4));
    seconds[pace * BEARINGS.length + bearing] += Math.min(SPAN / 2, clip.duration - from);
  }
  return seconds;
}
