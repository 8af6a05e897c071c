import {
  between,
  clamp,
  FORWARD,
  flat,
  indices,
  type Pose,
  quatFromYaw,
  requireCount,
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
import { samplePositions, sampleVelocities, select } from "../sampling.js";
import { RootSeries } from "../series/root-series.js";
import type { TimeSeries } from "../time-series.js";
import { type FeatureOptions, isSmoothed, type Module, smoothVector } from "./module.js";
import { timesPerRoot, writeFromRoot } from "./pose-features.js";

/** The joints that a {@link RootModule} goes by. */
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

/** Settings for {@link RootModule.deltas}. */
export interface RootDeltaOptions extends FeatureOptions {
  /** How long before the first time its step starts. Default: one frame. */
  deltaTime?: number;
  /** Starts afresh after every so many times, so that one call serves a batch of series. Default: never. */
  seriesLength?: number;
  /** (x, yaw, z) if true, the default; otherwise (x, y, z, yaw). */
  planar?: boolean;
}

const POSITION_POWER = 2;
/** Places in the module's list of joints. */
const [HIP, LEFT_HIP, RIGHT_HIP, LEFT_SHOULDER, RIGHT_SHOULDER, NECK] = indices(6);

/** Where the character is and which way it faces. Headings are worked out on first use and kept. */
export class RootModule implements Module {
  private readonly joints: number[];
  /** For each frame the y and w of its rotation, as it is and mirrored. */
  private readonly headings: (Float32Array | undefined)[] = [undefined, undefined];

  constructor(
    readonly motion: Motion,
    private readonly options: RootOptions,
  ) {
    const { hip, leftHip, rightHip, leftShoulder, rightShoulder, neck } = options;
    this.joints = motion.hierarchy.indicesOf([hip, leftHip, rightHip, leftShoulder, rightShoulder, neck]);
  }

  positionAt(time: number, options: FeatureOptions = {}): Vec3 {
    const { motion } = this;
    const { mirrored } = options;
    const hip = this.joints[HIP];
    const position = isSmoothed(options)
      ? smoothVector(
          options.smoothing.at(time).map((at) => motion.positionAt(at, hip, { mirrored })),
          POSITION_POWER,
        )
      : motion.positionAt(time, hip, { mirrored });
    if (this.options.reference !== "center") position[1] = 0;
    return position;
  }

  /** The angle about +Y from +Z. Smoothing narrows in turns, so that they stay sharp. */
  yawAt(time: number, options: FeatureOptions = {}): number {
    const headings = this.headingsOf(options);
    const frameYaw = (at: number): number => {
      const frame = this.motion.frameAt(at);
      return 2 * Math.atan2(headings[2 * frame], headings[2 * frame + 1]);
    };
    if (!isSmoothed(options)) return frameYaw(time);
    const { smoothing } = options;
    const yaws = smoothing.at(time).map(frameYaw);
    const turn = sum(yaws.slice(1).map((yaw, i) => wrapAngle(yaw - yaws[i])));
    const forwards = yaws.map((yaw) => turnedByYaw(FORWARD, yaw));
    return yawOf(smoothVector(forwards, smoothing.step ? Math.abs(turn) / smoothing.step : 0));
  }

  /** One transform per time. */
  sample(times: Times = this.motion.frameTimes(), options: FeatureOptions = {}): Pose {
    const [positions, rotations] = [new Float32Array(3 * times.length), new Float32Array(4 * times.length)];
    if (isSmoothed(options)) {
      for (let i = 0; i < times.length; i++) {
        setVec3At(positions, i, this.positionAt(times[i], options));
        setQuatAt(rotations, i, quatFromYaw(this.yawAt(times[i], options)));
      }
      return { positions, rotations };
    }
    const headings = this.headingsOf(options);
    const { motion } = this;
    const { sources, factors } = select(motion, { joints: [this.joints[HIP]], mirrored: options.mirrored });
    const isOnGround = this.options.reference !== "center";
    for (let i = 0; i < times.length; i++) {
      const frame = motion.frameAt(times[i]);
      const hip = 3 * (frame * motion.hierarchy.count + sources[0]);
      positions[3 * i] = factors[0] * motion.positions[hip];
      positions[3 * i + 1] = isOnGround ? 0 : factors[1] * motion.positions[hip + 1];
      positions[3 * i + 2] = factors[2] * motion.positions[hip + 2];
      rotations[4 * i + 1] = headings[2 * frame];
      rotations[4 * i + 3] = headings[2 * frame + 1];
    }
    return { positions, rotations };
  }

  velocities(times: Times = this.motion.frameTimes(), options: FeatureOptions = {}): Float32Array {
    const velocities = new Float32Array(3 * times.length);
    if (!isSmoothed(options)) {
      sampleVelocities(velocities, this.motion, times, { joints: [this.joints[HIP]], mirrored: options.mirrored });
      if (this.options.reference !== "center") for (let y = 1; y < velocities.length; y += 3) velocities[y] = 0;
      return velocities;
    }
    const track = (time: number): Vec3 => this.positionAt(time, options);
    for (let i = 0; i < times.length; i++) setVec3At(velocities, i, this.motion.velocityOf(track, times[i]));
    return velocities;
  }

  /**
   * The path as a network takes it, as seen from `roots`, such as the present one. Each time gets six values: the x and z
   * of the position, of the heading and of the velocity. With fewer roots than times, each serves an equal share, in order.
   */
  features(times: Times, roots: Pose, options?: FeatureOptions): Float32Array {
    const share = timesPerRoot(times.length, roots);
    const { positions, rotations } = this.sample(times, options);
    const velocities = this.velocities(times, options);
    const out = new Float32Array(6 * times.length);
    for (let i = 0; i < times.length; i++) {
      const root = Math.floor(i / share);
      const x = positions[3 * i] - roots.positions[3 * root];
      const z = positions[3 * i + 2] - roots.positions[3 * root + 2];
      const halfSin = rotations[4 * i + 1];
      writeFromRoot(out, 6 * i, 1, x, z, roots, root);
      writeFromRoot(out, 6 * i + 2, 1, 2 * halfSin * rotations[4 * i + 3], 1 - 2 * halfSin * halfSin, roots, root);
      writeFromRoot(out, 6 * i + 4, 1, velocities[3 * i], velocities[3 * i + 2], roots, root);
    }
    return out;
  }

  /** Each root in the space of the one at the time before it. */
  deltas(times: Times = this.motion.frameTimes(), options: RootDeltaOptions = {}): Float32Array {
    const { motion } = this;
    const { deltaTime = 1 / motion.framerate, planar = true, seriesLength = times.length || 1 } = options;
    requireCount("The length of a series", seriesLength);
    const visited: number[] = [];
    for (let i = 0; i < times.length; i++) {
      if (i % seriesLength === 0) visited.push(clamp(times[i] - deltaTime, 0, motion.duration));
      visited.push(clamp(times[i], 0, motion.duration));
    }
    const roots = this.sample(visited, options);
    const { positions: p, rotations: r } = roots;
    const width = planar ? 3 : 4;
    const steps = new Float32Array(width * times.length);
    for (let i = 0; i < times.length; i++) {
      const from = i + Math.floor(i / seriesLength);
      const to = from + 1;
      const halfSin = r[4 * to + 1] * r[4 * from + 3] - r[4 * to + 3] * r[4 * from + 1];
      const halfCos = r[4 * to + 3] * r[4 * from + 3] + r[4 * to + 1] * r[4 * from + 1];
      writeFromRoot(steps, width * i, 2, p[3 * to] - p[3 * from], p[3 * to + 2] - p[3 * from + 2], roots, from);
      steps[width * i + 1] = p[3 * to + 1] - p[3 * from + 1];
      steps[width * i + (planar ? 1 : 3)] = 2 * Math.atan(halfSin / halfCos);
    }
    return steps;
  }

  series(time: number, timeSeries: TimeSeries, options?: FeatureOptions): RootSeries {
    const times = timeSeries.at(time);
    return new RootSeries(timeSeries, this.sample(times, options), this.velocities(times, options));
  }

  private headingsOf({ mirrored = false }: FeatureOptions): Float32Array {
    const side = mirrored ? 1 : 0;
    this.headings[side] ??= this.findHeadings(mirrored);
    return this.headings[side];
  }

  private findHeadings(mirrored: boolean): Float32Array {
    const { motion, joints } = this;
    const headings = new Float32Array(2 * motion.frameCount);
    const points = new Float32Array(3 * joints.length * motion.frameCount);
    samplePositions(points, motion, motion.frameTimes(), { joints, mirrored });
    for (let frame = 0, lastGood = 0; frame < motion.frameCount; frame++) {
      const across = (from: number, to: number): Vec3 =>
        flat(between(vec3At(points, frame * joints.length + from), vec3At(points, frame * joints.length + to)));
      const left = vec3.add(v3(), unit(across(RIGHT_HIP, LEFT_HIP)), unit(across(RIGHT_SHOULDER, LEFT_SHOULDER)));
      const forward = this.options.topology === "quadruped" ? across(HIP, NECK) : vec3.cross(v3(), left, UP);
      if (vec3.length(forward) > 1e-6) lastGood = yawOf(forward);
      headings[2 * frame] = Math.sin(lastGood / 2);
      headings[2 * frame + 1] = Math.cos(lastGood / 2);
    }
    return headings;
  }
}
