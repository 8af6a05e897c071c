import type { Hierarchy } from "@ai4anim/animation";
import { lerp, type Random } from "@ai4anim/math";
import type { Body } from "./body.js";
import type { ClipTable } from "./clip-table.js";

export interface InputPose {
  readonly positions: Float32Array;
  readonly velocities: Float32Array;
}

/** Random frames that the best match is chosen from. */
const CANDIDATES = 48;
/** Seconds that turn a difference of velocities into one of positions. */
const VELOCITY_WEIGHT = 0.15;
/** Legs take only this much of the other pose, or feet would learn to jump. */
const LEG_SHARE = 0.4;

/**
 * Gives an input the carriage of another clip, at the same point of the stride. Capture never changes style within a
 * clip, so without this the network reads the style from the pose, and a character stays in the one that it started in.
 */
export class PoseSwap {
  /** The coordinates of the ankles in a pose. */
  private readonly compared: number[];
  private readonly shares: number[];

  /** `tablesByStyle` lists each style's clips, with their mirror images. */
  constructor(
    private readonly tablesByStyle: readonly (readonly ClipTable[])[],
    { legs }: Body,
    hierarchy: Hierarchy,
  ) {
    const isLeg = (joint: number): boolean =>
      legs.some(({ hip }) => joint === hip || hierarchy.ancestorsOf(joint).includes(hip));
    this.compared = legs.flatMap(({ ankle }) => [3 * ankle, 3 * ankle + 1, 3 * ankle + 2]);
    this.shares = hierarchy.names.map((_, joint) => (hierarchy.isRoot(joint) || isLeg(joint) ? LEG_SHARE : 1));
  }

  /** Changes `pose` in place. */
  apply(pose: InputPose, random: Random): void {
    const tables = this.tablesByStyle[random.integer(this.tablesByStyle.length)];
    let best = { distance: Number.POSITIVE_INFINITY, pose };
    for (let i = 0; i < CANDIDATES; i++) {
      const other = tables[random.integer(tables.length)].poseAt(random.uniform());
      let distance = 0;
      for (const k of this.compared)
        distance +=
          (other.positions[k] - pose.positions[k]) ** 2 +
          (VELOCITY_WEIGHT * (other.velocities[k] - pose.velocities[k])) ** 2;
      if (distance < best.distance) best = { distance, pose: other };
    }
    // A poor match means that the other style has no such moment.
    const trust = 1 / (1 + (best.distance / 0.25) ** 2);
    for (const name of ["positions", "velocities"] as const) {
      pose[name].set(
        pose[name].map((value, k) => lerp(value, best.pose[name][k], trust * this.shares[Math.floor(k / 3)])),
      );
    }
  }
}
