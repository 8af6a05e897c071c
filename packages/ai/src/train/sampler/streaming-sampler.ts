import type { Dataset, Motion } from "@ai4anim/animation";
import { InputError, Random, requirePositive, sum } from "@ai4anim/math";
import { batchesPerEpochOf, noSamplesError, WINDOW_STREAM } from "./batch-plan.js";
import type { BatchSource } from "./batch-source.js";
import { ClipArena } from "./clip-arena.js";
import { DataSampler, type DataSamplerOptions } from "./data-sampler.js";
import type { Batch } from "./features.js";
import { inOrder } from "./in-order.js";

/** Settings for {@link StreamingSampler.open}. */
export interface StreamingSamplerOptions<Features extends Batch = Batch> extends DataSamplerOptions<Features> {
  /** The most that the loaded clips may take, at 28 bytes per joint and frame. Default 512 MB. */
  cacheBytes?: number;
}

/** Node reads and unpacks files on a pool of four threads. */
const LOADING_AT_ONCE = 4;

/** Clips that are in memory together. */
interface ClipWindow {
  readonly clips: readonly number[];
  readonly bytes: number;
  readonly batches: number;
  readonly seed: number;
}

interface ClipSize {
  readonly clip: number;
  readonly bytes: number;
  readonly samples: number;
  readonly weight: number;
}

/**
 * Batches from a dataset of any size. Its clips are dealt at random into windows that fit the cache; each epoch visits
 * the windows in a new order, and loads each clip once. Ask for one batch at a time.
 */
export class StreamingSampler<Features extends Batch = Batch> implements BatchSource<Features> {
  readonly batchesPerEpoch: number;
  private loaded: { window: ClipWindow; sampler: DataSampler<Features> } | undefined;
  private arena: ClipArena | undefined;

  private constructor(
    private readonly dataset: Dataset,
    private readonly options: StreamingSamplerOptions<Features>,
    private readonly windows: readonly ClipWindow[],
    readonly sampleCount: number,
  ) {
    this.batchesPerEpoch = sum(windows.map(({ batches }) => batches));
  }

  /** Reads every clip once, to learn its length, so a bad file is found before training. */
  static async open<Features extends Batch = Batch>(
    dataset: Dataset,
    options: StreamingSamplerOptions<Features>,
  ): Promise<StreamingSampler<Features>> {
    const { cacheBytes = 512e6, seed = 1, mode } = options;
    requirePositive("The size of the cache", cacheBytes);
    const sizes: ClipSize[] = [];
    const measureClip = async (clip: number): Promise<ClipSize> => measure(await dataset.load(clip), clip, options);
    for await (const size of inOrder(0, dataset.length, LOADING_AT_ONCE, measureClip)) {
      if (size.bytes > cacheBytes) {
        const cause = `takes ${size.bytes} bytes, and the cache holds ${cacheBytes}`;
        throw new InputError(
          "bad-argument",
          `The clip "${dataset.entries[size.clip].name}" ${cause}. Raise cacheBytes.`,
        );
      }
      if (size.weight > 0) sizes.push(size);
    }
    if (sizes.length === 0) throw noSamplesError();

    const random = new Random(seed, WINDOW_STREAM);
    const total = (list: ClipSize[], key: keyof ClipSize): number => sum(list.map((size) => size[key]));
    const [samples, weight] = [total(sizes, "samples"), total(sizes, "weight")];
    const windows = deal(random.shuffle(sizes), cacheBytes).map((group): ClipWindow => {
      const counts = group.map((size) => size.samples);
      // Weighted draws must favour heavy windows too.
      const share = mode === "weighted" ? [(samples * total(group, "weight")) / weight] : counts;
      return {
        clips: group.map(({ clip }) => clip).sort((a, b) => a - b),
        bytes: total(group, "bytes"),
        batches: batchesPerEpochOf(share, options),
        seed: random.integer(2 ** 32),
      };
    });
    return new StreamingSampler(dataset, options, windows, samples);
  }

  async batch(index: number): Promise<Features> {
    const { window, first } = this.locate(index);
    return (await this.samplerOf(window)).batch(first);
  }

  async *batches(start: number, end: number): AsyncGenerator<Features> {
    for (let next = start; next < end; ) {
      const { window, first, left } = this.locate(next);
      const count = Math.min(left, end - next);
      yield* (await this.samplerOf(window)).batches(first, first + count);
      next += count;
    }
  }

  async dispose(): Promise<void> {
    await this.unload();
    this.arena = undefined;
  }

  private async unload(): Promise<void> {
    await this.loaded?.sampler.dispose();
    this.loaded = undefined;
  }

  /** A batch's window, its number there, and how many are left of that visit. */
  private locate(index: number): { window: ClipWindow; first: number; left: number } {
    const epoch = Math.floor(index / this.batchesPerEpoch);
    const order = new Random(this.options.seed ?? 1, WINDOW_STREAM, epoch).shuffle([...this.windows]);
    let [position, visit] = [index % this.batchesPerEpoch, 0];
    while (position >= order[visit].batches) position -= order[visit++].batches;
    const window = order[visit];
    return { window, first: epoch * window.batches + position, left: window.batches - position };
  }

  private async samplerOf(window: ClipWindow): Promise<DataSampler<Features>> {
    if (this.loaded?.window === window) return this.loaded.sampler;
    await this.unload();
    // A function runs on this thread, and gets the clips as they are, with their modules.
    if (typeof this.options.features !== "function")
      this.arena ??= new ClipArena(this.windows.reduce((most, { bytes }) => Math.max(most, bytes), 0));
    this.arena?.clear();
    const motions: Motion[] = [];
    const { clips } = window;
    for await (const motion of inOrder(0, clips.length, LOADING_AT_ONCE, (i) => this.dataset.load(clips[i])))
      motions.push(this.arena?.add(motion) ?? motion);
    const sampler = new DataSampler(motions, { ...this.options, seed: window.seed }, window.clips);
    this.loaded = { window, sampler };
    return sampler;
  }
}

function measure(motion: Motion, clip: number, options: Omit<DataSamplerOptions, "features">): ClipSize {
  const { framerate, startPadding, endPadding, mode, weight } = options;
  const times = motion.trainingTimes(framerate, startPadding, endPadding);
  return {
    clip,
    bytes: motion.positions.byteLength + motion.rotations.byteLength,
    samples: times.length,
    weight: mode === "weighted" && weight ? sum(times.map((time) => Math.max(0, weight(clip, time)))) : times.length,
  };
}

/** Into groups of about equal size, so that the last is not a few clips on their own. */
function deal(sizes: ClipSize[], cacheBytes: number): ClipSize[][] {
  const bytes = sum(sizes.map((size) => size.bytes));
  const even = bytes / Math.ceil(bytes / cacheBytes);
  const groups: ClipSize[][] = [[]];
  let filled = 0;
  for (const size of sizes) {
    if (filled >= even || filled + size.bytes > cacheBytes) {
      groups.push([]);
      filled = 0;
    }
    groups[groups.length - 1].push(size);
    filled += size.bytes;
  }
  return groups;
}
