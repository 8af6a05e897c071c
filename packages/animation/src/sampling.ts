import { clamp, InputError, lerp, type Quat, quat, quatAt, requireLength, setQuatAt } from "@ai4anim/math";
import { roundHalfEven } from "@ai4anim/math/internal";
import { MirrorModule } from "./modules/mirror.js";
import type { Motion, SampleOptions, Times } from "./motion.js";

// The loops behind a clip's batched queries. Each fills `out` as [time][joint], and returns it.

/** The place of a time among the frames: whole, unless it is for interpolating. */
export function playHead(motion: Motion, time: number, interpolate = false): number {
  if (Number.isNaN(time)) throw new InputError("bad-argument", `Cannot sample "${motion.name}" at a time of NaN.`);
  const head = clamp(time * motion.framerate, 0, motion.frameCount - 1);
  return interpolate ? head : roundHalfEven(head);
}

/** What a query reads: the joint that stands in for each one asked for, and a factor for each axis of its position. */
export interface Selection {
  readonly joints: readonly number[];
  readonly sources: Int32Array;
  readonly factors: readonly number[];
  readonly mirror: MirrorModule | undefined;
}

export function select(motion: Motion, options: SampleOptions): Selection {
  const joints = motion.hierarchy.indicesOf(options.joints);
  const mirror = options.mirrored ? motion.module(MirrorModule) : undefined;
  const sources = new Int32Array(mirror ? joints.map((joint) => mirror.partners[joint]) : joints);
  const factors = [motion.scale, motion.scale, motion.scale];
  return { joints, sources, factors: mirror?.reflectPosition(factors) ?? factors, mirror };
}

export function samplePositions(out: Float32Array, motion: Motion, times: Times, options: SampleOptions): Float32Array {
  const { sources, factors } = select(motion, options);
  requireLength("The output's positions", out, 3 * times.length * sources.length);
  const { positions } = motion;
  const [x, y, z] = factors;
  const stride = 3 * motion.hierarchy.count;
  for (let i = 0, to = 0; i < times.length; i++) {
    const head = playHead(motion, times[i], options.interpolate);
    const frame = Math.floor(head) | 0;
    const weight = head - frame;
    for (let k = 0; k < sources.length; k++, to += 3) {
      const from = frame * stride + 3 * sources[k];
      // On a frame the next one is not read, since there may be none.
      if (weight === 0) {
        out[to] = x * positions[from];
        out[to + 1] = y * positions[from + 1];
        out[to + 2] = z * positions[from + 2];
      } else {
        for (let axis = 0; axis < 3; axis++)
          out[to + axis] = factors[axis] * lerp(positions[from + axis], positions[from + axis + stride], weight);
      }
    }
  }
  return out;
}

export function sampleRotations(out: Float32Array, motion: Motion, times: Times, options: SampleOptions): Float32Array {
  const { joints, sources, mirror } = select(motion, options);
  requireLength("The output's rotations", out, 4 * times.length * sources.length);
  for (let i = 0, to = 0; i < times.length; i++) {
    const head = playHead(motion, times[i], options.interpolate);
    for (let k = 0; k < sources.length; k++) {
      const rotation = storedRotation(motion, head, sources[k]);
      setQuatAt(out, to++, mirror ? mirror.reflectRotation(rotation, joints[k]) : rotation);
    }
  }
  return out;
}

/** A joint's rotation at a play head, which may lie between two frames. */
export function storedRotation({ rotations, hierarchy }: Motion, head: number, joint: number): Quat {
  const frame = Math.floor(head);
  const rotation = quatAt(rotations, frame * hierarchy.count + joint);
  if (head > frame) {
    quat.slerp(rotation, rotation, quatAt(rotations, (frame + 1) * hierarchy.count + joint), head - frame);
    quat.normalize(rotation, rotation);
  }
  return rotation;
}

/** Velocities, not yet worked out: at time `i`, `rate` times the step from the row at `earlier[i]` of `values` to that at `later[i]`. */
export interface Steps {
  readonly values: Float32Array;
  readonly earlier: Int32Array;
  readonly later: Int32Array;
  readonly rate: number;
}

/** Backward differences between whole frames, without `scale`. Outside the clip they are the first or the last. */
export function stepsAt(motion: Motion, times: Times): Steps {
  const { framerate, duration } = motion;
  const stride = 3 * motion.hierarchy.count;
  const [earlier, later] = [new Int32Array(times.length), new Int32Array(times.length)];
  for (let i = 0; i < times.length; i++) {
    const time = clamp(times[i], 1 / framerate, duration);
    earlier[i] = stride * playHead(motion, time - 1 / framerate);
    later[i] = stride * playHead(motion, time);
  }
  return { values: motion.positions, earlier, later, rate: framerate };
}

export function sampleVelocities(
  out: Float32Array,
  motion: Motion,
  times: Times,
  options: SampleOptions,
): Float32Array {
  const { sources, factors } = select(motion, options);
  requireLength("The output's velocities", out, 3 * times.length * sources.length);
  const { values, earlier, later, rate } = stepsAt(motion, times);
  const [x, y, z] = factors.map((factor) => factor * rate);
  for (let i = 0, to = 0; i < times.length; i++) {
    for (let k = 0; k < sources.length; k++, to += 3) {
      const before = earlier[i] + 3 * sources[k];
      const after = later[i] + 3 * sources[k];
      out[to] = x * (values[after] - values[before]);
      out[to + 1] = y * (values[after + 1] - values[before + 1]);
      out[to + 2] = z * (values[after + 2] - values[before + 2]);
    }
  }
  return out;
}
