import {
  between,
  clamp,
  createPose,
  FORWARD,
  flat,
  indices,
  inverted,
  type Pose,
  quatAt,
  quatFromYaw,
  rotated,
  setQuatAt,
  setVec3At,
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
import { samplePositions } from "../sampling.js";
import { RootSeries } from "../series/root-series.js";
import type { TimeSeries } from "../time-series.js";
import { type FeatureOptions, isSmoothed, type Module, smoothVector } from "./module.js";
import { timesPerSpace } from "./pose-features.js";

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
/** Places in the module's list of joints. */
const [HIP, LEFT_HIP, RIGHT_HIP, LEFT_SHOULDER, RIGHT_SHOULDER, NECK] = indices(6);

/** Where the character is and which way it faces. Headings are worked out on first use and kept. */
export class RootModule implements Module {
  private readonly joints: number[];
  /** The yaw in each frame, as it is and mirrored. */
  private readonly headings: (Float64Array | undefined)[] = [undefined, undefined];

  constructor(
    readonly motion: Motion,
    private readonly options: RootOptions,
  ) {
    const { hip, leftHip, rightHip, leftShoulder, rightShoulder, neck } = options;
    this.joints = motion.hierarchy.indicesOf([hip, leftHip, rightHip, leftShoulder, rightShoulder, neck]);
  }

  positionAt(time: number, options: FeatureOptions = {}): Vec3 {
    const { motion } = this;
    const hip = this.joints[HIP];
    const position = isSmoothed(options)
      ? smoothVector(
          options.smoothing.at(time).map((at) => motion.positionAt(at, hip, options)),
          POSITION_POWER,
        )
      : motion.positionAt(time, hip, options);
    if (this.options.reference !== "center") position[1] = 0;
    return position;
  }

  /** The angle about +Y from +Z. Smoothing narrows in turns, so that they stay sharp. */
  yawAt(time: number, options: FeatureOptions = {}): number {
    const headings = this.headingsOf(options.mirrored ?? false);
    if (!isSmoothed(options)) return headings[this.motion.frameAt(time)];
    const { smoothing } = options;
    const yaws = smoothing.at(time).map((at) => headings[this.motion.frameAt(at)]);
    const turn = sum(yaws.slice(1).map((yaw, i) => wrapAngle(yaw - yaws[i])));
    const forwards = yaws.map((yaw) => turnedByYaw(FORWARD, yaw));
    return yawOf(smoothVector(forwards, smoothing.step ? Math.abs(turn) / smoothing.step : 0));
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
    const velocities = new Float32Array(3 * times.length);
    const track = (time: number): Vec3 => this.positionAt(time, options);
    for (let i = 0; i < times.length; i++) setVec3At(velocities, i, this.motion.velocityOf(track, times[i]));
    return velocities;
  }

  /**
   * The path as a network takes it, as seen from `spaces`, such as the present root. Each time gets six values: the x and z
   * of the position, of the heading and of the velocity. With fewer spaces than times, each serves an equal share, in order.
   */
  features(times: Times, spaces: Pose, options?: FeatureOptions): Float32Array {
    const share = timesPerSpace(times.length, spaces);
    const velocities = this.velocities(times, options);
    const features = new Float32Array(6 * times.length);
    const write = (at: number, vector: Vec3): void => {
      features[at] = vector[0];
      features[at + 1] = vector[2];
    };
    for (let i = 0; i < times.length; i++) {
      const space = Math.floor(i / share);
      const inverse = inverted(quatAt(spaces.rotations, space));
      write(6 * i, rotated(between(vec3At(spaces.positions, space), this.positionAt(times[i], options)), inverse));
      write(6 * i + 2, rotated(turnedByYaw(FORWARD, this.yawAt(times[i], options)), inverse));
      write(6 * i + 4, rotated(vec3At(velocities, i), inverse));
    }
    return features;
  }

  /** Each root in the space of the one at the time before it. */
  deltas(times: Times = this.motion.frameTimes(), options: RootDeltaOptions = {}): Float32Array {
    const { deltaTime = 1 / this.motion.framerate, planar = true } = options;
    const width = planar ? 3 : 4;
    const steps = new Float32Array(width * times.length);
    if (times.length === 0) return steps;
    const inClip = (time: number): number => clamp(time, 0, this.motion.duration);
    let position = this.positionAt(inClip(times[0] - deltaTime), options);
    let yaw = this.yawAt(inClip(times[0] - deltaTime), options);
    for (let i = 0; i < times.length; i++) {
      const nextPosition = this.positionAt(inClip(times[i]), options);
      const nextYaw = this.yawAt(inClip(times[i]), options);
      const step = turnedByYaw(between(position, nextPosition), -yaw);
      steps[width * i] = step[0];
      steps[width * i + 1] = step[1];
      steps[width * i + 2] = step[2];
      steps[width * i + (planar ? 1 : 3)] = wrapAngle(nextYaw - yaw);
      position = nextPosition;
      yaw = nextYaw;
    }
    return steps;
  }

  series(time: number, timeSeries: TimeSeries, options?: FeatureOptions): RootSeries {
    const times = timeSeries.at(time);
    return new RootSeries(timeSeries, this.sample(times, options), this.velocities(times, options));
  }

  private headingsOf(mirrored: boolean): Float64Array {
    const side = mirrored ? 1 : 0;
    this.headings[side] ??= this.findHeadings(mirrored);
    return this.headings[side];
  }

  private findHeadings(mirrored: boolean): Float64Array {
    const { motion, joints } = this;
    const headings = new Float64Array(motion.frameCount);
    const points = new Float32Array(3 * joints.length * motion.frameCount);
    samplePositions(points, motion, motion.frameTimes(), { joints, mirrored });
    for (let frame = 0, lastGood = 0; frame < motion.frameCount; frame++) {
      const across = (from: number, to: number): Vec3 =>
        flat(between(vec3At(points, frame * joints.length + from), vec3At(points, frame * joints.length + to)));
      const left = vec3.add(v3(), unit(across(RIGHT_HIP, LEFT_HIP)), unit(across(RIGHT_SHOULDER, LEFT_SHOULDER)));
      const forward = this.options.topology === "quadruped" ? across(HIP, NECK) : vec3.cross(v3(), left, UP);
      if (vec3.length(forward) > 1e-6) lastGood = yawOf(forward);
      headings[frame] = lastGood;
    }
    return headings;
  }
}
