import type { FeatureSet } from "../features/feature-set.js";

/** Predicted poses that a moment is interpolated from. */
const KNOTS = 4;

/** In seconds: the span that a velocity is taken over. */
const INSTANT = 0.01;

/**
 * The network's last answer, which holds its targets for several moments ahead. What the one before differed by, in place
 * and in speed, dies away on top of it, so that no answer begins with a kink.
 */
export class Predictions {
  /** The targets that were last worked out, by name. */
  readonly values: Readonly<Record<string, Float32Array>>;
  /** The age is in seconds. */
  readonly state: { answer: Float32Array; age: number; gaps: Float32Array; gapSpeeds: Float32Array };
  private readonly row: Float32Array;
  /** For each target, its width in one pose. The poses of a target lie one after another in an answer. */
  private readonly widths: Int32Array;
  private readonly times: Float64Array;
  private readonly weights = new Float64Array(KNOTS);

  constructor({ onePose, output, poseTimes }: FeatureSet) {
    this.row = new Float32Array(onePose.width);
    this.values = onePose.unpack(this.row);
    this.widths = Int32Array.from(onePose.fields, ({ name }) => this.values[name].length);
    this.times = Float64Array.from(poseTimes);
    this.state = {
      answer: new Float32Array(output.width),
      age: 0,
      gaps: this.row.slice(),
      gapSpeeds: this.row.slice(),
    };
  }

  /** Unless `isEased`, the new answer takes over at once. */
  add(answer: Float32Array, isEased: boolean): void {
    const { state } = this;
    const { gaps, gapSpeeds } = state;
    if (isEased) {
      this.mix(gaps, state.answer, state.age, 1);
      this.mix(gaps, answer, 0, -1);
      this.mix(gapSpeeds, state.answer, state.age + INSTANT, 1 / INSTANT);
      this.mix(gapSpeeds, state.answer, state.age, -1 / INSTANT);
      this.mix(gapSpeeds, answer, INSTANT, -1 / INSTANT);
      this.mix(gapSpeeds, answer, 0, 1 / INSTANT);
    } else {
      gaps.fill(0);
      gapSpeeds.fill(0);
    }
    state.answer.set(answer);
    state.age = 0;
  }

  /** Lets `dt` seconds pass, and works out the present. The gaps are critically damped at `rate` per second. */
  advance(dt: number, rate: number): void {
    const { state, row } = this;
    const { gaps, gapSpeeds } = state;
    const kept = Math.exp(-rate * dt);
    state.age += dt;
    for (let i = 0; i < row.length; i++) {
      const pull = (gapSpeeds[i] + rate * gaps[i]) * dt;
      const gap = kept * (gaps[i] + pull);
      // Else these would shrink for ever, into numbers that are slow to compute with.
      const isGone = gap * gap < 1e-20;
      gapSpeeds[i] = isGone ? 0 : kept * (gapSpeeds[i] - rate * pull);
      row[i] = gaps[i] = isGone ? 0 : gap;
    }
    this.mix(row, state.answer, state.age, 1);
  }

  /** Works out the answer for some seconds from now. */
  foresee(seconds: number): void {
    this.mix(this.row.fill(0), this.state.answer, this.state.age + seconds, 1);
  }

  /** Adds an answer at an age, on the cubic through its four nearest poses, since straight lines would show as kinks in a run. */
  private mix(row: Float32Array, answer: Float32Array, wantedAge: number, share: number): void {
    const { widths, times, weights } = this;
    const count = Math.min(KNOTS, times.length);
    const age = Math.min(wantedAge, times[times.length - 1]);
    let first = 0;
    while (first + count < times.length && times[first + 2] < age) first++;
    weights.fill(0);
    for (let i = 0; i < count; i++) {
      weights[i] = share;
      for (let k = 0; k < count; k++)
        if (k !== i) weights[i] *= (age - times[first + k]) / (times[first + i] - times[first + k]);
    }
    const w0 = weights[0];
    const w1 = weights[1];
    const w2 = weights[2];
    const w3 = weights[3];
    for (let target = 0, start = 0; target < widths.length; start += widths[target++]) {
      const width = widths[target];
      const a = start * times.length + first * width;
      const b = a + width;
      const c = a + Math.min(2, count - 1) * width;
      const d = a + (count - 1) * width;
      for (let i = 0; i < width; i++)
        row[start + i] += w0 * answer[a + i] + w1 * answer[b + i] + w2 * answer[c + i] + w3 * answer[d + i];
    }
  }
}
