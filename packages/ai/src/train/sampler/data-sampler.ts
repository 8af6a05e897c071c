import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import type { Motion } from "@ai4anim/animation";
import { requireCount } from "@ai4anim/math";
import { Tinypool } from "tinypool";
import { BatchPlan, type BatchPlanOptions, FEATURE_STREAM } from "./batch-plan.js";
import type { Batch } from "./features.js";
import { type BatchRequest, shareMotion, type WorkerSetup } from "./worker-messages.js";

export interface DataSamplerOptions extends BatchPlanOptions {
  /** The path or URL of a JavaScript module whose default export is a `FeatureFactory`. */
  features: string | URL;
  /** Plain data for the factory. */
  featureOptions?: unknown;
  /** Default: a quarter of the cores, and at least one. */
  workers?: number;
}

/** Batches in the making for each worker. */
const LOOK_AHEAD = 3;

/** Prepares batches ahead in worker threads, and delivers them in order. Call `dispose` to end the workers. */
export class DataSampler<Features extends Batch = Batch> {
  private readonly plan: BatchPlan;
  private readonly pool: Tinypool;
  private readonly workers: number;

  constructor(motions: readonly Motion[], options: DataSamplerOptions) {
    const { features, workers = Math.max(1, Math.floor(availableParallelism() / 4)) } = options;
    requireCount("The number of workers", workers);
    this.plan = new BatchPlan(motions, options);
    this.workers = workers;
    const moduleUrl = `${features}`.startsWith("file:") ? `${features}` : pathToFileURL(`${features}`).href;
    const workerData: WorkerSetup = { motions: motions.map(shareMotion), moduleUrl, options: options.featureOptions };
    const filename = pathToFileURL(createRequire(import.meta.url).resolve("#sampler-worker")).href;
    this.pool = new Tinypool({
      filename,
      workerData,
      minThreads: workers,
      maxThreads: workers,
      concurrentTasksPerWorker: LOOK_AHEAD,
      // Flags of the parent, such as --input-type, can stop a worker from starting.
      execArgv: [],
    });
  }

  get sampleCount(): number {
    return this.plan.sampleCount;
  }

  get batchesPerEpoch(): number {
    return this.plan.batchesPerEpoch;
  }

  /** One batch by its number, which runs on through all epochs. It depends only on that number and the seed. */
  batch(index: number): Promise<Features> {
    const request: BatchRequest = { picks: this.plan.picks(index), seeds: [this.plan.seed, FEATURE_STREAM, index] };
    return this.pool.run(request);
  }

  /** The batches from `start` up to, but without, `end`. */
  async *batches(start: number, end: number): AsyncGenerator<Features> {
    const pending: Promise<Features>[] = [];
    for (let next = start; next < end || pending.length > 0; ) {
      while (next < end && pending.length < LOOK_AHEAD * this.workers) {
        const batch = this.batch(next++);
        // A failure is thrown when its turn comes, or never if the caller stops first.
        batch.catch(() => {});
        pending.push(batch);
      }
      yield await (pending.shift() as Promise<Features>);
    }
  }

  /** Epochs count from 0. */
  epoch(index: number): AsyncGenerator<Features> {
    return this.batches(index * this.batchesPerEpoch, (index + 1) * this.batchesPerEpoch);
  }

  dispose(): Promise<void> {
    return this.pool.destroy();
  }
}
