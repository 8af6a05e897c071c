import type { Motion } from "@ai4anim/animation";
import { indices } from "@ai4anim/math";
import { type BatchMaker, createBatchMaker, type FeatureSource } from "./batch-maker.js";
import { BatchPlan, type BatchPlanOptions, FEATURE_STREAM } from "./batch-plan.js";
import type { BatchSource } from "./batch-source.js";
import type { Batch } from "./features.js";
import { inOrder } from "./in-order.js";

/** Which samples a {@link DataSampler} picks, and how they become features. */
export interface DataSamplerOptions<Features extends Batch = Batch> extends BatchPlanOptions, FeatureSource<Features> {}

/** Batches from clips in memory. Workers prepare them ahead, and they arrive in order. `dispose` ends the workers. */
export class DataSampler<Features extends Batch = Batch> implements BatchSource<Features> {
  private readonly plan: BatchPlan;
  private readonly maker: BatchMaker<Features>;

  /** `clipNumbers` says where these clips stand in a larger dataset. */
  constructor(
    motions: readonly Motion[],
    options: DataSamplerOptions<Features>,
    clipNumbers: readonly number[] = indices(motions.length),
  ) {
    const { weight } = options;
    this.plan = new BatchPlan(motions, {
      ...options,
      weight: weight && ((clip, time) => weight(clipNumbers[clip], time)),
    });
    this.maker = createBatchMaker(motions, clipNumbers, options);
  }

  get sampleCount(): number {
    return this.plan.sampleCount;
  }

  get batchesPerEpoch(): number {
    return this.plan.batchesPerEpoch;
  }

  /** One batch by its number, which runs on through all epochs. It depends only on that number and the seed. */
  batch(index: number): Promise<Features> {
    return this.maker.make({ picks: this.plan.picks(index), seeds: [this.plan.seed, FEATURE_STREAM, index] });
  }

  /** The batches from `start` up to, but without, `end`. */
  batches(start: number, end: number): AsyncGenerator<Features> {
    return inOrder(start, end, this.maker.capacity, (index) => this.batch(index));
  }

  /** Epochs count from 0. */
  epoch(index: number): AsyncGenerator<Features> {
    return this.batches(index * this.batchesPerEpoch, (index + 1) * this.batchesPerEpoch);
  }

  dispose(): Promise<void> {
    return this.maker.dispose();
  }
}
