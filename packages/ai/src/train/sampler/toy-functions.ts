import { indices, Random, requireCount, Tensor, unknownNameError } from "@ai4anim/math";
import type { BatchSource } from "./batch-source.js";

/** A value and its slope, at a = 1. */
const CURVES = {
  square: (u: number) => [u * u, 2 * u],
  sine: (u: number) => [Math.sin(Math.PI * u), Math.PI * Math.cos(Math.PI * u)],
};

/** Settings for {@link ToyFunctions}. */
export interface ToyOptions {
  /** a·u² (the default) or a·sin(πu). */
  curve?: keyof typeof CURVES;
  /** Each input occurs with both signs of its curve, so that no single answer is right. Default false. */
  ambiguous?: boolean;
  /** Each point is followed by its slope. Default false. */
  gradient?: boolean;
  /** Points of u from -1 to 1. Default 100. */
  points?: number;
  /** Of a. Default [0, 1]. */
  range?: readonly [number, number];
  /** Default 32. */
  batchSize?: number;
  /** Default 1. */
  seed?: number;
}

/** Endless batches from an amplitude a to a curve, in epochs of 100, for trying a network out. */
export class ToyFunctions implements BatchSource<{ input: Float32Array; target: Float32Array }> {
  readonly batchesPerEpoch: number = 100;
  readonly outputWidth: number;
  private readonly unitCurve: number[];

  constructor(private readonly options: ToyOptions = {}) {
    const { curve = "square", points = 100, gradient, batchSize = 32 } = options;
    if (!Object.hasOwn(CURVES, curve)) throw unknownNameError("curve", curve, Object.keys(CURVES));
    requireCount("The number of points", points, 2);
    requireCount("The batch size", batchSize);
    this.unitCurve = [...Tensor.linspace(-1, 1, points).data].flatMap((u) =>
      CURVES[curve](u).slice(0, gradient ? 2 : 1),
    );
    this.outputWidth = this.unitCurve.length;
  }

  /** The right output for an amplitude. */
  curveOf(amplitude: number): number[] {
    return this.unitCurve.map((value) => amplitude * value);
  }

  batch(index: number): { input: Float32Array; target: Float32Array } {
    const { ambiguous, batchSize = 32, range = [0, 1], seed = 1 } = this.options;
    const random = new Random(seed, index);
    const drawn = indices(batchSize).map(() => random.uniform(...range));
    const input = Float32Array.from(drawn, (a, row) => (ambiguous ? drawn[row >> 1] : a));
    const target = Float32Array.from([...input].flatMap((a, row) => this.curveOf(ambiguous && row % 2 ? -a : a)));
    return { input, target };
  }
}
