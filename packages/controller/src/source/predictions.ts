import type { FeatureSet } from "../features/feature-set.js";

/** Predicted poses that a moment is interpolated from. */
const KNOTS = 4;

/** In seconds: the span that a velocity is taken over. */
const INSTANT = 0.01;

/** A critically damped gap is halved after this, divided by its rate. */
const CRITICAL_HALF = 1.678;

/** The weights of the knots, for a moment and for an instant after it. */
const [now, soon] = [new Float64Array(KNOTS), new Float64Array(KNOTS)];

/**
 * The network's last answer, which holds its targets for several moments ahead. What the one before differed by, in place
 * and in speed, dies away on top of it, so that no answer begins with a kink.
 */
export class Predictions {
  /** The age is in seconds. The gaps are those at age 0, and count only with `hasGaps`. */
  readonly state: { answer: Float32Array; age: number; hasGaps: boolean; gaps: Float32Array; gapSpeeds: Float32Array };
  /** Of the gaps' damping, per second. */
  private readonly rate: number;

  /** Moments are worked out into the features' `predictedRow`. `halfLife` is that of the gap between two answers. */
  constructor(
    private readonly features: FeatureSet,
    halfLife: number,
  ) {
    this.rate = CRITICAL_HALF / halfLife;
    const { onePose, output } = features;
    this.state = {
      answer: new Float32Array(output.width),
      age: 0,
      hasGaps: false,
      gaps: new Float32Array(onePose.width),
      gapSpeeds: new Float32Array(onePose.width),
    };
  }

  /** Unless `isEased`, the new answer takes over at once. */
  add(answer: Float32Array, isEased: boolean): void {
    const { state } = this;
    if (isEased) this.widenGaps(answer);
    state.hasGaps = isEased;
    state.answer.set(answer);
    state.age = 0;
  }

  /** Lets `dt` seconds pass, and works out the present. */
  advance(dt: number): void {
    this.state.age += dt;
    this.foresee(0);
  }

  /** Works out some seconds from now, on the cubic through the four nearest poses. Straight lines would show as kinks in a run. */
  foresee(seconds: number): void {
    const { answer, hasGaps, gaps, gapSpeeds } = this.state;
    const { predictedRow: row, targetWidths, poseTimes } = this.features;
    const age = this.state.age + seconds;
    const first = firstKnot(poseTimes, age);
    weigh(now, poseTimes, first, age);
    const w0 = now[0];
    const w1 = now[1];
    const w2 = now[2];
    const w3 = now[3];
    const kept = Math.exp(-this.rate * age);
    const ofGap = kept * (1 + this.rate * age);
    const ofSpeed = kept * age;
    const last = Math.min(KNOTS, poseTimes.length) - 1;
    for (let target = 0, to = 0; target < targetWidths.length; target++) {
      const width = targetWidths[target];
      const c = Math.min(2, last) * width;
      const d = last * width;
      for (let at = to * poseTimes.length + first * width, end = to + width; to < end; to++, at++) {
        const value = w0 * answer[at] + w1 * answer[at + width] + w2 * answer[at + c] + w3 * answer[at + d];
        row[to] = hasGaps ? value + ofGap * gaps[to] + ofSpeed * gapSpeeds[to] : value;
      }
    }
  }

  /** Works out what the present differs by from the start of the next answer. */
  private widenGaps(next: Float32Array): void {
    const { rate } = this;
    const { answer, age, hasGaps, gaps, gapSpeeds } = this.state;
    const kept = hasGaps ? Math.exp(-rate * age) : 0;
    for (let i = 0; i < gaps.length; i++) {
      const pull = (gapSpeeds[i] + rate * gaps[i]) * age;
      // Else these would shrink for ever, into numbers that are slow to compute with.
      const share = pull * pull + gaps[i] * gaps[i] < 1e-20 ? 0 : kept;
      gaps[i] = share * (gaps[i] + pull);
      gapSpeeds[i] = share * (gapSpeeds[i] - rate * pull);
    }
    this.addToGaps(answer, age, 1);
    this.addToGaps(next, 0, -1);
  }

  /** Adds an answer's values and their speeds at an age. */
  private addToGaps(answer: Float32Array, age: number, sign: number): void {
    const { gaps, gapSpeeds } = this.state;
    const { targetWidths, poseTimes } = this.features;
    const first = firstKnot(poseTimes, age + INSTANT);
    weigh(now, poseTimes, first, age);
    weigh(soon, poseTimes, first, age + INSTANT);
    const w0 = now[0];
    const w1 = now[1];
    const w2 = now[2];
    const w3 = now[3];
    const v0 = (soon[0] - w0) / INSTANT;
    const v1 = (soon[1] - w1) / INSTANT;
    const v2 = (soon[2] - w2) / INSTANT;
    const v3 = (soon[3] - w3) / INSTANT;
    const last = Math.min(KNOTS, poseTimes.length) - 1;
    for (let target = 0, to = 0; target < targetWidths.length; target++) {
      const width = targetWidths[target];
      for (let at = to * poseTimes.length + first * width, end = to + width; to < end; to++, at++) {
        const a = answer[at];
        const b = answer[at + width];
        const c = answer[at + Math.min(2, last) * width];
        const d = answer[at + last * width];
        gaps[to] += sign * (w0 * a + w1 * b + w2 * c + w3 * d);
        gapSpeeds[to] += sign * (v0 * a + v1 * b + v2 * c + v3 * d);
      }
    }
  }
}

function firstKnot(times: readonly number[], age: number): number {
  let first = 0;
  while (first + KNOTS < times.length && times[first + 2] < age) first++;
  return first;
}

/** Lagrange's weights of the knots from `first` on. An answer holds its last pose. */
function weigh(weights: Float64Array, times: readonly number[], first: number, wantedAge: number): void {
  const count = Math.min(KNOTS, times.length);
  const age = Math.min(wantedAge, times[times.length - 1]);
  for (let i = 0; i < KNOTS; i++) {
    let above = i < count ? 1 : 0;
    let below = 1;
    for (let k = 0; k < count && i < count; k++) {
      if (k === i) continue;
      above *= age - times[first + k];
      below *= times[first + i] - times[first + k];
    }
    weights[i] = above / below;
  }
}
