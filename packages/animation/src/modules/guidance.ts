import { between, indices, turnedByYaw, unit, type Vec3, vec3At } from "@ai4anim/math";
import type { JointRef } from "../hierarchy.js";
import type { Motion, Times } from "../motion.js";
import { select } from "../sampling.js";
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

/** What a {@link GuidanceModule} averages over. */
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
    return this.meanInRoot(times, options);
  }

  /** Mean directions from parent to joint in root space, which suit any proportions. Zero for a root joint. */
  directions(times: Times, options: GuidanceOptions = {}): Float32Array {
    const { hierarchy } = this.motion;
    // A root is its own parent here, which gives zero.
    const parents = hierarchy
      .indicesOf(options.joints)
      .map((joint) => (hierarchy.isRoot(joint) ? joint : hierarchy.parents[joint]));
    return this.meanInRoot(times, options, parents);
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

  /** The mean vector to each joint: from the root, or with `starts` the unit one from each of those joints. */
  private meanInRoot(times: Times, options: GuidanceOptions, starts?: readonly number[]): Float32Array {
    const { motion } = this;
    const { positions } = motion;
    const { window = NEXT_SECOND, mirrored } = options;
    const { sources, factors } = select(motion, options);
    const startSources = starts && select(motion, { joints: starts, mirrored }).sources;
    const [scaleX, scaleY, scaleZ] = factors;
    const around = window.at(times);
    const { positions: origins, rotations } = motion.module(RootModule).sample(around, { mirrored });
    const totals = new Float64Array(3 * sources.length * times.length);
    for (let i = 0; i < around.length; i++) {
      const first = 3 * motion.hierarchy.count * motion.frameAt(around[i]);
      const halfSin = rotations[4 * i + 1];
      const sin = 2 * halfSin * rotations[4 * i + 3];
      const cos = 1 - 2 * halfSin * halfSin;
      let startX = origins[3 * i];
      let startY = origins[3 * i + 1];
      let startZ = origins[3 * i + 2];
      for (let k = 0, to = 3 * sources.length * Math.floor(i / window.count); k < sources.length; k++, to += 3) {
        if (startSources) {
          startX = scaleX * positions[first + 3 * startSources[k]];
          startY = scaleY * positions[first + 3 * startSources[k] + 1];
          startZ = scaleZ * positions[first + 3 * startSources[k] + 2];
        }
        const at = first + 3 * sources[k];
        const x = scaleX * positions[at] - startX;
        const y = scaleY * positions[at + 1] - startY;
        const z = scaleZ * positions[at + 2] - startZ;
        const weight = startSources ? 1 / (Math.sqrt(x * x + y * y + z * z) || 1) : 1;
        totals[to] += weight * (cos * x - sin * z);
        totals[to + 1] += weight * y;
        totals[to + 2] += weight * (sin * x + cos * z);
      }
    }
    for (let i = 0; i < totals.length; i++) totals[i] /= window.count;
    return new Float32Array(totals);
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
