import type { Motion } from "@ai4anim/animation";
import { InputError, indices, Random, requireCount, requirePositive, sum, unknownNameError } from "@ai4anim/math";
import type { Picks } from "./features.js";

const MODES = ["across", "within", "weighted", "motions"] as const;

export interface BatchPlanOptions {
  /** Training times per second of a clip. */
  framerate: number;
  batchSize: number;
  /**
   * - "across" (the default): all samples are shuffled for each epoch and cut into batches; the last may be short.
   * - "within": each batch comes from one clip, drawn in proportion to its length.
   * - "weighted": each sample is drawn by itself, in proportion to `weight`.
   * - "motions": one batch per clip, with all its times in order.
   */
  mode?: (typeof MODES)[number];
  weight?: (clip: number, time: number) => number;
  /** Seconds left out at each clip's start and end. Default 0. */
  startPadding?: number;
  endPadding?: number;
  /** The share of all samples that makes an epoch. Default 1. */
  coverage?: number;
  /** Default 1. */
  seed?: number;
}

/** Streams of the seed; the trainer uses lower numbers. */
export const [PICK_STREAM, FEATURE_STREAM, WINDOW_STREAM] = [11, 12, 13];

export function noSamplesError(): InputError {
  const cause = "there are no clips, they are shorter than their padding, or they have no weight";
  return new InputError("no-samples", `There is nothing to sample: ${cause}.`);
}

function epochSizeOf(samples: number, { mode = "across", coverage = 1 }: BatchPlanOptions): number {
  requirePositive("The coverage", coverage);
  return Math.max(1, Math.floor((mode === "across" ? Math.min(1, coverage) : coverage) * samples));
}

/** `counts` has the number of samples in each clip. */
export function batchesPerEpochOf(counts: readonly number[], options: BatchPlanOptions): number {
  const { batchSize, mode = "across" } = options;
  requireCount("The batch size", batchSize);
  if (!MODES.includes(mode)) throw unknownNameError("mode", mode, MODES);
  if (mode === "motions") return counts.filter((count) => count > 0).length;
  return Math.max(1, (mode === "across" ? Math.ceil : Math.floor)(epochSizeOf(sum(counts), options) / batchSize));
}

/** Which samples make up each batch. Any batch can be asked for at any time, with the same answer. */
export class BatchPlan {
  readonly sampleCount: number;
  readonly batchesPerEpoch: number;
  readonly seed: number;
  private readonly clips: number[];
  private readonly times: number[];
  /** The samples of each clip. */
  private readonly samplesByClip: number[][];
  private readonly cumulativeWeights: number[];
  private readonly epochSize: number;
  private shuffled = { epoch: -1, order: [] as number[] };

  constructor(
    motions: readonly Motion[],
    private readonly options: BatchPlanOptions,
  ) {
    const { weight = () => 1 } = options;
    const timesByClip = motions.map((motion) =>
      motion.trainingTimes(options.framerate, options.startPadding, options.endPadding),
    );
    this.seed = options.seed ?? 1;
    this.times = timesByClip.flat();
    this.clips = timesByClip.flatMap((times, clip) => times.map(() => clip));
    this.sampleCount = this.times.length;
    let next = 0;
    this.samplesByClip = timesByClip.map((times) => times.map(() => next++));
    let total = 0;
    this.cumulativeWeights = this.times.map((time, i) => (total += Math.max(0, weight(this.clips[i], time))));
    if (!(total > 0 && Number.isFinite(total))) throw noSamplesError();
    this.epochSize = epochSizeOf(this.sampleCount, options);
    this.batchesPerEpoch = batchesPerEpochOf(
      timesByClip.map((times) => times.length),
      options,
    );
  }

  /** Batches are numbered on through all epochs. */
  picks(batch: number): Picks {
    const samples = this.samples(batch);
    return {
      clips: Int32Array.from(samples, (i) => this.clips[i]),
      times: Float64Array.from(samples, (i) => this.times[i]),
    };
  }

  private samples(batch: number): number[] {
    const { batchSize, mode = "across" } = this.options;
    const [epoch, position] = [Math.floor(batch / this.batchesPerEpoch), batch % this.batchesPerEpoch];
    const random = new Random(this.seed, PICK_STREAM, mode === "across" ? epoch : batch);
    if (mode === "motions") return this.samplesByClip.filter((samples) => samples.length > 0)[position];
    if (mode === "weighted") return indices(batchSize).map(() => this.drawWeighted(random));
    if (mode === "within") {
      const samples = this.samplesByClip[this.clips[random.integer(this.sampleCount)]];
      return indices(batchSize).map(() => samples[random.integer(samples.length)]);
    }
    if (this.shuffled.epoch !== epoch)
      this.shuffled = { epoch, order: random.shuffle(indices(this.sampleCount)).slice(0, this.epochSize) };
    return this.shuffled.order.slice(position * batchSize, (position + 1) * batchSize);
  }

  private drawWeighted(random: Random): number {
    const drawn = random.uniform(0, this.cumulativeWeights[this.sampleCount - 1]);
    let [low, high] = [0, this.sampleCount - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.cumulativeWeights[middle] > drawn) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
