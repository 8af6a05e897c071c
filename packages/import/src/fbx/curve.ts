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

/** One animated number. */
export class Curve {
  private described: readonly Key[] | undefined;
  /** Where the last time was found, since the next is mostly there or one key on. */
  private index = 0;

  /**
   * There must be at least one key, and the times must rise. `describeKeys` is called only once a time falls between two
   * keys, which in baked capture none does.
   */
  constructor(
    readonly times: Float64Array,
    private readonly values: ArrayLike<number>,
    private readonly describeKeys: () => readonly Key[],
    private readonly before: Extrapolation,
    private readonly after: Extrapolation,
  ) {}

  at(time: number): number {
    const { times } = this;
    return time >= times[0] - MARGIN && time <= times[times.length - 1] + MARGIN
      ? this.within(time)
      : this.beyond(time);
  }

  private get keys(): readonly Key[] {
    this.described ??= this.describeKeys();
    return this.described;
  }

  private beyond(time: number): number {
    const { keys } = this;
    const [first, last] = [keys[0], keys[keys.length - 1]];
    const isBefore = time < first.time;
    const [end, { mode, repeats }] = isBefore ? [first, this.before] : [last, this.after];
    const span = last.time - first.time;
    if (mode === "K" && keys.length > 1)
      return end.value + (time - end.time) * (isBefore ? first.outSlope : keys[keys.length - 2].nextSlope);
    if (!(span > 0) || repeats === 0 || !["R", "M", "A"].includes(mode)) return end.value;

    const beyond = Math.min(Math.abs(time - end.time) / span, repeats < 0 ? Number.POSITIVE_INFINITY : repeats);
    const whole = beyond === repeats ? repeats - 1 : Math.floor(beyond);
    const runsBackwards = isBefore !== (mode === "M" && whole % 2 === 0);
    const value = this.within(lerp(first.time, last.time, runsBackwards ? 1 - (beyond - whole) : beyond - whole));
    return mode === "A" ? value + (isBefore ? -1 : 1) * (whole + 1) * (last.value - first.value) : value;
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
    const key = this.keys[index];
    const next = this.keys[index + 1];
    if (key.interpolation === "step") return key.value;
    const span = next.time - key.time;
    const share = clamp((time - key.time) / span);
    if (key.interpolation !== "cubic")
      return key.interpolation === "next" ? next.value : lerp(key.value, next.value, share);
    const isEven = key.outWeight === EVEN_WEIGHT && key.nextWeight === EVEN_WEIGHT;
    const t = isEven ? share : solveBezier(key.outWeight, 1 - key.nextWeight, share);
    return bezier(
      key.value,
      key.value + key.outSlope * key.outWeight * span,
      next.value - key.nextSlope * key.nextWeight * span,
      next.value,
      t,
    );
  }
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
