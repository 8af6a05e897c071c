// The twin of assembly/evaluator.as: each float operation is rounded as it is there, and comes in the same order.
import type { Combine, Kernel } from "./kernel.js";
import { PANEL } from "./weights.js";

const { fround } = Math;
const ROUNDER = 12582912;
const LEAST_EXPONENT = -64;
const SERIES = Float32Array.of(1 / 120, 1 / 24, 1 / 6, 1 / 2, 1, 1);
/** 1, 1/2, 1/4 and so on. Halving is exact in every engine, which `**` need not be. */
const HALVINGS = new Float32Array(100).fill(1);
for (let i = 1; i < HALVINGS.length; i++) HALVINGS[i] = HALVINGS[i - 1] / 2;

const round = (x: number): number => fround(fround(x) + ROUNDER) - ROUNDER;

function exp(exponent: number): number {
  const x = Math.max(exponent, LEAST_EXPONENT);
  const power = round(x * fround(Math.LOG2E));
  const rest = fround(x - fround(power * fround(Math.LN2)));
  let series = SERIES[0];
  for (let i = 1; i < SERIES.length; i++) series = fround(fround(rest * series) + SERIES[i]);
  return fround(series * HALVINGS[-power | 0]);
}

/** The kernel in JavaScript, working in `buffer`. */
export function plainKernel(buffer: ArrayBuffer): Kernel {
  const floats = new Float32Array(buffer);
  const shorts = new Int16Array(buffer);
  const bytes = new Int8Array(buffer);

  const combine =
    (operator: "+" | "-" | "*" | "/"): Combine =>
    (a, aStride, b, bStride, to, stride, rows) => {
      for (let row = 0; row < rows; row++) {
        for (let at = 0; at < stride; at += 4) {
          const x = floats[(a + row * aStride + at) >> 2];
          const y = floats[(b + row * bStride + at) >> 2];
          floats[(to + row * stride + at) >> 2] =
            operator === "+" ? x + y : operator === "-" ? x - y : operator === "*" ? x * y : x / y;
        }
      }
    };

  const softmaxGroup = (from: number, to: number, group: number): void => {
    let peak = floats[from];
    for (let i = 1; i < group; i++) peak = Math.max(peak, floats[from + i]);
    for (let i = 0; i < group; i++) floats[to + i] = exp(fround(floats[from + i] - peak));
    const whole = group & ~3;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = to; at < to + whole; at += 4) {
      a = fround(a + floats[at]);
      b = fround(b + floats[at + 1]);
      c = fround(c + floats[at + 2]);
      d = fround(d + floats[at + 3]);
    }
    let sum = fround(fround(a + c) + fround(b + d));
    for (let i = whole; i < group; i++) sum = fround(sum + floats[to + i]);
    for (let i = 0; i < group; i++) floats[to + i] /= sum;
  };

  return {
    add: combine("+"),
    sub: combine("-"),
    mul: combine("*"),
    div: combine("/"),
    relu(from, to, length) {
      for (let at = 0; at < length; at += 4) {
        const x = floats[(from + at) >> 2];
        floats[(to + at) >> 2] = Math.max(x, 0);
      }
    },
    elu(from, to, length) {
      for (let at = 0; at < length; at += 4) {
        const x = floats[(from + at) >> 2];
        floats[(to + at) >> 2] = x > 0 ? x : exp(x) - 1;
      }
    },
    softmax(from, to, stride, width, group, rows) {
      for (let row = 0; row < rows * stride; row += stride) {
        for (let i = 0; i < width; i += group) softmaxGroup(((from + row) >> 2) + i, ((to + row) >> 2) + i, group);
      }
    },
    quantize(from, stride, width, range, to, units, rows) {
      for (let row = 0; row < rows; row++) {
        const source = (from + row * stride) >> 2;
        const target = (to >> 1) + row * (stride >> 2);
        let peak = fround(1e-20);
        for (let i = 0; i < width; i++) peak = Math.max(peak, Math.abs(floats[source + i]));
        floats[(units >> 2) + row] = peak / range;
        const factor = fround(range / peak);
        for (let i = 0; i < width; i++) shorts[target + i] = round(floats[source + i] * factor);
      }
    },
    multiply(from, units, inputs, weights, scales, to, stride, rows) {
      for (let row = 0; row < rows; row++) {
        const source = (from >> 1) + row * inputs;
        for (let output = 0; output < stride >> 2; output++) {
          const lane = output % PANEL;
          let sum = 0;
          for (let i = 0, at = weights + (output - lane) * inputs + 2 * lane; i < inputs; i += 2, at += 2 * PANEL) {
            sum = (sum + shorts[source + i] * bytes[at] + shorts[source + i + 1] * bytes[at + 1]) | 0;
          }
          const scale = fround(floats[(units >> 2) + row] * floats[(scales >> 2) + output]);
          floats[((to + row * stride) >> 2) + output] = fround(sum) * scale;
        }
      }
    },
  };
}
