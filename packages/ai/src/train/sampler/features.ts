import type { Motion } from "@ai4anim/animation";
import type { Random } from "@ai4anim/math";

/** The samples of one batch: item i is clip `clips[i]` at `times[i]` seconds. */
export interface Picks {
  readonly clips: Int32Array;
  readonly times: Float64Array;
}

/** Rows of features, by the name of their block. */
export type Batch = Readonly<Record<string, Float32Array>>;

/**
 * The default export of a feature module. Each worker calls it once, to attach modules or build tables, and then calls
 * the result for each batch. Draw only from `random`, and batches will not depend on the number of workers.
 */
export type FeatureFactory<Options = undefined, Features extends Batch = Batch> = (
  motions: Motion[],
  options: Options,
  /** Where each clip stands in the whole dataset. A streaming sampler gives a few clips at a time. */
  clipNumbers: readonly number[],
) => (picks: Picks, random: Random) => Features;
