import { clamp, InputError, indices, requireCount } from "@ai4anim/math";

/** Evenly spaced time offsets in seconds, both ends included. */
export class TimeSeries {
  readonly offsets: readonly number[];

  constructor(
    readonly start: number,
    readonly end: number,
    readonly count: number,
  ) {
    requireCount("The number of samples in a time series", count);
    if (!(Number.isFinite(end - start) && end >= start)) {
      throw new InputError("bad-argument", `A time series cannot run from ${start} to ${end}.`);
    }
    this.offsets = indices(count).map((i) => start + i * this.step);
  }

  get window(): number {
    return this.end - this.start;
  }

  get step(): number {
    return this.count > 1 ? this.window / (this.count - 1) : 0;
  }

  get maximumFrequency(): number {
    return this.count / (2 * this.window);
  }

  /** The offsets added to a time, or to each of several: [time][sample]. */
  at(times: number | ArrayLike<number>): number[] {
    const centres = typeof times === "number" ? [times] : times;
    const all: number[] = [];
    for (let i = 0; i < centres.length; i++) for (const offset of this.offsets) all.push(centres[i] + offset);
    return all;
  }

  /** The sample at or before an offset, after clamping. */
  indexAt(offset: number): number {
    // The margin keeps an offset that lies exactly on a sample from rounding down to the one before.
    return this.step > 0 ? Math.floor((clamp(offset, this.start, this.end) - this.start) / this.step + 1e-9) : 0;
  }
}
