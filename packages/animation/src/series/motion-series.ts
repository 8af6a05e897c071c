import { InputError, indices, type Pose, type ReadonlyVec3, requireLength, unknownNameError } from "@ai4anim/math";
import { TimeSeries } from "../time-series.js";
import { clampDistance } from "./clamp-distance.js";

/** Transforms and velocities of named joints over a time series: [sample][joint]. */
export class MotionSeries implements Pose {
  readonly positions: Float32Array;
  readonly rotations: Float32Array;

  constructor(
    readonly timeSeries: TimeSeries,
    readonly names: readonly string[],
    pose: Pose,
    readonly velocities: Float32Array,
  ) {
    requireLength("The positions of a motion series", pose.positions, 3 * timeSeries.count * names.length);
    this.positions = pose.positions;
    this.rotations = pose.rotations;
  }

  /** A copy of some joints, from sample `start` up to but without `end`. */
  slice(options: { joints?: readonly string[]; start?: number; end?: number }): MotionSeries {
    const { joints = this.names, start = 0, end = this.timeSeries.count } = options;
    const { offsets } = this.timeSeries;
    if (offsets[start] === undefined || offsets[end - 1] === undefined || end <= start) {
      throw new InputError("bad-range", `Samples ${start} to ${end} lie outside a series of ${offsets.length}.`);
    }
    const columns = joints.map((name) => {
      if (!this.names.includes(name)) throw unknownNameError("bone", name, this.names);
      return this.names.indexOf(name);
    });
    const items = indices(end - start).flatMap((i) =>
      columns.map((column) => (start + i) * this.names.length + column),
    );
    const pick = (values: Float32Array, width: number): Float32Array =>
      Float32Array.from(items.flatMap((item) => [...values.subarray(item * width, (item + 1) * width)]));
    const pose = { positions: pick(this.positions, 3), rotations: pick(this.rotations, 4) };
    return new MotionSeries(
      new TimeSeries(offsets[start], offsets[end - 1], end - start),
      joints,
      pose,
      pick(this.velocities, 3),
    );
  }

  clampDistance(pivot: ReadonlyVec3, radius: number): void {
    clampDistance(this.positions, pivot, radius);
  }
}
