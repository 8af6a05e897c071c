import {
  bellMean,
  FORWARD,
  type Quat,
  quatLook,
  type ReadonlyQuat,
  type ReadonlyVec3,
  rotated,
  UP,
  type Vec3,
  v3,
} from "@ai4anim/math";
import type { Motion } from "../motion.js";
import type { TimeSeries } from "../time-series.js";

/** Derives features from the clip it is attached to. A clip holds at most one module of each class. */
export interface Module {
  readonly motion: Motion;
  /** Runs once all modules added in the same call are attached. */
  initialize?(): void;
}

export type ModuleFactory = (motion: Motion) => Module;
export type ModuleType<Found extends Module> = new (...parameters: never[]) => Found;

export interface FeatureOptions {
  /** Needs a mirror module. */
  mirrored?: boolean;
  /** Offsets around each time to take the bell-weighted mean over. */
  smoothing?: TimeSeries;
}

/** The times that a smoothed value at `time` is made from. */
export function smoothingTimes(time: number, smoothing: TimeSeries | undefined): number[] {
  return smoothing && smoothing.window > 0 ? smoothing.at(time) : [time];
}

export function smoothVector(samples: readonly ReadonlyVec3[], power: number): Vec3 {
  return bellMean(
    v3(),
    samples.flatMap((sample) => [sample[0], sample[1], sample[2]]),
    power,
  );
}

/** Averages the matrices element-wise, then normalises. */
export function smoothRotation(samples: readonly ReadonlyQuat[], power: number): Quat {
  const axis = (local: ReadonlyVec3): Vec3 =>
    smoothVector(
      samples.map((rotation) => rotated(local, rotation)),
      power,
    );
  return quatLook(axis(FORWARD), axis(UP));
}
