import type { Columns } from "@ai4anim/animation";
import {
  clamp,
  FORWARD,
  InputError,
  indices,
  quatAt,
  quatLook,
  requireCount,
  rotated,
  setQuatAt,
  UP,
  vec3At,
} from "@ai4anim/math";

/** The components of a vector that are stored. */
export type VectorAxes = "xyz" | "xz" | "xy" | "yz" | "x" | "y" | "z";

/** A position in a batch of rows, which moves on by the same amount in every row. */
abstract class FeatureCursor {
  protected column = 0;

  constructor(
    readonly data: Float32Array,
    readonly batchSize: number,
  ) {
    requireCount("The batch size", batchSize);
    requireCount("The width of a row of features", data.length / batchSize);
  }

  get width(): number {
    return this.data.length / this.batchSize;
  }

  /** Goes back to the start of the rows. */
  rewind(): void {
    this.column = 0;
  }

  /** Moves on by `count` columns, and returns where they lie. */
  protected advance(count: number): Columns {
    const start = this.column;
    if (!Number.isInteger(count) || start + count > this.width) {
      throw new InputError(
        "wrong-size",
        `${count} more features per row do not fit: ${start} of ${this.width} are used.`,
      );
    }
    this.column += count;
    return { data: this.data, start, stride: this.width };
  }
}

/** Appends blocks to a batch of feature rows. Each block holds the values of all rows, row after row. */
export class FeatureWriter extends FeatureCursor {
  constructor(width: number, batchSize = 1) {
    super(new Float32Array(width * batchSize), batchSize);
  }

  write(values: ArrayLike<number>): this {
    const count = values.length / this.batchSize;
    const { data, start, stride } = this.advance(count);
    for (let row = 0, from = 0; row < this.batchSize; row++)
      for (let column = 0; column < count; column++) data[start + row * stride + column] = values[from++];
    return this;
  }

  /** Leaves the next `count` columns of each row for the caller to fill, which saves a copy. */
  reserve(count: number): Columns {
    return this.advance(count);
  }

  writeVectors(vectors: ArrayLike<number>, axes: VectorAxes = "xyz"): this {
    const isKept = [..."xyz"].map((axis) => axes.includes(axis));
    const kept: number[] = [];
    for (let i = 0; i < vectors.length; i++) if (isKept[i % 3]) kept.push(vectors[i]);
    return this.write(kept);
  }

  /** Stores quaternions as all their Z axes, then all their Y axes, which a network can blend. */
  writeRotations(quaternions: ArrayLike<number>): this {
    for (const axis of [FORWARD, UP])
      this.write(indices(quaternions.length / 4).flatMap((i) => rotated(axis, quatAt(quaternions, i))));
    return this;
  }

  /** The rows, which must be full. They are the writer's own buffer. */
  finish(): Float32Array {
    if (this.column < this.width)
      throw new InputError("wrong-size", `Only ${this.column} of ${this.width} features are written.`);
    return this.data;
  }
}

/** The reverse of {@link FeatureWriter}. Counts are per row, and results are copies. */
export class FeatureReader extends FeatureCursor {
  constructor(data: Float32Array, batchSize = 1) {
    super(data, batchSize);
  }

  /** By default, all that is left. */
  read(count = this.width - this.column, limits: { min?: number; max?: number } = {}): Float32Array {
    const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = limits;
    const { data, start, stride } = this.advance(count);
    const values = new Float32Array(count * this.batchSize);
    for (let row = 0, to = 0; row < this.batchSize; row++)
      for (let column = 0; column < count; column++)
        values[to++] = clamp(data[start + row * stride + column], min, max);
    return values;
  }

  /** Components that were not stored are 0. */
  readVectors(count: number, axes: VectorAxes = "xyz"): Float32Array {
    const stored = this.read(count * axes.length);
    return new Float32Array(3 * count * this.batchSize).map((_, i) => {
      const component = axes.indexOf("xyz"[i % 3]);
      return component < 0 ? 0 : stored[Math.floor(i / 3) * axes.length + component];
    });
  }

  /** Quaternions. */
  readRotations(count: number): Float32Array {
    const [forwards, ups] = [this.read(3 * count), this.read(3 * count)];
    const quaternions = new Float32Array(4 * count * this.batchSize);
    for (let i = 0; i < count * this.batchSize; i++)
      setQuatAt(quaternions, i, quatLook(vec3At(forwards, i), vec3At(ups, i)));
    return quaternions;
  }
}
