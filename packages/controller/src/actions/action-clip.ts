import { InputError, type Pose, q4, quat, quatAt, setQuatAt, unknownNameError } from "@ai4anim/math";
import { allFinite } from "@ai4anim/math/internal";
import type { ControllerSkeleton } from "../model/description.js";
import type { Body } from "./body-parts.js";

/**
 * A clip on a controller's skeleton, as plain JSON, in the model's units. Each list has evenly spaced frames, or one
 * frame that is held.
 */
export interface ActionClip {
  readonly seconds: number;
  /** By joint name, xyzw per frame: the joint's turn from the rest pose, along the axes that its parent carries from there. */
  readonly rotations: Readonly<Record<string, readonly number[]>>;
  /** xyz per frame: the pelvis's offset from its place at rest, in the root's space. */
  readonly pelvis?: readonly number[];
  /** Root motion. Per frame: x, z and yaw, from where the root starts. */
  readonly travel?: readonly number[];
  /** Joints whose motion is added to the pose below, and does not replace it. */
  readonly additive?: readonly string[];
  /** What it plays on unless `play` says otherwise. Default "whole". Joints that it does not name are always left alone. */
  readonly body?: Body;
  /** Seconds to blend in and out, unless `play` says otherwise. */
  readonly blend?: number;
  /** Seconds into the clip, by name. */
  readonly events?: Readonly<Record<string, number>>;
}

/** A clip that has been checked against a skeleton, and can be sampled. */
export class Action {
  /** By joint. */
  readonly tracks: readonly (Float32Array | undefined)[];
  readonly isAdditive: readonly boolean[];
  readonly pelvis: Float32Array;
  readonly travel: Float32Array;
  /** Whether it ends as it starts, so that a loop needs no blend. */
  readonly isSeamless: boolean;

  constructor(
    name: string,
    readonly clip: ActionClip,
    { hierarchy: { names } }: ControllerSkeleton,
  ) {
    const fault = (what: string): InputError => new InputError("bad-action", `The action "${name}" ${what}.`);
    if (typeof clip?.rotations !== "object" || ArrayBuffer.isView(clip.rotations))
      throw fault("is no clip on the controller's skeleton. Make one from a Motion with toActions");
    if (!(clip.seconds > 0 && Number.isFinite(clip.seconds))) throw fault(`cannot last ${clip.seconds} seconds`);
    const read = (values: readonly number[], width: number, what: string): Float32Array => {
      const list = Float32Array.from(values);
      if (list.length > 0 && list.length % width === 0 && allFinite(list)) return list;
      throw fault(`needs ${width} finite numbers for each frame of ${what}`);
    };
    const { rotations, pelvis = [0, 0, 0], travel = [0, 0, 0], additive = [] } = clip;
    for (const joint of [...Object.keys(rotations), ...additive])
      if (!names.includes(joint)) throw unknownNameError("joint", joint, names, `The action "${name}"`);
    this.tracks = names.map((joint) =>
      Object.hasOwn(rotations, joint) ? read(rotations[joint], 4, joint) : undefined,
    );
    this.isAdditive = names.map((joint) => additive.includes(joint));
    this.pelvis = read(pelvis, 3, "the pelvis");
    this.travel = read(travel, 3, "its travel");
    this.isSeamless = this.tracks.every(
      (track) => !track || Math.abs(quat.dot(quatAt(track, 0), quatAt(track, track.length / 4 - 1))) > 0.9998,
    );
  }

  /** Writes a track's value at a time. Rotations, which are 4 wide, come out normalised. */
  sample(out: number[], track: Float32Array, width: 3 | 4, time: number): void {
    const last = track.length / width - 1;
    const frame = Math.min(time / this.clip.seconds, 1) * last;
    const from = width * Math.floor(frame);
    const to = width * Math.ceil(frame);
    const share = frame % 1;
    let dot = 0;
    if (width === 4) for (let k = 0; k < 4; k++) dot += track[from + k] * track[to + k];
    for (let k = 0; k < width; k++) out[k] = (1 - share) * track[from + k] + (dot < 0 ? -share : share) * track[to + k];
    if (width === 3) return;
    if (quat.squaredLength(out) > 0) quat.normalize(out, out);
    else quat.identity(out);
  }
}

const [turn, other] = [q4(), q4()];

/** Writes a pose's rotations as a clip has them. */
export function toTurns(out: Float32Array, { rotations }: Pose, { hierarchy, rest }: ControllerSkeleton): Float32Array {
  const { parents } = hierarchy;
  for (let joint = 0; joint < parents.length; joint++) {
    quat.conjugate(other, quatAt(rest.rotations, joint, other));
    setQuatAt(out, joint, quat.multiply(turn, quatAt(rotations, joint, turn), other));
  }
  for (let joint = parents.length - 1; joint > 0; joint--) {
    quat.conjugate(other, quatAt(out, parents[joint], other));
    setQuatAt(out, joint, quat.multiply(turn, other, quatAt(out, joint, turn)));
  }
  return out;
}

/** The reverse of {@link toTurns}. The turns of the `detached` joints count from the root, not from their parents. */
export function fromTurns(
  { rotations }: Pose,
  turns: Float32Array,
  { hierarchy: { parents }, rest }: ControllerSkeleton,
  detached: readonly number[],
): void {
  for (let joint = 0; joint < parents.length; joint++) {
    quatAt(turns, joint, turn);
    if (joint > 0 && !detached.includes(joint)) quat.multiply(turn, quatAt(rotations, parents[joint], other), turn);
    setQuatAt(rotations, joint, turn);
  }
  for (let joint = 0; joint < parents.length; joint++) {
    quat.multiply(turn, quatAt(rotations, joint, turn), quatAt(rest.rotations, joint, other));
    setQuatAt(rotations, joint, quat.normalize(turn, turn));
  }
}
