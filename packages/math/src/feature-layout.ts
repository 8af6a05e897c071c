import { InputError, requireCount, requireLength, unknownNameError } from "./errors.js";
import type { Shape } from "./tensor.js";

/** Named blocks of numbers, in order. It is plain data, so that a model can store it. */
export type FeatureFields<Name extends string = string> = readonly { readonly name: Name; readonly shape: Shape }[];

/** Where each named block lies in a row of features. Declare it once, and use it for training and playback alike. */
export class FeatureLayout<Name extends string = string> {
  readonly width: number = 0;
  private readonly spans = new Map<string, { start: number; size: number }>();

  constructor(readonly fields: FeatureFields<Name>) {
    for (const { name, shape } of fields) {
      if (this.spans.has(name)) throw new InputError("bad-layout", `Two features are named "${name}".`);
      for (const length of shape) requireCount(`Each length of feature "${name}"`, length);
      const size = shape.reduce((product, length) => product * length, 1);
      this.spans.set(name, { start: this.width, size });
      this.width += size;
    }
  }

  /** A live view of one block in one row of `data`. */
  view(data: Float32Array, name: Name, row = 0): Float32Array {
    const span = this.spans.get(name);
    if (!span) throw unknownNameError("feature", name, [...this.spans.keys()]);
    if (data.length % this.width !== 0 || !(row >= 0 && (row + 1) * this.width <= data.length)) {
      throw new InputError("wrong-size", `${data.length} values do not hold a row ${row} of ${this.width} features.`);
    }
    const start = row * this.width + span.start;
    return data.subarray(start, start + span.size);
  }

  /** Live views of all blocks of one row, by name. */
  unpack(data: Float32Array, row = 0): Record<Name, Float32Array> {
    const views = this.fields.map(({ name }) => [name, this.view(data, name, row)]);
    return Object.fromEntries(views) as Record<Name, Float32Array>;
  }

  /** Fills one row of `out`. Every block must be given, at its full size. */
  pack(out: Float32Array, blocks: Readonly<Record<Name, ArrayLike<number>>>, row = 0): Float32Array {
    for (const { name } of this.fields) {
      const view = this.view(out, name, row);
      requireLength(`Feature "${name}"`, blocks[name] ?? [], view.length);
      view.set(blocks[name]);
    }
    return out;
  }
}
