import { type Pose, type ReadonlyVec3, setVec3At, v3, vec3, vec3At, ZERO } from "@ai4anim/math";
import { halfCosine, halfSine } from "../common/euler.js";
import type { BvhJoint } from "./parse-hierarchy.js";

/** A channel's code is its kind's number here, plus its axis. */
const KINDS = { rotation: 0, position: 3, scale: 6 } as const;

/** What each value of a frame means, in flat arrays, since every value of the file passes through here. */
export class ChannelTable {
  private readonly codes: Uint8Array;
  private readonly counts: Uint8Array;
  /** Of all joints, scaled. */
  private readonly offsets: Float32Array;
  /** The few joints that have more than rotations, with the number of their first channel. */
  private readonly moving: readonly { joint: number; first: number; offset: ReadonlyVec3 }[];

  constructor(
    joints: readonly BvhJoint[],
    private readonly scale: number,
  ) {
    this.codes = Uint8Array.from(
      joints.flatMap(({ channels = [] }) => channels.map(({ kind, axis }) => KINDS[kind] + axis)),
    );
    this.counts = Uint8Array.from(joints, ({ channels = [] }) => channels.length);
    this.offsets = Float32Array.from(
      joints.flatMap(({ offset = ZERO }) => [...offset]),
      (value) => scale * value,
    );
    let next = 0;
    this.moving = joints.flatMap(({ channels = [], offset = ZERO }, joint) => {
      next += channels.length;
      return channels.some(({ kind }) => kind !== "rotation") ? { joint, first: next - channels.length, offset } : [];
    });
  }

  /** Turns one frame's values into transforms relative to the parents. */
  write(pose: Pose, frame: number, values: Float64Array): void {
    this.writePositions(pose.positions, frame * this.counts.length, values);
    this.writeRotations(pose.rotations, frame * this.counts.length, values);
  }

  private writePositions(positions: Float32Array, base: number, values: Float64Array): void {
    const { codes, counts, scale } = this;
    positions.set(this.offsets, 3 * base);
    for (const { joint, first, offset } of this.moving) {
      const position = vec3At(offset, 0);
      const stretch = v3();
      for (let channel = first; channel < first + counts[joint]; channel++) {
        const code = codes[channel];
        if (code >= KINDS.scale) stretch[code - KINDS.scale] = values[channel];
        else if (code >= KINDS.position) position[code - KINDS.position] = values[channel];
      }
      // Nine-channel files store the position relative to the offset, in units of the scale.
      if (counts[joint] === 9) vec3.add(position, offset, vec3.multiply(position, position, stretch));
      setVec3At(positions, base + joint, vec3.scale(position, position, scale));
    }
  }

  private writeRotations(rotations: Float32Array, base: number, values: Float64Array): void {
    const { codes, counts } = this;
    for (let joint = 0, channel = 0; joint < counts.length; joint++) {
      let x = 0;
      let y = 0;
      let z = 0;
      let w = 1;
      for (const end = channel + counts[joint]; channel < end; channel++) {
        const code = codes[channel];
        if (code > 2 || values[channel] === 0) continue;
        const sin = halfSine(values[channel]);
        const cos = halfCosine(values[channel]);
        // The product with a turn about one axis.
        const nextX = cos * x + sin * (code === 0 ? w : code === 1 ? -z : y);
        const nextY = cos * y + sin * (code === 0 ? z : code === 1 ? w : -x);
        const nextZ = cos * z + sin * (code === 0 ? -y : code === 1 ? x : w);
        w = cos * w - sin * (code === 0 ? x : code === 1 ? y : z);
        x = nextX;
        y = nextY;
        z = nextZ;
      }
      const at = 4 * (base + joint);
      rotations[at] = x;
      rotations[at + 1] = y;
      rotations[at + 2] = z;
      rotations[at + 3] = w;
    }
  }
}
