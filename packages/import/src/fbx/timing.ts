import { type ImportContext, quote } from "../common/context.js";
import { inferFrameRate } from "../common/frame-rate.js";
import type { FbxSettings } from "./settings.js";
import type { Take } from "./takes.js";

/** When a take plays, and when its first and last keys are, in seconds. */
export interface Timing {
  readonly start: number;
  readonly stop: number;
  readonly keys: readonly number[];
  readonly fps: number;
  readonly frameCount: number;
}

/** A take without a range of its own spans its keys. Nothing for one that has no keys. */
export function timingOf(take: Take, settings: FbxSettings, wantedFps: number | undefined): Timing | undefined {
  const keyTimes: Float64Array[] = [];
  for (const track of take.layers.flatMap((layer) => layer.tracks))
    for (const curve of track.curves) if (curve) keyTimes.push(curve.times);
  if (keyTimes.length === 0) return undefined;
  const keys = [
    keyTimes.reduce((first, times) => Math.min(first, times[0]), Number.POSITIVE_INFINITY),
    keyTimes.reduce((last, times) => Math.max(last, times[times.length - 1]), Number.NEGATIVE_INFINITY),
  ];
  const [start, stop] = take.range?.map((ticks) => ticks / settings.ticksPerSecond) ?? keys;
  const fps = wantedFps ?? settings.fps ?? inferFrameRate(keyTimes);
  return { start, stop, keys, fps, frameCount: Math.round((stop - start) * fps) + 1 };
}

/** Keys that last far longer than their take show a range that was left at an editor's default. */
export function warnOfUnplayedKeys(context: ImportContext, name: string, { start, stop, keys }: Timing): void {
  if (keys[1] - keys[0] < 2 * (stop - start) + 1) return;
  const [played, keyed] = [[start, stop], keys].map((range) => range.map((time) => time.toFixed(2)).join(" to "));
  const cause = `the take ${quote(name)} plays from ${played} s, but its keys go from ${keyed} s.`;
  context.warn("unplayed-keys", `${cause} To read them all, export it with that range.`);
}
