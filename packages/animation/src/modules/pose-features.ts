import { InputError, type Pose } from "@ai4anim/math";
import type { Steps } from "../sampling.js";

/** A block within a table of rows: its part of row `i` begins at `start + i * stride` in `data`. */
export interface Columns {
  readonly data: Float32Array;
  readonly start: number;
  readonly stride: number;
}

/** World transforms, read where they lie: joint `k` at time `i` is number `firsts[i] + joints[k]` of `pose`. */
export interface FeatureSource {
  readonly pose: Pose;
  readonly firsts: Int32Array;
  readonly joints: Int32Array;
  /** Multiplies the positions. */
  readonly scale: number;
  /** The velocities, for the same `joints`. */
  readonly steps: Steps;
}

/** A rotation whose x or z is larger than this does not keep +Y up. */
const TILT = 1e-5;

/** How many times in a row each of `roots` serves. Throws unless that comes out even, and they are all upright. */
export function timesPerRoot(timeCount: number, { positions, rotations }: Pose): number {
  const count = positions.length / 3;
  for (let root = 0; root < count; root++) {
    if (!(Math.abs(rotations[4 * root]) + Math.abs(rotations[4 * root + 2]) < TILT))
      throw new InputError("bad-argument", `Root ${root} is tilted. A root may only be turned about +Y.`);
  }
  if (timeCount === 0 || timeCount % count === 0) return timeCount / count;
  throw new InputError("wrong-size", `${timeCount} times cannot be shared evenly among ${count} roots.`);
}

/** Writes a row for each time: the positions of all joints, then their Z axes, Y axes and velocities, as seen from `roots`. */
export function writePoseFeatures(out: Columns, source: FeatureSource, roots: Pose): void {
  const { firsts, joints } = source;
  const width = 12 * joints.length;
  const { data, start, stride } = out;
  if (!(start >= 0 && stride >= width && start + (firsts.length - 1) * stride + width <= data.length))
    throw new InputError("wrong-size", `The output has no room for ${firsts.length} rows of ${width} features.`);
  const share = timesPerRoot(firsts.length, roots);
  for (let time = 0; time < firsts.length; time++)
    writeRow(data, start + time * stride, source, time, roots, Math.floor(time / share));
}

/** Training spends most of its sampling here, so it is spelt out in numbers. */
function writeRow(
  out: Float32Array,
  row: number,
  source: FeatureSource,
  time: number,
  roots: Pose,
  root: number,
): void {
  const { joints, scale, steps } = source;
  const { positions, rotations } = source.pose;
  const { values, rate } = steps;
  const first = source.firsts[time];
  const earlier = steps.earlier[time];
  const later = steps.later[time];
  const block = 3 * joints.length;
  const originX = roots.positions[3 * root];
  const originY = roots.positions[3 * root + 1];
  const originZ = roots.positions[3 * root + 2];
  const halfSin = roots.rotations[4 * root + 1];
  const halfCos = roots.rotations[4 * root + 3];
  const sin = 2 * halfSin * halfCos;
  const cos = 1 - 2 * halfSin * halfSin;
  for (let k = 0; k < joints.length; k++) {
    const from = first + joints[k];
    const px = scale * positions[3 * from] - originX;
    const py = scale * positions[3 * from + 1] - originY;
    const pz = scale * positions[3 * from + 2] - originZ;
    const at = 3 * joints[k];
    const vx = rate * (values[later + at] - values[earlier + at]);
    const vy = rate * (values[later + at + 1] - values[earlier + at + 1]);
    const vz = rate * (values[later + at + 2] - values[earlier + at + 2]);
    const x = halfCos * rotations[4 * from] - halfSin * rotations[4 * from + 2];
    const y = halfCos * rotations[4 * from + 1] - halfSin * rotations[4 * from + 3];
    const z = halfCos * rotations[4 * from + 2] + halfSin * rotations[4 * from];
    const w = halfCos * rotations[4 * from + 3] + halfSin * rotations[4 * from + 1];

    let to = row + 3 * k;
    out[to] = cos * px - sin * pz;
    out[to + 1] = py;
    out[to + 2] = sin * px + cos * pz;
    to += block;
    out[to] = 2 * (x * z + w * y);
    out[to + 1] = 2 * (y * z - w * x);
    out[to + 2] = 1 - 2 * (x * x + y * y);
    to += block;
    out[to] = 2 * (x * y - w * z);
    out[to + 1] = 1 - 2 * (x * x + z * z);
    out[to + 2] = 2 * (y * z + w * x);
    to += block;
    out[to] = cos * vx - sin * vz;
    out[to + 1] = vy;
    out[to + 2] = sin * vx + cos * vz;
  }
}

/** Writes the x and z of a world vector as seen from root number `root`, at `to` and `across` further on. */
export function writeFromRoot(
  out: Float32Array,
  to: number,
  across: number,
  x: number,
  z: number,
  roots: Pose,
  root: number,
): void {
  const halfSin = roots.rotations[4 * root + 1];
  const sin = 2 * halfSin * roots.rotations[4 * root + 3];
  const cos = 1 - 2 * halfSin * halfSin;
  out[to] = cos * x - sin * z;
  out[to + across] = sin * x + cos * z;
}
