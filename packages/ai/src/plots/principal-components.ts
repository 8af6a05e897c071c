import { indices, Random, requireCount, sum } from "@ai4anim/math";
import { RunningStatistics } from "../running-statistics.js";

const POWER_ITERATIONS = 100;

/** Rows of `width` features on their first two principal components. Slice the result to draw sequences as lines. */
export function projectToPlane(rows: Float32Array, width: number): { x: Float32Array; y: Float32Array } {
  requireCount("The number of features", width);
  const statistics = new RunningStatistics(width);
  statistics.update(rows);
  const { mean, count } = statistics;
  const rest = indices(count).map((row) => Float64Array.from(mean, (centre, i) => rows[row * width + i] - centre));
  const dot = (a: Float64Array, b: Float64Array): number => sum(a.map((value, i) => value * b[i]));
  const addScaled = (to: Float64Array, values: Float64Array, factor: number): void => {
    for (let i = 0; i < width; i++) to[i] += factor * values[i];
  };
  const random = new Random(1);
  const [x, y] = indices(2).map(() => {
    let axis = new Float64Array(width).map(() => random.normal());
    for (let iteration = 0; iteration < POWER_ITERATIONS; iteration++) {
      const next = new Float64Array(width);
      for (const row of rest) addScaled(next, row, dot(row, axis));
      const length = Math.sqrt(dot(next, next)) || 1;
      axis = next.map((value) => value / length);
    }
    const scores = rest.map((row) => dot(row, axis));
    for (const [i, row] of rest.entries()) addScaled(row, axis, -scores[i]);
    return Float32Array.from(scores);
  });
  return { x, y };
}
