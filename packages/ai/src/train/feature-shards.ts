import { join } from "node:path";
import { writeNpy } from "@ai4anim/animation";
import { writeWhole } from "@ai4anim/animation/node";
import type { FeatureLayout } from "@ai4anim/math";
import { requireCount, requireLength } from "@ai4anim/math";
import { RunningStatistics } from "../running-statistics.js";
import { type BatchSource, batchesOf } from "./sampler/batch-source.js";

const SIDES = ["input", "target"] as const;
type Side = (typeof SIDES)[number];

/** The layouts of the rows that {@link writeFeatureShards} writes, and where they go. */
export interface ShardOptions extends Readonly<Record<Side, FeatureLayout>> {
  /** The folder. */
  out: string;
  /** Starts the name of each file. */
  name: string;
  /** Batches to take from the source. */
  batches: number;
  /** Default: as many as make about 64 MB. A shard of over 1 GB is refused. */
  shardRows?: number;
  signal?: AbortSignal;
  onProgress?(batches: number): void;
}

/** Two float32 `.npy` files of shape (rows, width), by name. */
export type Shard = Readonly<Record<Side, string>> & { readonly rows: number };

const SHARD_BYTES = 64e6;
/** A shard is put together in memory, where it takes three times this. */
const MOST_SHARD_BYTES = 1e9;

/** Writes a source's rows for another training stack. Only one shard is in memory at a time. */
export async function writeFeatureShards(
  source: BatchSource<Readonly<Record<string, Float32Array>>>,
  options: ShardOptions,
): Promise<{ shards: Shard[]; statistics: Record<Side, RunningStatistics> }> {
  const { input, target, out, name } = options;
  const { shardRows = Math.ceil(SHARD_BYTES / (4 * (input.width + target.width))) } = options;
  requireCount("The number of rows in a shard", shardRows);
  const statistics = { input: new RunningStatistics(input.width), target: new RunningStatistics(target.width) };
  const shards: Shard[] = [];
  const pending: Record<Side, Float32Array>[] = [];

  const flush = async (): Promise<void> => {
    const rows = pending.splice(0);
    const stem = `${name}-${`${shards.length}`.padStart(5, "0")}`;
    const shard = { input: `${stem}.input.npy`, target: `${stem}.target.npy`, rows: rows.length };
    for (const side of SIDES) {
      const { width } = options[side];
      const data = new Float32Array(rows.length * width);
      for (const [i, row] of rows.entries()) data.set(row[side], i * width);
      if (width > 0) statistics[side].update(data);
      await writeWhole(join(out, shard[side]), writeNpy({ shape: [rows.length, width], data }));
    }
    shards.push(shard);
  };

  let done = 0;
  for await (const batch of batchesOf(source, 0, options.batches)) {
    options.signal?.throwIfAborted();
    const [inputs, targets] = SIDES.map((side) => batch[side] ?? new Float32Array());
    const rows = (inputs.length + targets.length) / (input.width + target.width);
    requireCount("The number of rows in a batch", rows);
    requireLength("A batch's input", inputs, rows * input.width);
    const mostRows = Math.floor(MOST_SHARD_BYTES / (4 * (input.width + target.width)));
    if (rows * options.batches > mostRows) requireCount("The number of rows in a shard", shardRows, 1, mostRows);
    for (let row = 0; row < rows; row++) {
      const cut = (values: Float32Array, width: number): Float32Array => values.slice(row * width, (row + 1) * width);
      if (pending.push({ input: cut(inputs, input.width), target: cut(targets, target.width) }) === shardRows)
        await flush();
    }
    options.onProgress?.(++done);
  }
  if (pending.length > 0) await flush();
  return { shards, statistics };
}
