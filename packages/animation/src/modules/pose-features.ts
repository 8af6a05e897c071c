import { InputError, type Pose } from "@ai4anim/math";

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
  /** [time][joint], in world space. */
  readonly velocities: Float32Array;
}

/** How many times in a row each of `spaces` serves. */
export function timesPerSpace(timeCount: number, spaces: Pose): number {
  const spaceCount = spaces.positions.length / 3;
  if (timeCount === 0 || timeCount % spaceCount === 0) return timeCount / spaceCount;
  throw new InputError("wrong-size", `${timeCount} times cannot be shared evenly among ${spaceCount} spaces.`);
}

/** Writes a row for each time: the positions of all joints, then their Z axes, Y axes and velocities, as seen from `spaces`. */
export function writePoseFeatures(out: Columns, source: FeatureSource, spaces: Pose): void {
  const { firsts, joints } = source;
  const width = 12 * joints.length;
  const { data, start, stride } = out;
  if (!(start >= 0 && stride >= width && start + (firsts.length - 1) * stride + width <= data.length))
    throw new InputError("wrong-size", `The output has no room for ${firsts.length} rows of ${width} features.`);
  const share = timesPerSpace(firsts.length, spaces);
  for (let time = 0; time < firsts.length; time++)
    writeRow(data, start + time * stride, source, time, spaces, Math.floor(time / share));
}

/** Training spends most of its sampling here, so it is spelt out in numbers. */
function writeRow(
  out: Float32Array,
  row: number,
  source: FeatureSource,
  time: number,
  spaces: Pose,
  space: number,
): void {
  const { joints, scale, velocities } = source;
  const { positions, rotations } = source.pose;
  const first = source.firsts[time];
  const block = 3 * joints.length;
  const originX = spaces.positions[3 * space];
  const originY = spaces.positions[3 * space + 1];
  const originZ = spaces.positions[3 * space + 2];
  // The space's inverse rotation, as a quaternion and as the rows of a matrix.
  const ax = -spaces.rotations[4 * space];
  const ay = -spaces.rotations[4 * space + 1];
  const az = -spaces.rotations[4 * space + 2];
  const aw = spaces.rotations[4 * space + 3];
  const xx = 1 - 2 * (ay * ay + az * az);
  const xy = 2 * (ax * ay - aw * az);
  const xz = 2 * (ax * az + aw * ay);
  const yx = 2 * (ax * ay + aw * az);
  const yy = 1 - 2 * (ax * ax + az * az);
  const yz = 2 * (ay * az - aw * ax);
  const zx = 2 * (ax * az - aw * ay);
  const zy = 2 * (ay * az + aw * ax);
  const zz = 1 - 2 * (ax * ax + ay * ay);
  for (let k = 0; k < joints.length; k++) {
    const from = first + joints[k];
    let to = row + 3 * k;
    const px = scale * positions[3 * from] - originX;
    const py = scale * positions[3 * from + 1] - originY;
    const pz = scale * positions[3 * from + 2] - originZ;
    out[to] = xx * px + xy * py + xz * pz;
    out[to + 1] = yx * px + yy * py + yz * pz;
    out[to + 2] = zx * px + zy * py + zz * pz;

    const bx = rotations[4 * from];
    const by = rotations[4 * from + 1];
    const bz = rotations[4 * from + 2];
    const bw = rotations[4 * from + 3];
    const x = ax * bw + aw * bx + ay * bz - az * by;
    const y = ay * bw + aw * by + az * bx - ax * bz;
    const z = az * bw + aw * bz + ax * by - ay * bx;
    const w = aw * bw - ax * bx - ay * by - az * bz;
    to += block;
    out[to] = 2 * (x * z + w * y);
    out[to + 1] = 2 * (y * z - w * x);
    out[to + 2] = 1 - 2 * (x * x + y * y);
    to += block;
    out[to] = 2 * (x * y - w * z);
    out[to + 1] = 1 - 2 * (x * x + z * z);
    out[to + 2] = 2 * (y * z + w * x);

    const at = time * block + 3 * k;
    const vx = velocities[at];
    const vy = velocities[at + 1];
    const vz = velocities[at + 2];
    to += block;
    out[to] = xx * vx + xy * vy + xz * vz;
    out[to + 1] = yx * vx + yy * vy + yz * vz;
    out[to + 2] = zx * vx + zy * vy + zz * vz;
  }
}
