import type { FeatureLayout } from "@ai4anim/ai";
import { lerp, ratio } from "@ai4anim/math";
import type { OutputFeature } from "../model/layouts.js";

/** One answer of the network, and how long ago it was given. */
export class Prediction {
  /** In seconds. */
  age = 0;

  constructor(
    private readonly values: Float32Array,
    private readonly layout: FeatureLayout<OutputFeature>,
    private readonly times: readonly number[],
  ) {}

  /** A feature at the present age, or `ahead` seconds later, between the two nearest predicted poses. */
  now(feature: OutputFeature, ahead = 0): Float32Array {
    const { times } = this;
    const age = this.age + ahead;
    const poses = this.layout.view(this.values, feature);
    const width = poses.length / times.length;
    const before = Math.max(
      0,
      times.slice(0, -1).findLastIndex((time) => time <= age),
    );
    const weight = ratio(age, times[before], times[before + 1]);
    return poses
      .subarray(before * width, (before + 1) * width)
      .map((value, i) => lerp(value, poses[(before + 1) * width + i], weight));
  }
}
