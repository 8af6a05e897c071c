import { indices, lerp, q4, quat } from "@ai4anim/math";
import type { AnimationChannel } from "@gltf-transform/core";
import type { ImportContext } from "../common/context.js";
import { keyBefore } from "../common/frame-rate.js";
import { floatsOf } from "./accessors.js";

export type TransformPath = "translation" | "rotation" | "scale";

/** One animated property of one node. Before its first key and after its last it holds their values. */
export class Channel<Path extends TransformPath | "weights" = TransformPath> {
  readonly times: Float32Array;
  private readonly values: Float32Array;
  private readonly width: number;
  private readonly interpolation: string;

  constructor(
    context: ImportContext,
    source: AnimationChannel,
    readonly node: number,
    readonly path: Path,
  ) {
    const sampler = source.getSampler();
    this.times = floatsOf(sampler?.getInput());
    this.values = floatsOf(sampler?.getOutput());
    const targets = source.getTargetNode()?.getMesh()?.listPrimitives()[0]?.listTargets() ?? [];
    this.width = path === "weights" ? targets.length : path === "rotation" ? 4 : 3;
    this.interpolation = sampler?.getInterpolation() ?? "LINEAR";
    const needed = this.times.length * this.width * (this.interpolation === "CUBICSPLINE" ? 3 : 1);
    if (
      needed === 0 ||
      this.values.length !== needed ||
      !this.times.every((time, i) => Number.isFinite(time) && !(time < this.times[i - 1]))
    ) {
      throw context.error(
        "bad-curve",
        `the ${path} of nodes[${node}] is damaged: its times must rise, and each needs a value.`,
      );
    }
  }

  at(time: number): number[] {
    const { times, width } = this;
    const isCubic = this.interpolation === "CUBICSPLINE";
    // A cubic key holds an incoming tangent, the value and an outgoing tangent.
    const item = (key: number, part = 1): number[] =>
      indices(width).map((i) => this.values[(isCubic ? 3 * key + part : key) * width + i]);
    // The margin keeps a frame that lies on a float32 key from rounding to just before its jump.
    const key = keyBefore(times, time + 1e-6 * Math.max(1, time));
    if (key < 0 || key === times.length - 1 || this.interpolation === "STEP")
      return this.normalized(item(Math.max(key, 0)));
    const span = times[key + 1] - times[key];
    const t = Math.max(0, (time - times[key]) / span);
    const [from, to] = [item(key), item(key + 1)];
    if (isCubic) {
      const [leaving, arriving] = [item(key, 2), item(key + 1, 0)];
      return this.normalized(
        from.map(
          (value, i) =>
            lerp(value, to[i], t * t * (3 - 2 * t)) + span * t * (1 - t) * ((1 - t) * leaving[i] - t * arriving[i]),
        ),
      );
    }
    if (this.path !== "rotation") return from.map((value, i) => lerp(value, to[i], t));
    return this.normalized(quat.slerp(q4(), this.normalized(from), this.normalized(to), t) as number[]);
  }

  private normalized(value: number[]): number[] {
    return this.path === "rotation" ? (quat.normalize(value, value) as number[]) : value;
  }
}
