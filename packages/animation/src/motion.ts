import {
  between,
  clamp,
  InputError,
  indices,
  type Pose,
  poseView,
  type Quat,
  type ReadonlyVec3,
  requireCount,
  requireLength,
  requirePositive,
  sum,
  transforms,
  type Vec3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import type { Hierarchy, JointRef, Skeleton } from "./hierarchy.js";
import { MirrorModule } from "./modules/mirror.js";
import type { Module, ModuleFactory, ModuleType } from "./modules/module.js";
import { playHead, samplePositions, sampleRotations, sampleVelocities, storedRotation } from "./sampling.js";

/** Seconds from the clip's start. Times outside the clip are clamped. */
export type Times = ArrayLike<number>;

/** What a {@link Motion} is made from: world transforms as [frame][joint]. */
export interface MotionData extends Pose {
  readonly name: string;
  readonly hierarchy: Hierarchy;
  /** Frames per second. */
  readonly framerate: number;
  /** The pose with no animation applied, if the source has one. */
  readonly rest?: Pose;
}

/** Settings for a clip's queries. */
export interface SampleOptions {
  /** Default: all joints. */
  joints?: readonly JointRef[];
  /** Needs a {@link MirrorModule}. */
  mirrored?: boolean;
  /** Blends the two nearest frames, for playback. Features use the nearest frame, which is the default. */
  interpolate?: boolean;
}

/**
 * A clip: a world position and rotation for each frame and joint. It keeps the arrays it is given, without copying.
 * Queries return flat [time][joint] arrays that belong to the caller, and cover every frame if given no times.
 */
export class Motion implements MotionData {
  readonly name: string;
  readonly hierarchy: Hierarchy;
  readonly framerate: number;
  readonly positions: Float32Array;
  readonly rotations: Float32Array;
  readonly rest?: Pose;
  readonly frameCount: number;
  /** Multiplies sampled positions. */
  scale = 1;
  private readonly modules = new Map<unknown, Module>();

  constructor(data: MotionData) {
    this.name = data.name;
    this.hierarchy = data.hierarchy;
    this.framerate = data.framerate;
    this.positions = data.positions;
    this.rotations = data.rotations;
    this.rest = data.rest;
    this.frameCount = data.positions.length / (3 * data.hierarchy.count);
    requirePositive(`The framerate of "${data.name}"`, data.framerate);
    requireCount(`The number of frames in "${data.name}"`, this.frameCount);
    requireLength(`The rotations of "${data.name}"`, data.rotations, 4 * this.frameCount * data.hierarchy.count);
  }

  /** Seconds from the first frame to the last. */
  get duration(): number {
    return (this.frameCount - 1) / this.framerate;
  }

  /** The first frame stands in for a missing rest pose. */
  get skeleton(): Skeleton {
    return { hierarchy: this.hierarchy, rest: this.rest ?? this.frame(0) };
  }

  /** A live view of one stored frame, without `scale`. */
  frame(index: number): Pose {
    if (!(Number.isInteger(index) && index >= 0 && index < this.frameCount)) {
      throw new InputError("bad-argument", `"${this.name}" has frames 0 to ${this.frameCount - 1}, not ${index}.`);
    }
    return poseView(this, index * this.hierarchy.count, this.hierarchy.count);
  }

  /** The nearest frame. */
  frameAt(time: number): number {
    return playHead(this, time);
  }

  frameTimes(): number[] {
    return indices(this.frameCount).map((frame) => frame / this.framerate);
  }

  /** Times at `rate` per second, from `startPadding` up to but without `duration - endPadding`. */
  trainingTimes(rate: number, startPadding = 0, endPadding = 0): number[] {
    requirePositive("The sampling rate", rate);
    const count = Math.ceil((this.duration - endPadding - startPadding) * rate - 1e-9);
    return indices(Math.max(0, count)).map((i) => startPadding + i / rate);
  }

  /** Attaches all the modules, then initialises them, so their order does not matter. */
  addModules(...factories: ModuleFactory[]): this {
    const added = factories.map((create) => create(this));
    const types = [...this.modules.keys(), ...added.map((module) => module.constructor)];
    const repeated = added.find(
      (module) => types.indexOf(module.constructor) !== types.lastIndexOf(module.constructor),
    );
    if (repeated)
      throw new InputError("duplicate-module", `"${this.name}" can hold only one ${repeated.constructor.name}.`);
    for (const module of added) this.modules.set(module.constructor, module);
    for (const module of added) module.initialize?.();
    return this;
  }

  hasModule(type: ModuleType<Module>): boolean {
    return this.modules.has(type);
  }

  module<Found extends Module>(type: ModuleType<Found>): Found {
    const found = this.modules.get(type);
    if (found) return found as Found;
    throw new InputError("missing-module", `"${this.name}" has no ${type.name}. Attach one with addModules().`);
  }

  /** One joint's position. */
  positionAt(time: number, joint: number, options: SampleOptions = {}): Vec3 {
    const mirror = options.mirrored ? this.module(MirrorModule) : undefined;
    const { count } = this.hierarchy;
    const head = playHead(this, time, options.interpolate);
    const index = Math.floor(head) * count + (mirror?.partners[joint] ?? joint);
    const position = vec3At(this.positions, index);
    if (head % 1 > 0) vec3.lerp(position, position, vec3At(this.positions, index + count), head % 1);
    if (this.scale !== 1) vec3.scale(position, position, this.scale);
    return mirror?.reflectPosition(position) ?? position;
  }

  /** One joint's rotation. */
  rotationAt(time: number, joint: number, options: SampleOptions = {}): Quat {
    const mirror = options.mirrored ? this.module(MirrorModule) : undefined;
    const head = playHead(this, time, options.interpolate);
    const rotation = storedRotation(this, head, mirror?.partners[joint] ?? joint);
    return mirror?.reflectRotation(rotation, joint) ?? rotation;
  }

  /** The backward difference of any track over one frame. Outside the clip it is the first or last velocity. */
  velocityOf(track: (time: number) => ReadonlyVec3, time: number): Vec3 {
    const step = 1 / this.framerate;
    const later = clamp(time, step, this.duration);
    const velocity = between(track(Math.max(0, later - step)), track(later));
    return vec3.scale(velocity, velocity, this.framerate) as Vec3;
  }

  /** One joint's velocity. */
  velocityAt(time: number, joint: number, options: SampleOptions = {}): Vec3 {
    return this.velocityOf((at) => this.positionAt(at, joint, options), time);
  }

  /** Fills `out` if it is given. */
  sample(times: Times = this.frameTimes(), options: SampleOptions = {}, out?: Pose): Pose {
    const count = times.length * (options.joints?.length ?? this.hierarchy.count);
    const pose = out ?? { positions: new Float32Array(3 * count), rotations: new Float32Array(4 * count) };
    samplePositions(pose.positions, this, times, options);
    sampleRotations(pose.rotations, this, times, options);
    return pose;
  }

  /** Column-major 4x4 matrices. */
  matrices(times?: Times, options?: SampleOptions): Float32Array {
    const { positions, rotations } = this.sample(times, options);
    return transforms.fromPose(new Float32Array(4 * rotations.length), positions, rotations);
  }

  velocities(times: Times = this.frameTimes(), options: SampleOptions = {}): Float32Array {
    if (options.interpolate)
      return this.tabulate(times, options.joints, 3, (time, joint) => this.velocityAt(time, joint, options));
    const count = times.length * (options.joints?.length ?? this.hierarchy.count);
    return sampleVelocities(new Float32Array(3 * count), this, times, options);
  }

  /** Distances to the parents. A joint with no parent is measured to joint 0. */
  boneLengths(times: Times = this.frameTimes(), options: SampleOptions = {}): Float32Array {
    return this.tabulate(times, options.joints, 1, (time, joint) => {
      const parent = Math.max(0, this.hierarchy.parents[joint]);
      return [vec3.distance(this.positionAt(time, joint, options), this.positionAt(time, parent, options))];
    });
  }

  /** The sum of the bone lengths. */
  bodyProportion(time: number, options?: SampleOptions): number {
    return sum(this.boneLengths([time], options));
  }

  /** Packs `width` values for each time and joint. */
  tabulate(
    times: Times,
    joints: readonly JointRef[] | undefined,
    width: number,
    valueAt: (time: number, joint: number) => ArrayLike<number>,
  ): Float32Array {
    const chosen = this.hierarchy.indicesOf(joints);
    const table = new Float32Array(times.length * chosen.length * width);
    for (let i = 0; i < times.length * chosen.length; i++) {
      table.set(valueAt(times[Math.floor(i / chosen.length)], chosen[i % chosen.length]), i * width);
    }
    return table;
  }
}
