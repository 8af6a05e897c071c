import type { Pose, Quat, Random, Vec3 } from "@ai4anim/math";
import type { JointRef } from "../hierarchy.js";
import type { Motion, Times } from "../motion.js";
import { MotionSeries } from "../series/motion-series.js";
import type { TimeSeries } from "../time-series.js";
import { type FeatureOptions, type Module, smoothingTimes, smoothRotation, smoothVector } from "./module.js";

export interface MotionFeatureOptions extends FeatureOptions {
  /** Default: all joints. */
  joints?: readonly JointRef[];
  /** How narrow the smoothing bell is. Default 1. */
  power?: number;
  /** Gaussian noise on positions only; the deviation is in metres. */
  noise?: { deviation: number; random: Random };
}

/** Joint transforms and velocities, optionally smoothed, as flat [time][joint] arrays. */
export class MotionModule implements Module {
  constructor(readonly motion: Motion) {}

  positions(times: Times = this.motion.frameTimes(), options: MotionFeatureOptions = {}): Float32Array {
    const positions = this.smoothed(
      times,
      options,
      (time, joint) => this.motion.positionAt(time, joint, options),
      smoothVector,
      3,
    );
    const { noise } = options;
    return noise ? positions.map((value) => noise.random.normal(value, noise.deviation)) : positions;
  }

  rotations(times: Times = this.motion.frameTimes(), options: MotionFeatureOptions = {}): Float32Array {
    return this.smoothed(
      times,
      options,
      (time, joint) => this.motion.rotationAt(time, joint, options),
      smoothRotation,
      4,
    );
  }

  velocities(times: Times = this.motion.frameTimes(), options: MotionFeatureOptions = {}): Float32Array {
    return this.smoothed(
      times,
      options,
      (time, joint) => this.motion.velocityAt(time, joint, options),
      smoothVector,
      3,
    );
  }

  sample(times?: Times, options?: MotionFeatureOptions): Pose {
    return { positions: this.positions(times, options), rotations: this.rotations(times, options) };
  }

  series(time: number, timeSeries: TimeSeries, options: MotionFeatureOptions = {}): MotionSeries {
    const { hierarchy } = this.motion;
    const names = hierarchy.indicesOf(options.joints).map((joint) => hierarchy.names[joint]);
    const times = timeSeries.at(time);
    return new MotionSeries(timeSeries, names, this.sample(times, options), this.velocities(times, options));
  }

  private smoothed<Value extends Vec3 | Quat>(
    times: Times,
    { joints, smoothing, power = 1 }: MotionFeatureOptions,
    valueAt: (time: number, joint: number) => Value,
    average: (samples: Value[], power: number) => Value,
    width: number,
  ): Float32Array {
    return this.motion.tabulate(times, joints, width, (time, joint) => {
      const samples = smoothingTimes(time, smoothing).map((at) => valueAt(at, joint));
      return samples.length === 1 ? samples[0] : average(samples, power);
    });
  }
}
