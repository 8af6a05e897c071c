import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import type { Motion } from "@ai4anim/animation";
import { InputError, Random, requireCount } from "@ai4anim/math";
import { Tinypool } from "tinypool";
import type { Batch, FeatureFactory } from "./features.js";
import { type BatchRequest, shareMotion, type WorkerSetup } from "./worker-messages.js";

export interface FeatureSource<Features extends Batch = Batch> {
  /** A function, which runs on this thread; or the path or URL of a module that exports one by default, for workers. */
  features: FeatureFactory<never, Features> | string | URL;
  /** Plain data for the factory. */
  featureOptions?: unknown;
  /** For a module. Default: a quarter of the cores, and at least one. At most 256. */
  workers?: number;
}

/** Turns picked samples into features. */
export interface BatchMaker<Features> {
  /** How many batches are worth asking for at once. */
  readonly capacity: number;
  make(request: BatchRequest): Promise<Features>;
  dispose(): Promise<void>;
}

/** Batches in the making for each worker. */
const LOOK_AHEAD = 3;
/** All start at once, and each has a heap of its own. */
const MOST_WORKERS = 256;

export function createBatchMaker<Features extends Batch>(
  motions: readonly Motion[],
  clipNumbers: readonly number[],
  source: FeatureSource<Features>,
): BatchMaker<Features> {
  const { features, featureOptions: options, workers = Math.max(1, Math.floor(availableParallelism() / 4)) } = source;
  if (typeof features === "function") {
    const describe = features([...motions], options as never, clipNumbers);
    return {
      capacity: 1,
      make: async ({ picks, seeds }) => describe(picks, new Random(...seeds)),
      dispose: async () => {},
    };
  }
  requireCount("The number of workers", workers, 1, MOST_WORKERS);
  const moduleUrl = `${features}`.startsWith("file:") ? `${features}` : pathToFileURL(`${features}`).href;
  const workerData: WorkerSetup = { motions: motions.map(shareMotion), clipNumbers, moduleUrl, options };
  // Named per task: a pool that cannot load a file of its own ends the whole process.
  const filename = pathToFileURL(createRequire(import.meta.url).resolve("#sampler-worker")).href;
  const pool = new Tinypool({
    workerData,
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: LOOK_AHEAD,
    // Flags of the parent, such as --input-type, can stop a worker from starting.
    execArgv: [],
  });
  return {
    capacity: LOOK_AHEAD * workers,
    make: async (request) => {
      const answer: { batch: Features } | { code: string; message: string } = await pool.run(request, { filename });
      if ("batch" in answer) return answer.batch;
      throw new InputError(answer.code, answer.message);
    },
    dispose: () => pool.destroy(),
  };
}
