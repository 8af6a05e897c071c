import { type Motion, selectJoints } from "@ai4anim/animation";
import { type MotionFile, type ReadMotionOptions, readMotionFile } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import type { Take } from "../../survey/take.js";

/** Enough for an hour and a half at 30 fps to be read only once. */
const HELD_BYTES = 100e6;

/** Reads files, and holds their takes as far as there is room. The others are read again when they are needed. */
export class TakeStore {
  private bytes = 0;
  /** The takes of one file are asked for in a row. */
  private latest: { path: string; file: MotionFile } | undefined;

  constructor(private readonly options: ReadMotionOptions) {}

  async read(path: string): Promise<MotionFile> {
    if (this.latest?.path === path) return this.latest.file;
    this.latest = undefined;
    // End Sites show where the toes are on rigs that have no toe joints.
    const file = await readMotionFile(path, { ...this.options, nodes: "skeleton-and-ends", gaps: "hold" });
    this.latest = { path, file };
    return file;
  }

  add(motion: Motion, place: TakePlace): Pick<Take, "load" | "release"> {
    this.bytes += motion.positions.byteLength + motion.rotations.byteLength;
    let held = this.bytes <= HELD_BYTES ? motion : undefined;
    return {
      load: async () => held ?? this.readAgain(place),
      release: () => {
        held = undefined;
      },
    };
  }

  private async readAgain({ path, index, joints, frameCount }: TakePlace): Promise<Motion> {
    const clip = (await this.read(path)).clips[index];
    if (clip?.frameCount !== frameCount)
      throw new InputError("bad-clip", `${path}: it changed while the clips were being read. Run this again.`);
    return selectJoints(clip, joints);
  }
}

/** Which take of which file, and which of its joints. */
interface TakePlace {
  readonly path: string;
  readonly index: number;
  readonly joints: readonly number[];
  readonly frameCount: number;
}
