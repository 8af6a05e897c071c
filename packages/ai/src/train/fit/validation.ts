import { sum } from "@ai4anim/math";
import type { Losses } from "../../plots/loss-history.js";
import type { BatchSource } from "../sampler/batch-source.js";
import type { Trainer, TrainingBatch } from "../trainer.js";
import { spreadBatches } from "./training-data.js";

/** Enough for a steady figure, and few enough to keep in memory. */
const MOST_BATCHES = 32;

/** Gives a function that measures the losses, always on the same batches with the same noise. */
export async function createValidation(
  trainer: Trainer,
  source: BatchSource<TrainingBatch>,
): Promise<() => Promise<Losses>> {
  const batches: TrainingBatch[] = [];
  for (const index of spreadBatches(source, Math.min(MOST_BATCHES, source.batchesPerEpoch)))
    batches.push(await source.batch(index));
  const sizes = batches.map(({ input, target }) => (target ?? input)?.length ?? 0);
  return async () => {
    const means: Record<string, number> = {};
    for (const [i, batch] of batches.entries()) {
      for (const [name, loss] of Object.entries(await trainer.evaluate(batch, i)))
        means[name] = (means[name] ?? 0) + (loss * sizes[i]) / sum(sizes);
    }
    return means;
  };
}
