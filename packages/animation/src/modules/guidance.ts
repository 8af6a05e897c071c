import { between, indices, setVec3At, turnedByYaw, unit, type Vec3, vec3At } from "@ai4anim/math";
import type { JointRef } from "../hierarchy.js";
import type { Motion, Times } from "../motion.js";
import { samplePositions } from "../sampling.js";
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
    return this.meanInRoot(times, options, (around, vectors) => {
      samplePositions(vectors, this.motion, around, options);
      const width = vectors.length / around.length;
      for (let i = 0; i < around.length; i++) {
        const origin = root.positionAt(around[i], options);
        for (let at = i * width; at < (i + 1) * width; at += 3) {
          vectors[at] -= origin[0];
          vectors[at + 1] -= origin[1];
          vectors[at + 2] -= origin[2];
        }
      }
    });
  }

  /** Mean directions from parent to joint in root space, which suit any proportions. Zero for a root joint. */
  directions(times: Times, options: GuidanceOptions = {}): Float32Array {
    const { motion } = this;
    const joints = motion.hierarchy.indicesOf(options.joints);
    // A root is its own parent here, which gives zero.
    const parents = joints.map((joint) => (motion.hierarchy.isRoot(joint) ? joint : motion.hierarchy.parents[joint]));
    return this.meanInRoot(times, options, (around, vectors) => {
      const starts = samplePositions(new Float32Array(vectors.length), motion, around, { ...options, joints: parents });
      samplePositions(vectors, motion, around, options);
      for (let i = 0; i < vectors.length / 3; i++)
        setVec3At(vectors, i, unit(between(vec3At(starts, i), vec3At(vectors, i))));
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

  /** `fill` gives a world vector for each time of a window and each joint. */
  private meanInRoot(
    times: Times,
    options: GuidanceOptions,
    fill: (around: readonly number[], vectors: Float32Array) => void,
  ): Float32Array {
    const root = this.motion.module(RootModule);
    const { window = NEXT_SECOND } = options;
    const width = 3 * (options.joints?.length ?? this.motion.hierarchy.count);
    const around = window.at(times);
    const vectors = new Float32Array(width * around.length);
    fill(around, vectors);
    const share = 1 / window.count;
    const means = new Float32Array(width * times.length);
    for (let i = 0; i < around.length; i++) {
      const yaw = root.yawAt(around[i], options);
      const sin = share * Math.sin(yaw);
      const cos = share * Math.cos(yaw);
      let to = Math.floor(i / window.count) * width;
      for (let from = i * width; from < (i + 1) * width; from += 3, to += 3) {
        means[to] += cos * vectors[from] - sin * vectors[from + 2];
        means[to + 1] += share * vectors[from + 1];
        means[to + 2] += sin * vectors[from] + cos * vectors[from + 2];
      }
    }
    return means;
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
