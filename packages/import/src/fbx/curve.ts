import { clamp, lerp } from "@ai4anim/math";
import { keyBefore } from "../common/frame-rate.js";

/** A key, and the stretch of curve from it to the next. */
export interface Key {
  /** In seconds. */
  readonly time: number;
  readonly value: number;
  /** A "step" holds this key's value, and a "next" jumps to the next key's at once. */
  readonly interpolation: "step" | "next" | "linear" | "cubic";
  /** In units per second, leaving this key and arriving at the next. */
  outSlope: number;
  nextSlope: number;
  /** How far the two handles reach, as shares of the stretch. */
  readonly outWeight: number;
  readonly nextWeight: number;
}

/** What a curve does beyond its keys. `repeats` is negative for no end. */
export interface Extrapolation {
  /** FBX's letter: Constant, Repeat, Mirror, Keep the slope, or repeat and Add up. */
  readonly mode: string;
  readonly repeats: number;
}

export const EVEN_WEIGHT: number = 1 / 3;
/** In seconds. It keeps a frame that lies on a key from rounding to just before its jump. */
const MARGIN = 1e-9;
const INTERPOLATIONS: readonly Key["interpolation"][] = ["step", "next", "linear", "cubic"];
const STRETCH = { interpolation: 0, outSlope: 1, nextSlope: 2, outWeight: 3, nextWeight: 4, width: 5 } as const;
const REPEATING = ["R", "M", "A"];

/** One animated number. */
export interface Curve {
  /** Of its keys, in seconds. */
  readonly times: Float64Array;
  at(time: number): number;
}

export class FlatCurve implements Curve {
  constructor(
    readonly times: Float64Array,
    readonly value: number,
  ) {}

  at(): number {
    return this.value;
  }
}

export class KeyedCurve implements Curve {
  /** A row of {@link STRETCH} for each key. Keys as objects would cost the garbage collector more than all else. */
  private table: Float64Array | undefined;
  /** Where the last time was found, since the next is mostly there or one key on. */
  private index = 0;

  /**
   * There must be at least one key, and the times must rise. `tabulateKeys` is called only once a time falls between two
   * keys, which in baked capture none does.
   */
  constructor(
    readonly times: Float64Array,
    private readonly values: ArrayLike<number>,
    private readonly tabulateKeys: () => Float64Array,
    private readonly before: Extrapolation,
    private readonly after: Extrapolation,
  ) {}

  at(time: number): number {
    const { times } = this;
    return time >= times[0] - MARGIN && time <= times[times.length - 1] + MARGIN
      ? this.within(time)
      : this.beyond(time);
  }

  private stretch(index: number, column: number): number {
    this.table ??= this.tabulateKeys();
    return this.table[STRETCH.width * index + column];
  }

  private beyond(time: number): number {
    const { times, values } = this;
    const last = times.length - 1;
    const isBefore = time < times[0];
    const end = isBefore ? 0 : last;
    const { mode, repeats } = isBefore ? this.before : this.after;
    const span = times[last] - times[0];
    if (mode === "K" && last > 0) {
      const slope = isBefore ? this.stretch(0, STRETCH.outSlope) : this.stretch(last - 1, STRETCH.nextSlope);
      return values[end] + (time - times[end]) * slope;
    }
    if (!(span > 0) || repeats === 0 || !REPEATING.includes(mode)) return values[end];

    const beyond = Math.min(Math.abs(time - times[end]) / span, repeats < 0 ? Number.POSITIVE_INFINITY : repeats);
    const whole = beyond === repeats ? repeats - 1 : Math.floor(beyond);
    const runsBackwards = isBefore !== (mode === "M" && whole % 2 === 0);
    const value = this.within(lerp(times[0], times[last], runsBackwards ? 1 - (beyond - whole) : beyond - whole));
    return mode === "A" ? value + (isBefore ? -1 : 1) * (whole + 1) * (values[last] - values[0]) : value;
  }

  private within(time: number): number {
    const { times } = this;
    const last = times.length - 1;
    const latest = time + MARGIN;
    if (this.index < last && times[this.index + 1] <= latest) this.index++;
    if (times[this.index] > latest || (this.index < last && times[this.index + 1] <= latest))
      this.index = Math.max(0, keyBefore(times, latest));
    const { index } = this;
    if (index === last || time <= times[index] + MARGIN) return this.values[index];
    const from = this.values[index];
    const to = this.values[index + 1];
    const interpolation = INTERPOLATIONS[this.stretch(index, STRETCH.interpolation)];
    const span = times[index + 1] - times[index];
    const share = clamp((time - times[index]) / span);
    if (interpolation !== "cubic")
      return interpolation === "linear" ? lerp(from, to, share) : interpolation === "step" ? from : to;
    const outWeight = this.stretch(index, STRETCH.outWeight);
    const nextWeight = this.stretch(index, STRETCH.nextWeight);
    const isEven = outWeight === EVEN_WEIGHT && nextWeight === EVEN_WEIGHT;
    return bezier(
      from,
      from + this.stretch(index, STRETCH.outSlope) * outWeight * span,
      to - this.stretch(index, STRETCH.nextSlope) * nextWeight * span,
      to,
      isEven ? share : solveBezier(outWeight, 1 - nextWeight, share),
    );
  }
}

export function tabulate(keys: readonly Key[], allocate: (length: number) => Float64Array): Float64Array {
  const table = allocate(STRETCH.width * keys.length);
  for (let i = 0, row = 0; i < keys.length; i++, row += STRETCH.width) {
    table[row + STRETCH.interpolation] = INTERPOLATIONS.indexOf(keys[i].interpolation);
    table[row + STRETCH.outSlope] = keys[i].outSlope;
    table[row + STRETCH.nextSlope] = keys[i].nextSlope;
    table[row + STRETCH.outWeight] = keys[i].outWeight;
    table[row + STRETCH.nextWeight] = keys[i].nextWeight;
  }
  return table;
}

function bezier(a: number, b: number, c: number, d: number, t: number): number {
  const rest = 1 - t;
  return rest * rest * (rest * a + 3 * t * b) + t * t * (3 * rest * c + t * d);
}

/** Where a Bézier curve from 0 to 1 reaches `x`, by bisection, which cannot diverge on a steep handle. */
function solveBezier(b: number, c: number, x: number): number {
  let [low, high] = [0, 1];
  for (let i = 0; i < 30; i++) {
    const middle = (low + high) / 2;
    if (bezier(0, b, c, 1, middle) < x) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
