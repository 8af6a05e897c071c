import {
  between,
  clamp,
  createPose,
  FORWARD,
  flat,
  indices,
  type Pose,
  quatFromYaw,
  setQuatAt,
  setVec3At,
  signedAngle,
  sum,
  turnedByYaw,
  UP,
  unit,
  type Vec3,
  v3,
  vec3,
  vec3At,
  wrapAngle,
  yawOf,
} from "@ai4anim/math";
import type { JointRef } from "../hierarchy.js";
import type { Motion, Times } from "../motion.js";
import { RootSeries } from "../series/root-series.js";
import type { TimeSeries } from "../time-series.js";
import { type FeatureOptions, type Module, smoothingTimes, smoothVector } from "./module.js";

export interface RootOptions {
  hip: JointRef;
  leftHip: JointRef;
  rightHip: JointRef;
  leftShoulder: JointRef;
  rightShoulder: JointRef;
  neck: JointRef;
  /** A biped (the default) faces across its hips and shoulders; a quadruped from hip to neck. */
  topology?: "biped" | "quadruped";
  /** The root lies on the ground below the hip (the default), or at the hip. */
  reference?: "ground" | "center";
}

export interface RootDeltaOptions extends FeatureOptions {
  /** How long before the first time its step starts. Default: one frame. */
  deltaTime?: number;
  /** (x, yaw, z) if true, the default; otherwise (x, y, z, yaw). */
  planar?: boolean;
}

const POSITION_POWER = 2;

/** Where the character is and which way it faces. Headings are worked out on first use and kept. */
export class RootModule implements Module {
  private readonly joints: number[];
  private readonly headings = new Map<boolean, Float32Array>();

  constructor(
    readonly motion: Motion,
    private readonly options: RootOptions,
  ) {
    const { hip, leftHip, rightHip, leftShoulder, rightShoulder, neck } = options;
    this.joints = motion.hierarchy.indicesOf([hip, leftHip, rightHip, leftShoulder, rightShoulder, neck]);
  }

  positionAt(time: number, { mirrored, smoothing }: FeatureOptions = {}): Vec3 {
    const hips = smoothingTimes(time, smoothing).map((at) => this.motion.positionAt(at, this.joints[0], { mirrored }));
    const position = smoothVector(hips, POSITION_POWER);
    return this.options.reference === "center" ? position : flat(position);
  }

  /** The angle about +Y from +Z. Smoothing narrows in turns, so that they stay sharp. */
  yawAt(time: number, { mirrored = false, smoothing }: FeatureOptions = {}): number {
    const headings = this.headings.get(mirrored) ?? this.findHeadings(mirrored);
    const forwards = smoothingTimes(time, smoothing).map((at) => vec3At(headings, this.motion.frameAt(at)));
    const turn = sum(forwards.slice(1).map((forward, i) => signedAngle(forwards[i], forward)));
    return yawOf(smoothVector(forwards, smoothing?.step ? Math.abs(turn) / smoothing.step : 0));
  }

  /** One transform per time. */
  sample(times: Times = this.motion.frameTimes(), options?: FeatureOptions): Pose {
    const pose = createPose(times.length);
    for (let i = 0; i < times.length; i++) {
      setVec3At(pose.positions, i, this.positionAt(times[i], options));
      setQuatAt(pose.rotations, i, quatFromYaw(this.yawAt(times[i], options)));
    }
    return pose;
  }

  velocities(times: Times = this.motion.frameTimes(), options?: FeatureOptions): Float32Array {
    const track = (time: number): Vec3 => this.positionAt(time, options);
    return Float32Array.from(Array.from(times).flatMap((time) => this.motion.velocityOf(track, time)));
  }

  /** Each root in the space of the one at the time before it. */
  deltas(times: Times = this.motion.frameTimes(), options: RootDeltaOptions = {}): Float32Array {
    const { deltaTime = 1 / this.motion.framerate, planar = true } = options;
    const clamped = [times[0] - deltaTime, ...Array.from(times)].map((time) => clamp(time, 0, this.motion.duration));
    const steps = indices(times.length).flatMap((i) => {
      const [before, after] = [clamped[i], clamped[i + 1]];
      const yawBefore = this.yawAt(before, options);
      const [x, y, z] = turnedByYaw(
        between(this.positionAt(before, options), this.positionAt(after, options)),
        -yawBefore,
      );
      const yaw = wrapAngle(this.yawAt(after, options) - yawBefore);
      return planar ? [x, yaw, z] : [x, y, z, yaw];
    });
    return Float32Array.from(steps);
  }

  series(time: number, timeSeries: TimeSeries, options?: FeatureOptions): RootSeries {
    const times = timeSeries.at(time);
    return new RootSeries(timeSeries, this.sample(times, options), this.velocities(times, options));
  }

  private findHeadings(mirrored: boolean): Float32Array {
    const headings = new Float32Array(3 * this.motion.frameCount);
    let lastGood = FORWARD;
    for (const [frame, time] of this.motion.frameTimes().entries()) {
      const [hip, leftHip, rightHip, leftShoulder, rightShoulder, neck] = this.joints.map((joint) =>
        flat(this.motion.positionAt(time, joint, { mirrored })),
      );
      const left = vec3.add(v3(), unit(between(rightHip, leftHip)), unit(between(rightShoulder, leftShoulder)));
      const forward = this.options.topology === "quadruped" ? between(hip, neck) : vec3.cross(v3(), left, UP);
      if (vec3.length(forward) > 1e-6) lastGood = unit(forward);
      setVec3At(headings, frame, lastGood);
    }
    this.headings.set(mirrored, headings);
    return headings;
  }
}
