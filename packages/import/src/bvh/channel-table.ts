import { type Pose, ZERO } from "@ai4anim/math";
import { halfCosine, halfSine } from "../common/euler.js";
import type { BvhJoint } from "./parse-hierarchy.js";

/** A channel's code is its kind's number here, plus its axis. */
const KINDS = { rotation: 0, position: 3, scale: 6 } as const;

/** What each value of a frame means, in flat arrays, since every value of the file passes through here. */
export class ChannelTable {
  private readonly codes: Uint8Array;
  private readonly counts: Uint8Array;
  private readonly offsets: Float64Array;
  /** Scratch space, by code. */
  private readonly found = new Float64Array(9);

  constructor(
    joints: readonly BvhJoint[],
    private readonly scale: number,
  ) {
    this.codes = Uint8Array.from(
      joints.flatMap(({ channels = [] }) => channels.map(({ kind, axis }) => KINDS[kind] + axis)),
    );
    this.counts = Uint8Array.from(joints, ({ channels = [] }) => channels.length);
    this.offsets = Float64Array.from(joints.flatMap(({ offset = ZERO }) => [...offset]));
  }

  /** Turns one frame's values into transforms relative to the parents. */
  write({ positions, rotations }: Pose, frame: number, values: Float64Array): void {
    const { codes, counts, offsets, found, scale } = this;
    for (let joint = 0, channel = 0; joint < counts.length; joint++) {
      for (let axis = 0; axis < 3; axis++) found[KINDS.position + axis] = offsets[3 * joint + axis];
      let x = 0;
      let y = 0;
      let z = 0;
      let w = 1;
      for (const end = channel + counts[joint]; channel < end; channel++) {
        const code = codes[channel];
        const value = values[channel];
        if (code >= KINDS.position) found[code] = value;
        else if (value !== 0) {
          const sin = halfSine(value);
          const bw = halfCosine(value);
          const bx = code === 0 ? sin : 0;
          const by = code === 1 ? sin : 0;
          const bz = code === 2 ? sin : 0;
          const nextX = x * bw + w * bx + y * bz - z * by;
          const nextY = y * bw + w * by + z * bx - x * bz;
          const nextZ = z * bw + w * bz + x * by - y * bx;
          w = w * bw - x * bx - y * by - z * bz;
          x = nextX;
          y = nextY;
          z = nextZ;
        }
      }
      const index = frame * counts.length + joint;
      for (let axis = 0; axis < 3; axis++) {
        const position = found[KINDS.position + axis];
        // Nine-channel files store the position relative to the offset, in units of the scale.
        positions[3 * index + axis] =
          scale * (counts[joint] === 9 ? offsets[3 * joint + axis] + position * found[KINDS.scale + axis] : position);
      }
      rotations[4 * index] = x;
      rotations[4 * index + 1] = y;
      rotations[4 * index + 2] = z;
      rotations[4 * index + 3] = w;
    }
  }
}
