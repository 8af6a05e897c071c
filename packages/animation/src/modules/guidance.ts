import { between, indices, turnedByYaw, unit, type Vec3, v3, vec3At } from "@ai4anim/math";
import type { JointRef } from "../hierarchy.js";
import type { Motion, Times } from "../motion.js";
import { TimeSeries } from "../time-series.js";
import { type Module, smoothVector } from "./module.js";
import { type MotionFeatureOptions, MotionModule } from "./motion.js";
import { RootModule } from "./root.js";

/** A style summarised as one root-space vector per joint. */
export interface Guidance {
  readonly id: string;
  readonly names: readonly string[];
  readonly positions: Float32Array;
}

export interface GuidanceOptions {
  /** Offsets to average over. Default: 31 samples of the next second. */
  window?: TimeSeries;
  joints?: readonly JointRef[];
  mirrored?: boolean;
}

const NEXT_SECOND = new TimeSeries(0, 1, 31);
const meanVector = (vectors: Vec3[]): Vec3 => smoothVector(vectors, 0);

/** Summarises how a clip moves around a time. Needs root and motion modules. */
export class GuidanceModule implements Module {
  constructor(readonly motion: Motion) {}

  /** Mean joint positions in root space: [time][joint]. */
  pose(times: Times, options: GuidanceOptions = {}): Float32Array {
    const root = this.motion.module(RootModule);
    return this.meanInRoot(times, options, (time, joint) =>
      between(root.positionAt(time, options), this.motion.positionAt(time, joint, options)),
    );
  }

  /** Mean directions from parent to joint in root space, which suit any proportions. Zero for a root joint. */
  directions(times: Times, options: GuidanceOptions = {}): Float32Array {
    const { motion } = this;
    return this.meanInRoot(times, options, (time, joint) => {
      const parent = motion.hierarchy.parents[joint];
      return parent < 0
        ? v3()
        : unit(between(motion.positionAt(time, parent, options), motion.positionAt(time, joint, options)));
    });
  }

  /** The mean position of the joints in root space, per time. */
  center(times: Times, options: MotionFeatureOptions = {}): Float32Array {
    const root = this.motion.module(RootModule);
    return this.perTime(times, options, (time) =>
      between(root.positionAt(time, options), this.centroid(time, options)),
    );
  }

  /** The unit direction from `source` to the mean of the joints in root space, per time. */
  gradient(times: Times, source: JointRef, options: MotionFeatureOptions = {}): Float32Array {
    return this.perTime(times, options, (time) =>
      unit(between(this.centroid(time, { ...options, joints: [source] }), this.centroid(time, options))),
    );
  }

  /** One time's guidance, ready for `writeGuidanceNpz`. Its id is the customary file stem. */
  capture(time: number, kind: "pose" | "directions" = "pose", options: GuidanceOptions = {}): Guidance {
    const { hierarchy, name } = this.motion;
    return {
      id: `${name}_${kind === "pose" ? "Legacy" : "Agnostic"}_${this.motion.frameAt(time) + 1}`,
      names: hierarchy.indicesOf(options.joints).map((joint) => hierarchy.names[joint]),
      positions: this[kind]([time], options),
    };
  }

  private meanInRoot(
    times: Times,
    options: GuidanceOptions,
    vectorAt: (time: number, joint: number) => Vec3,
  ): Float32Array {
    const root = this.motion.module(RootModule);
    const { window = NEXT_SECOND } = options;
    return this.motion.tabulate(times, options.joints, 3, (time, joint) =>
      meanVector(window.at(time).map((at) => turnedByYaw(vectorAt(at, joint), -root.yawAt(at, options)))),
    );
  }

  private perTime(times: Times, options: MotionFeatureOptions, vectorAt: (time: number) => Vec3): Float32Array {
    const root = this.motion.module(RootModule);
    return Float32Array.from(
      Array.from(times).flatMap((time) => turnedByYaw(vectorAt(time), -root.yawAt(time, options))),
    );
  }

  private centroid(time: number, options: MotionFeatureOptions): Vec3 {
    const positions = this.motion.module(MotionModule).positions([time], options);
    return meanVector(indices(positions.length / 3).map((joint) => vec3At(positions, joint)));
  }
}
