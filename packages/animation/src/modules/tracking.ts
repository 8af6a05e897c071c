import { flat, type Pose, setVec3At } from "@ai4anim/math";
import type { JointRef } from "../hierarchy.js";
import type { Motion, Times } from "../motion.js";
import type { MotionSeries } from "../series/motion-series.js";
import type { TimeSeries } from "../time-series.js";
import type { FeatureOptions, Module } from "./module.js";
import { MotionModule } from "./motion.js";
import { RootModule } from "./root.js";

/** The joints that a {@link TrackingModule} follows. */
export interface TrackingOptions {
  head: JointRef;
  leftWrist: JointRef;
  rightWrist: JointRef;
}

/** What a headset and two controllers would see, as [time][head, left wrist, right wrist]. */
export class TrackingModule implements Module {
  readonly joints: readonly number[];
  private readonly features: MotionModule;

  constructor(
    readonly motion: Motion,
    { head, leftWrist, rightWrist }: TrackingOptions,
  ) {
    this.joints = motion.hierarchy.indicesOf([head, leftWrist, rightWrist]);
    this.features = new MotionModule(motion);
  }

  sample(times?: Times, options?: FeatureOptions): Pose {
    return this.features.sample(times, { ...options, joints: this.joints });
  }

  velocities(times?: Times, options?: FeatureOptions): Float32Array {
    return this.features.velocities(times, { ...options, joints: this.joints });
  }

  series(time: number, timeSeries: TimeSeries, options?: FeatureOptions): MotionSeries {
    return this.features.series(time, timeSeries, { ...options, joints: this.joints });
  }

  /** The ground below the unsmoothed head, with the root's rotation. Needs a root module. */
  reference(times: Times = this.motion.frameTimes(), options: FeatureOptions = {}): Pose {
    const pose = this.motion.module(RootModule).sample(times, options);
    for (let i = 0; i < times.length; i++) {
      setVec3At(pose.positions, i, flat(this.motion.positionAt(times[i], this.joints[0], options)));
    }
    return pose;
  }
}
