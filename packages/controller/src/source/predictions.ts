import type { FeatureSet } from "../features/feature-set.js";

/** Predicted poses that a moment is interpolated from. */
const KNOTS = 4;

/** In seconds: the span that a velocity is taken over. */
const INSTANT = 0.01;

/** The weights of the knots: for a moment and an instant after it, in the old answer and in the new one. */
const [now, soon, start, afterStart] = [0, 0, 0, 0].map(() => new Float64Array(KNOTS));

/**
 * The network's last answer, which holds its targets for several moments ahead. What the one before differed by, in place
 * and in speed, dies away on top of it, so that no answer begins with a kink.
 */
export class Predictions {
  /** The age is in seconds. The gaps count only with `hasGaps`. */
  readonly state: { answer: Float32Array; age: number; hasGaps: boolean; gaps: Float32Array; gapSpeeds: Float32Array };

  /** Moments are worked out into the features' `predictedRow`. */
  constructor(private readonly features: FeatureSet) {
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

  /** Lets `dt` seconds pass, and works out the present. The gaps are critically damped at `rate` per second. */
  advance(dt: number, rate: number): void {
    const { state } = this;
    state.age += dt;
    this.foresee(0);
    if (!state.hasGaps) return;
    const { gaps, gapSpeeds } = state;
    const row = this.features.predictedRow;
    const kept = Math.exp(-rate * dt);
    for (let i = 0; i < row.length; i++) {
      const gap = gaps[i];
      const speed = gapSpeeds[i];
      const pull = (speed + rate * gap) * dt;
      const left = kept * (gap + pull);
      gaps[i] = left;
      gapSpeeds[i] = kept * (speed - rate * pull);
      row[i] += left;
    }
  }

  /** Works out the answer for some seconds from now, on the cubic through its four nearest poses. Straight lines would show as kinks in a run. */
  foresee(seconds: number): void {
    const { answer, age } = this.state;
    const { predictedRow: row, targetWidths, poseTimes } = this.features;
    const first = firstKnot(poseTimes, age + seconds);
    weigh(now, poseTimes, first, age + seconds);
    const w0 = now[0];
    const w1 = now[1];
    const w2 = now[2];
    const w3 = now[3];
    const last = Math.min(KNOTS, poseTimes.length) - 1;
    for (let target = 0, to = 0; target < targetWidths.length; target++) {
      const width = targetWidths[target];
      const c = Math.min(2, last) * width;
      const d = last * width;
      for (let at = to * poseTimes.length + first * width, end = to + width; to < end; to++, at++)
        row[to] = w0 * answer[at] + w1 * answer[at + width] + w2 * answer[at + c] + w3 * answer[at + d];
    }
  }

  /** Adds what the present answer differs by from the start of the next. */
  private widenGaps(next: Float32Array): void {
    const { answer, age, hasGaps, gaps, gapSpeeds } = this.state;
    const { targetWidths, poseTimes } = this.features;
    const first = firstKnot(poseTimes, age + INSTANT);
    weigh(now, poseTimes, first, age);
    weigh(soon, poseTimes, first, age + INSTANT);
    weigh(start, poseTimes, 0, 0);
    weigh(afterStart, poseTimes, 0, INSTANT);
    if (!hasGaps) {
      gaps.fill(0);
      gapSpeeds.fill(0);
    }
    const last = Math.min(KNOTS, poseTimes.length) - 1;
    for (let target = 0, to = 0; target < targetWidths.length; target++) {
      const width = targetWidths[target];
      const c = Math.min(2, last) * width;
      const d = last * width;
      for (let at = to * poseTimes.length, end = to + width; to < end; to++, at++) {
        const old = at + first * width;
        const a0 = answer[old];
        const a1 = answer[old + width];
        const a2 = answer[old + c];
        const a3 = answer[old + d];
        const b0 = next[at];
        const b1 = next[at + width];
        const b2 = next[at + c];
        const b3 = next[at + d];
        const gap =
          now[0] * a0 +
          now[1] * a1 +
          now[2] * a2 +
          now[3] * a3 -
          start[0] * b0 -
          start[1] * b1 -
          start[2] * b2 -
          start[3] * b3;
        const later =
          soon[0] * a0 +
          soon[1] * a1 +
          soon[2] * a2 +
          soon[3] * a3 -
          afterStart[0] * b0 -
          afterStart[1] * b1 -
          afterStart[2] * b2 -
          afterStart[3] * b3;
        const wider = gaps[to] + gap;
        const faster = gapSpeeds[to] + (later - gap) / INSTANT;
        // Else these would shrink for ever, into numbers that are slow to compute with.
        const isGone = wider * wider + faster * faster < 1e-20;
        gaps[to] = isGone ? 0 : wider;
        gapSpeeds[to] = isGone ? 0 : faster;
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
