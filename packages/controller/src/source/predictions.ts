import type { FeatureSet } from "../features/feature-set.js";

/** Predicted poses that a moment is interpolated from. */
const KNOTS = 4;

/** The last two answers of the network, each of which holds its targets for several moments ahead. */
export class Predictions {
  /** The targets that were last worked out, by name. */
  readonly values: Readonly<Record<string, Float32Array>>;
  /** Ages are in seconds. */
  readonly state: { newest: Float32Array; previous: Float32Array; newestAge: number; previousAge: number };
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
    const [newest, previous] = [new Float32Array(output.width), new Float32Array(output.width)];
    this.state = { newest, previous, newestAge: 0, previousAge: 0 };
  }

  add(given: Float32Array): void {
    const { state } = this;
    const answer = state.previous;
    answer.set(given);
    state.previous = state.newest;
    state.previousAge = state.newestAge;
    state.newest = answer;
    state.newestAge = 0;
  }

  /** Works out the present, some way from the older answer to the newer if that is younger than `fadeSeconds`. */
  advance(dt: number, fadeSeconds: number): void {
    const { state } = this;
    state.newestAge += dt;
    state.previousAge += dt;
    const fade = state.newestAge < fadeSeconds - 1e-9 ? state.newestAge / fadeSeconds : 1;
    this.row.fill(0);
    this.mix(state.newest, state.newestAge, fade);
    if (fade < 1) this.mix(state.previous, state.previousAge, 1 - fade);
  }

  /** Works out the newer answer for some seconds from now. */
  foresee(seconds: number): void {
    this.row.fill(0);
    this.mix(this.state.newest, this.state.newestAge + seconds, 1);
  }

  /** Adds an answer at an age, on the cubic through its four nearest poses, since straight lines would show as kinks in a run. */
  private mix(answer: Float32Array, wantedAge: number, share: number): void {
    const { row, widths, times, weights } = this;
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
