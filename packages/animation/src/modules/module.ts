import {
  FORWARD,
  type Quat,
  quatLook,
  type ReadonlyQuat,
  type ReadonlyVec3,
  rotated,
  UP,
  type Vec3,
  v3,
  vec3,
} from "@ai4anim/math";
import { bellWeights } from "@ai4anim/math/internal";
import type { Motion } from "../motion.js";
import type { TimeSeries } from "../time-series.js";

/** Derives features from the clip it is attached to. A clip holds at most one module of each class. */
export interface Module {
  readonly motion: Motion;
  /** Runs once all modules added in the same call are attached. */
  initialize?(): void;
}

/** Makes a module for a clip. */
export type ModuleFactory = (motion: Motion) => Module;
/** A module's class, by which a clip finds it. */
export type ModuleType<Found extends Module> = new (...parameters: never[]) => Found;

/** What the queries of modules have in common. */
export interface FeatureOptions {
  /** Needs a mirror module. */
  mirrored?: boolean;
  /** Offsets around each time to take the bell-weighted mean over. */
  smoothing?: TimeSeries;
}

export function isSmoothed<Options extends FeatureOptions>(
  options: Options,
): options is Options & { smoothing: TimeSeries } {
  return options.smoothing !== undefined && options.smoothing.window > 0;
}

export function smoothVector(samples: readonly ReadonlyVec3[], power: number): Vec3 {
  const weights = bellWeights(samples.length, power);
  const mean = v3();
  for (let i = 0; i < samples.length; i++) vec3.scaleAndAdd(mean, mean, samples[i], weights[i]);
  return mean;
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
