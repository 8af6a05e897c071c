import { clamp, wrapAngle } from "./scalar.js";

/** `[0, 1, …, count - 1]`. */
export function indices(count: number): number[] {
  const all: number[] = [];
  for (let index = 0; index <= count - 1; index++) all.push(index);
  return all;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function allFinite(values: ArrayLike<number>): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

/** NaN for no values. */
export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The value nearest to `share` (0 to 1) of the way through the sorted values; NaN for no values. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))] ?? Number.NaN;
}

/** Bell-shaped weights that sum to 1. `power` 0 weighs all samples alike; more narrows the bell. */
export function bellWeights(count: number, power = 1): number[] {
  if (count === 1) return [1];
  const centre = (count - 1) / 2;
  const weights = indices(count).map((i) => Math.exp(-power * ((2 * (i - centre)) / centre) ** 2));
  const total = Math.max(sum(weights), 1e-5);
  return weights.map((weight) => weight / total);
}

/** Fills `out` with the bell-weighted mean of `samples`, which holds rows as long as `out`. */
export function bellMean<Out extends Float32Array | number[]>(out: Out, samples: ArrayLike<number>, power = 1): Out {
  const width = out.length;
  const weights = bellWeights(samples.length / width, power);
  for (let column = 0; column < width; column++) {
    let total = 0;
    for (let row = 0; row < weights.length; row++) total += weights[row] * samples[row * width + column];
    out[column] = total;
  }
  return out;
}

/**
 * A Gaussian-filtered copy of a track of rows of `width` values; `sigma` is in rows.
 * The track is continued by point reflection, so steady movement keeps its speed up to both ends.
 */
export function smoothTrack(track: ArrayLike<number>, width: number, sigma: number): Float32Array {
  if (!(sigma > 0)) return Float32Array.from(track);
  const last = track.length / width - 1;
  const radius = Math.min(Math.ceil(3 * sigma), Math.max(last, 0));
  const weights = indices(2 * radius + 1).map((i) => Math.exp(-0.5 * ((i - radius) / sigma) ** 2));
  const total = sum(weights);
  const out = new Float32Array(track.length);
  for (let row = 0; row <= last; row++) {
    for (let column = 0; column < width; column++) {
      let value = 0;
      for (let i = -radius; i <= radius; i++) {
        const edge = clamp(row + i, 0, last);
        const reflected = 2 * edge - (row + i);
        value += weights[i + radius] * (2 * track[edge * width + column] - track[reflected * width + column]);
      }
      out[row * width + column] = value / total;
    }
  }
  return out;
}

/** The same angles, each within half a turn of the one before, so that they can be filtered. */
export function unwrapAngles(angles: ArrayLike<number>): number[] {
  const unwrapped = Array.from(angles);
  for (let i = 1; i < unwrapped.length; i++)
    unwrapped[i] = unwrapped[i - 1] + wrapAngle(unwrapped[i] - unwrapped[i - 1]);
  return unwrapped;
}
