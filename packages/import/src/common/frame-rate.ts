import { quantile } from "@ai4anim/math";

const USUAL_RATES = [30, 24, 25, 60, 48, 50, 90, 100, 120, 240];
/** Keys further apart than this rate are an animator's, with curves between them, and no sign of the frame rate. */
const LOWEST_RATE = 10;
const HIGHEST_RATE = 1000;

/** The frame rate that a take's keys were made at, from each curve's key times in seconds. 30 if they do not tell. */
export function inferFrameRate(curves: readonly ArrayLike<number>[]): number {
  const densest = curves.reduce<ArrayLike<number>>((most, times) => (times.length > most.length ? times : most), []);
  const times = Array.from(densest);
  const fits = (rate: number): boolean =>
    times.every((time) => Math.abs(time * rate - Math.round(time * rate)) < 0.02 + 2e-7 * Math.abs(time * rate));
  const span = times[times.length - 1] - times[0];
  const step = quantile(
    times.slice(1).map((time, i) => time - times[i]),
    0.25,
  );
  const measured = Math.round(span / step) / span;
  const isBaked = times.length > 4 && measured >= LOWEST_RATE && measured <= HIGHEST_RATE;
  const candidates = isBaked ? [Math.round(measured), measured, ...USUAL_RATES] : USUAL_RATES;
  return candidates.find(fits) ?? (isBaked && measured > 30 ? measured : 30);
}

/** The index of the last key at or before `time`, or -1. */
export function keyBefore(times: ArrayLike<number>, time: number): number {
  let [low, high] = [-1, times.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}
