import { InputError, requireCount, requireLength } from "@ai4anim/math";

/** A feature that varies less than this counts as constant, and is not scaled. */
const LEAST_DEVIATION = 0.001;

/** The mean and sample deviation of each feature, by Welford's method in double precision. */
export class RunningStatistics {
  /** The row count, then the means, then the summed squared differences: all there is to store. */
  readonly state: Float64Array;

  constructor(readonly width: number) {
    requireCount("The number of features", width, 0);
    this.state = new Float64Array(1 + 2 * width);
  }

  get count(): number {
    return this.state[0];
  }

  get mean(): Float32Array {
    return Float32Array.from(this.state.subarray(1, 1 + this.width));
  }

  /** 1 for a constant feature, and before the first update. */
  get deviation(): Float32Array {
    return Float32Array.from(this.state.subarray(1 + this.width), (squares) => {
      const deviation = Math.sqrt(squares / Math.max(1, this.count - 1));
      return deviation < LEAST_DEVIATION ? 1 : deviation;
    });
  }

  /** Takes any number of rows. */
  update(rows: Float32Array): void {
    const { state, width } = this;
    this.requireRows(rows);
    const bad = rows.findIndex((value) => !Number.isFinite(value));
    if (bad >= 0)
      throw new InputError("bad-features", `Feature ${bad % width} of row ${Math.floor(bad / width)} is ${rows[bad]}.`);
    for (let start = 0; start < rows.length; start += width) {
      const count = ++state[0];
      for (let i = 0; i < width; i++) {
        const difference = rows[start + i] - state[1 + i];
        state[1 + i] += difference / count;
        state[1 + width + i] += difference * (rows[start + i] - state[1 + i]);
      }
    }
  }

  normalize(rows: Float32Array): Float32Array {
    const { mean, deviation, width } = this;
    return this.requireRows(rows).map((value, i) => (value - mean[i % width]) / deviation[i % width]);
  }

  denormalize(rows: Float32Array): Float32Array {
    const { mean, deviation, width } = this;
    return this.requireRows(rows).map((value, i) => value * deviation[i % width] + mean[i % width]);
  }

  private requireRows(rows: Float32Array): Float32Array {
    requireLength("The last row of features", rows, Math.ceil(rows.length / this.width) * this.width);
    return rows;
  }
}
