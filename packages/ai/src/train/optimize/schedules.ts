import { lerp, ratio, requireCount, requirePositive, unknownNameError } from "@ai4anim/math";
import type { Rates } from "./adamw.js";

/** The rates for an update, counted from 0. A pure function, so that a resumed run continues exactly. */
export type Schedule = (step: number) => Required<Rates>;

export type RestartShape = "cosine" | "arccosine" | "triangular" | "triangular2" | "exp_range";

/** Settings for {@link restartSchedule}. */
export interface RestartScheduleOptions {
  batchesPerEpoch: number;
  /** Default 1e-4. */
  learningRate?: number;
  /** Divided by the square root of the updates in a period. Default 1e-4. */
  weightDecay?: number;
  /** Epochs until the first restart. Default 10. */
  period?: number;
  /** Each period is this much longer than the last, rounded up. Default 2. */
  multiplier?: number;
  /** Default "cosine". */
  shape?: RestartShape;
  /** How fast the peak of "exp_range" shrinks. Default 1. */
  gamma?: number;
  /** Starts one epoch early, as ai4animationpy's cosine optimiser does, to reproduce its runs. Default false. */
  earlyStart?: boolean;
}

const LEAST_RATE = 1e-7;

/** Warm restarts: the rates follow `shape` over a period, then start again with a longer one. */
export function restartSchedule(options: RestartScheduleOptions): Schedule {
  const {
    batchesPerEpoch,
    learningRate = 1e-4,
    weightDecay = 1e-4,
    period: firstPeriod = 10,
    multiplier = 2,
    shape = "cosine",
    gamma = 1,
  } = options;
  requireCount("The number of batches per epoch", batchesPerEpoch);
  requirePositive("The learning rate", learningRate);
  requirePositive("The restart period", firstPeriod);
  requirePositive("The period multiplier", multiplier);
  const triangle = (phase: number): number => 1 - Math.abs(2 * phase - 1);
  const shapes: Record<RestartShape, (phase: number, restarts: number, step: number) => number> = {
    cosine: (phase) => (1 + Math.cos(Math.PI * phase)) / 2,
    arccosine: (phase) => Math.acos(Math.max(-1, 2 * phase - 1)) / Math.PI,
    triangular: triangle,
    triangular2: (phase, restarts) => triangle(phase) / 2 ** restarts,
    exp_range: (phase, _, step) => {
      // The peak shrinks by gamma^j at evaluation j, and each epoch has one evaluation more than it has updates.
      const evaluations = step + Math.floor(step / batchesPerEpoch);
      return triangle(phase) * gamma ** ((evaluations * (evaluations + 1)) / 2);
    },
  };
  if (!Object.hasOwn(shapes, shape)) throw unknownNameError("shape", shape, Object.keys(shapes));

  return (update) => {
    if (options.earlyStart && update === 0) return { learningRate, weightDecay };
    const step = options.earlyStart ? update - batchesPerEpoch - Number(update < batchesPerEpoch) : update;
    let [position, period, restarts] = [step, firstPeriod, 0];
    for (; position > period * batchesPerEpoch; restarts++) {
      position -= period * batchesPerEpoch;
      period = Math.ceil(period * multiplier);
    }
    const level = shapes[shape](position / (period * batchesPerEpoch), restarts, step);
    return {
      learningRate: lerp(LEAST_RATE, learningRate, level),
      weightDecay: (weightDecay * level) / Math.sqrt(period * batchesPerEpoch),
    };
  };
}

/** The shape of a schedule that rises once and falls. */
export interface OneCycleOptions {
  steps: number;
  /** The peak. Default 1e-3. */
  learningRate?: number;
  /** At the peak. Default 0. */
  weightDecay?: number;
}

/** Rises over the first twentieth of the run, then falls along a cosine. */
export function oneCycleSchedule({ steps, learningRate = 1e-3, weightDecay = 0 }: OneCycleOptions): Schedule {
  requireCount("The number of steps", steps);
  requirePositive("The learning rate", learningRate);
  const peak = steps / 20;
  return (step) => {
    const level = (ratio(step + 1, 0, peak) * (1 + Math.cos(Math.PI * ratio(step, peak, steps)))) / 2;
    return { learningRate: lerp(LEAST_RATE, learningRate, level), weightDecay: weightDecay * level };
  };
}
