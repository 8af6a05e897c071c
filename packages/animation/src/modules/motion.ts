import { indices, type Pose, type Quat, quatAt, type Random, type Vec3, vec3At } from "@ai4anim/math";
import type { JointRef } from "../hierarchy.js";
import type { Motion, Times } from "../motion.js";
import { samplePositions, sampleRotations, sampleVelocities, stepsAt } from "../sampling.js";
import { MotionSeries } from "../series/motion-series.js";
import type { TimeSeries } from "../time-series.js";
import { type FeatureOptions, isSmoothed, type Module, smoothRotation, smoothVector } from "./module.js";
import { type Columns, type FeatureSource, writePoseFeatures } from "./pose-features.js";

/** Settings for the queries of a {@link MotionModule}. */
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
    const out = this.smoothed(this.allocate(times, options, 3), times, options, samplePositions, vec3At, smoothVector);
    const { noise } = options;
    return noise ? out.map((value) => noise.random.normal(value, noise.deviation)) : out;
  }

  rotations(times: Times = this.motion.frameTimes(), options: MotionFeatureOptions = {}): Float32Array {
    const out = this.allocate(times, options, 4);
    return this.smoothed(out, times, options, sampleRotations, quatAt, smoothRotation);
  }

  velocities(times: Times = this.motion.frameTimes(), options: MotionFeatureOptions = {}): Float32Array {
    return this.smoothed(this.allocate(times, options, 3), times, options, sampleVelocities, vec3At, smoothVector);
  }

  /**
   * The pose as a network takes it, as seen from `roots`, which may only be turned about +Y. Each time gets a row: the
   * positions of all joints, then their Z axes, their Y axes and their velocities. With fewer roots than times, each serves
   * an equal share of them, in order. With `out`, as from `FeatureWriter.reserve`, it writes there and returns that data.
   */
  features(times: Times, roots: Pose, options: MotionFeatureOptions = {}, out?: Columns): Float32Array {
    const columns = out ?? {
      data: this.allocate(times, options, 12),
      start: 0,
      stride: 12 * this.countJoints(options),
    };
    writePoseFeatures(columns, this.sourceOf(times, options), roots);
    return columns.data;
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

  private countJoints({ joints }: MotionFeatureOptions): number {
    return joints?.length ?? this.motion.hierarchy.count;
  }

  private allocate(times: Times, options: MotionFeatureOptions, width: number): Float32Array {
    return new Float32Array(width * times.length * this.countJoints(options));
  }

  /** Frames that need no change are read in place. */
  private sourceOf(times: Times, options: MotionFeatureOptions): FeatureSource {
    const { motion } = this;
    const firsts = new Int32Array(times.length);
    if (!(options.mirrored || options.noise || isSmoothed(options))) {
      for (let i = 0; i < times.length; i++) firsts[i] = motion.frameAt(times[i]) * motion.hierarchy.count;
      const joints = new Int32Array(motion.hierarchy.indicesOf(options.joints));
      const steps = { ...stepsAt(motion, times), rate: motion.scale * motion.framerate };
      return { pose: motion, firsts, joints, scale: motion.scale, steps };
    }
    const joints = new Int32Array(indices(this.countJoints(options)));
    for (let i = 0; i < times.length; i++) firsts[i] = i * joints.length;
    // The velocities are their own steps from a first row of zeros.
    const values = new Float32Array(3 * joints.length * (times.length + 1));
    values.set(this.velocities(times, options), 3 * joints.length);
    const later = firsts.map((first) => 3 * (first + joints.length));
    const steps = { values, earlier: new Int32Array(times.length), later, rate: 1 };
    return { pose: this.sample(times, options), firsts, joints, scale: 1, steps };
  }

  private smoothed<Value extends Vec3 | Quat>(
    out: Float32Array,
    times: Times,
    options: MotionFeatureOptions,
    sample: typeof samplePositions,
    valueAt: (values: Float32Array, index: number) => Value,
    average: (samples: Value[], power: number) => Value,
  ): Float32Array {
    if (!isSmoothed(options)) return sample(out, this.motion, times, options);
    const { smoothing, power = 1 } = options;
    const count = this.countJoints(options);
    const around = new Float32Array((out.length / times.length) * smoothing.count || 0);
    for (let i = 0; i < times.length; i++) {
      sample(around, this.motion, smoothing.at(times[i]), options);
      for (let joint = 0; joint < count; joint++) {
        const samples = smoothing.offsets.map((_, k) => valueAt(around, k * count + joint));
        const mean = average(samples, power);
        out.set(mean, (i * count + joint) * mean.length);
      }
    }
    return out;
  }
}
