import { indices, Random, requireCount, requireLength } from "@ai4anim/math";
import type { Network } from "../networks/network.js";
import type { BatchSource } from "../sampler/batch-source.js";
import type { TrainingBatch } from "../trainer.js";

/** A source of batches, such as a sampler, or all the rows at once. */
export type TrainingData = BatchSource<TrainingBatch> | TrainingBatch;

/** A stream of the seed that the trainer and the sampler do not use. */
const SHUFFLE_STREAM = 21;

/** Rows are shuffled for each epoch, and cut into batches. */
export function sourceOf(
  data: TrainingData,
  { inputWidth, outputWidth, sequenceLength = 1 }: Network,
  { batchSize, seed }: { batchSize: number; seed: number },
): BatchSource<TrainingBatch> {
  if ("batch" in data) {
    requireCount("The number of batches per epoch", data.batchesPerEpoch);
    return data;
  }
  const { input, target } = data;
  const targetWidth = outputWidth * sequenceLength;
  const count = inputWidth > 0 ? (input?.length ?? 0) / inputWidth : (target?.length ?? 0) / targetWidth;
  requireCount(`The number of rows of ${inputWidth || targetWidth} features`, count);
  requireCount("The batch size", batchSize);
  if (target) requireLength(`The target for ${count} rows`, target, count * targetWidth);
  const batchesPerEpoch = Math.ceil(count / batchSize);
  let shuffled = { epoch: -1, order: [] as number[] };
  return {
    batchesPerEpoch,
    batch: (index) => {
      const [epoch, start] = [Math.floor(index / batchesPerEpoch), (index % batchesPerEpoch) * batchSize];
      if (shuffled.epoch !== epoch)
        shuffled = { epoch, order: new Random(seed, SHUFFLE_STREAM, epoch).shuffle(indices(count)) };
      const rows = shuffled.order.slice(start, start + batchSize);
      const pick = (values: Float32Array, width: number): Float32Array =>
        new Float32Array(rows.length * width).map((_, i) => values[rows[Math.floor(i / width)] * width + (i % width)]);
      return { input: input && pick(input, inputWidth), target: target && pick(target, targetWidth) };
    },
  };
}

/** The numbers of `count` batches, spread over the first epoch if it has more. */
export function spreadBatches({ batchesPerEpoch }: BatchSource<unknown>, count: number): number[] {
  return indices(count).map((i) => Math.floor(i * Math.max(1, batchesPerEpoch / count)));
}
