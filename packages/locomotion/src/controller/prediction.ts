import { FeatureLayout } from "@ai4anim/ai";
import { lerp, ratio } from "@ai4anim/math";
import type { OutputFeature } from "../model/layouts.js";

/** The network's output features for one moment. */
export type PredictedFrame = Readonly<Record<OutputFeature, Float32Array>>;

/** The last two answers of the network, each of which holds poses for several moments ahead. */
export class Predictions {
  /** What was last worked out, as views of `values`. */
  private readonly frame: PredictedFrame;
  private readonly values: Float32Array;
  /** For each feature, its width in one pose. The poses of a feature lie one after another in an answer. */
  private readonly widths: Int32Array;
  private newest: Float32Array | undefined;
  private previous: Float32Array | undefined;
  /** In seconds. */
  private newestAge = 0;
  private previousAge = 0;

  constructor(
    layout: FeatureLayout<OutputFeature>,
    private readonly times: readonly number[],
  ) {
    const onePose = new FeatureLayout(layout.fields.map(({ name, shape }) => ({ name, shape: shape.slice(1) })));
    this.values = new Float32Array(onePose.width);
    this.frame = onePose.unpack(this.values);
    this.widths = Int32Array.from(layout.fields, ({ name }) => this.frame[name].length);
  }

  get isEmpty(): boolean {
    return this.newest === undefined;
  }

  add(answer: Float32Array): void {
    this.previous = this.newest ?? answer;
    this.previousAge = this.newestAge;
    this.newest = answer;
    this.newestAge = 0;
  }

  /** Lets `dt` seconds pass, and gives the present, `fade` of the way from the older answer to the newer. The next call overwrites it. */
  advance(dt: number, fade: number): PredictedFrame {
    this.newestAge += dt;
    this.previousAge += dt;
    return this.blend(0, fade);
  }

  /** The newer answer for some seconds from now. The next call overwrites it. */
  ahead(seconds: number): PredictedFrame {
    return this.blend(seconds, 1);
  }

  private blend(ahead: number, fade: number): PredictedFrame {
    const { values, widths, times, newest, previous } = this;
    if (!newest || !previous) return this.frame;
    const newPose = this.poseBefore(this.newestAge + ahead);
    const oldPose = this.poseBefore(this.previousAge + ahead);
    const newWeight = ratio(this.newestAge + ahead, times[newPose], times[newPose + 1]);
    const oldWeight = ratio(this.previousAge + ahead, times[oldPose], times[oldPose + 1]);
    for (let feature = 0, start = 0; feature < widths.length; start += widths[feature++]) {
      const width = widths[feature];
      const fresh = start * times.length + newPose * width;
      const old = start * times.length + oldPose * width;
      for (let i = 0; i < width; i++) {
        values[start + i] = lerp(
          Math.fround(lerp(previous[old + i], previous[old + width + i], oldWeight)),
          Math.fround(lerp(newest[fresh + i], newest[fresh + width + i], newWeight)),
          fade,
        );
      }
    }
    return this.frame;
  }

  /** The first of the two predicted poses that are nearest to an age. */
  private poseBefore(age: number): number {
    let pose = 0;
    while (pose < this.times.length - 2 && this.times[pose + 1] <= age) pose++;
    return pose;
  }
}
