import { Motion } from "@ai4anim/animation";
import { InputError } from "@ai4anim/math";

/** Shared memory that one set of clips after another lies in. Fresh memory for each would pile up until workers let go of it. */
export class ClipArena {
  private readonly values: Float32Array;
  private used = 0;

  constructor(bytes: number) {
    this.values = new Float32Array(new SharedArrayBuffer(bytes));
  }

  /** The clips that it holds must no longer be in use. */
  clear(): void {
    this.used = 0;
  }

  /** A copy of the clip, without its modules. */
  add(motion: Motion): Motion {
    if (this.used + motion.positions.length + motion.rotations.length > this.values.length)
      throw new InputError(
        "changed-data",
        `"${motion.name}" or a clip near it has grown since the sampler was opened.`,
      );
    const copy = new Motion({
      ...motion,
      positions: this.store(motion.positions),
      rotations: this.store(motion.rotations),
    });
    copy.scale = motion.scale;
    return copy;
  }

  private store(values: Float32Array): Float32Array {
    this.values.set(values, this.used);
    this.used += values.length;
    return this.values.subarray(this.used - values.length, this.used);
  }
}
