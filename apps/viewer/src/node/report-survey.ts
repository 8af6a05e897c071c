import { addStandardModules, Motion, RootModule, TimeSeries } from "@ai4anim/animation";
import type { Survey } from "@ai4anim/capture";
import { between, flat, vec3, wrapAngle, yawOf } from "@ai4anim/math";
import { BEARINGS, PACES, type Report, type SkippedPart, type UsedPart } from "../prepare/report.js";

/** Seconds that a speed is measured over, which evens out a stride's sway. */
const SPAN = 0.4;
const smoothing = new TimeSeries(-SPAN / 2, SPAN / 2, 5);

/** `files` are the names that a skipped take's name may start with. */
export function reportOf({ clips, skipped }: Survey, files: readonly string[]): Report {
  const report = new Map<string, { used: UsedPart[]; skipped: SkippedPart[] }>();
  const about = (file: string): { used: UsedPart[]; skipped: SkippedPart[] } =>
    report.get(file) ?? (report.set(file, { used: [], skipped: [] }).get(file) as ReturnType<typeof about>);
  for (const { file, take, frames, style, motion } of clips)
    about(file).used.push({ take, frames, style, seconds: secondsByGait(motion) });
  for (const { file: name, reason, sameAs, part } of skipped) {
    const file = files.includes(name) ? name : (files.find((one) => name.startsWith(`${one}@`)) ?? name);
    const take = file === name ? undefined : name.slice(file.length + 1);
    about(file).skipped.push({ take, frames: part?.frames, reason: sameAs ? `the same motion as ${sameAs}` : reason });
  }
  return [...report].sort(([a], [b]) => (a < b ? -1 : 1));
}

function secondsByGait(clip: Motion): number[] {
  const tops = Object.values(PACES);
  const seconds = Array<number>(tops.length * BEARINGS.length).fill(0);
  const root = addStandardModules(new Motion({ ...clip })).module(RootModule);
  for (let from = 0; from < clip.duration; from += SPAN / 2) {
    const start = Math.max(0, Math.min(from - SPAN / 4, clip.duration - SPAN));
    const way = flat(between(root.positionAt(start), root.positionAt(start + SPAN)));
    const pace = tops.findIndex((top) => vec3.length(way) / SPAN <= top);
    const angle = Math.abs(wrapAngle(yawOf(way) - root.yawAt(start + SPAN / 2, { smoothing })));
    const bearing = pace === 0 ? 0 : Math.round(angle / (Math.PI / 4));
    seconds[pace * BEARINGS.length + bearing] += Math.min(SPAN / 2, clip.duration - from);
  }
  return seconds;
}
