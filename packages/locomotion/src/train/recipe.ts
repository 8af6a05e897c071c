import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import {
  DataSampler,
  oneCycleSchedule,
  restoreCheckpoint,
  Trainer,
  type TrainingBatch,
  writeCheckpoint,
} from "@ai4anim/ai/train";
import type { Skeleton } from "@ai4anim/animation";
import { sum } from "@ai4anim/math";
import { MODEL_VERSION, type ModelDescription } from "../model/description.js";
import { createLayouts, type LayoutSizes } from "../model/layouts.js";
import { describeNetwork } from "../model/locomotion-model.js";
import type { Body } from "./body.js";
import { Coverage, type TrainingClip } from "./coverage.js";
import type { FeatureOptions } from "./features.js";
import { createNetwork } from "./network.js";

import { FRAMERATE } from "./timing.js";

const PATH_TIMES = [0.2, 0.4, 0.6, 0.8];
/** The first 0.2 s are played. The last pose makes the network commit to where a step is going. */
const POSE_TIMES = [0, 1, 2, 3, 4, 6, 9].map((frame) => frame / FRAMERATE);
const BATCH_SIZE = 128;
/** Batches that the feature statistics are taken from. */
const STATISTICS_BATCHES = 100;
const STEPS_PER_CHECKPOINT = 1000;

export interface TrainingProgress {
  /** Updates done. */
  readonly step: number;
  readonly steps: number;
  /** Of the latest batch. */
  readonly loss: number;
}

export interface RecipeOptions {
  readonly skeleton: Skeleton;
  readonly body: Body;
  readonly clips: readonly TrainingClip[];
  readonly styles: readonly string[];
  readonly credits: readonly string[];
  readonly steps: number;
  readonly seed: number;
  readonly resumeFrom?: { readonly bytes: Uint8Array; readonly fileName: string };
  readonly signal?: AbortSignal;
  onProgress?(progress: TrainingProgress): void;
  onCheckpoint(bytes: Uint8Array): Promise<void>;
}

/** Trains a controller for any body from clean clips on its skeleton. */
export async function runRecipe(
  options: RecipeOptions,
): Promise<{ description: ModelDescription; network: Uint8Array }> {
  const {
    skeleton,
    clips,
    styles,
    steps,
    seed,
    body: { root, legs },
  } = options;

  const sizes: LayoutSizes = {
    jointCount: skeleton.hierarchy.count,
    legs,
    styleCount: styles.length,
    pathTimes: PATH_TIMES,
    poseTimes: POSE_TIMES,
  };
  const layouts = createLayouts(sizes);
  const coverage = new Coverage(clips, options.body);
  const featureOptions: FeatureOptions = {
    body: { root, legs },
    sizes,
    clipStyles: clips.map((clip) => clip.style),
    missingStyles: coverage.missingStyles(styles.length),
  };
  const trainer = new Trainer(createNetwork(layouts, sizes), {
    seed,
    schedule: oneCycleSchedule({ steps, learningRate: 1.5e-3, weightDecay: 1e-5 }),
    threads: Math.min(4, availableParallelism()),
  });
  const sampler = new DataSampler<TrainingBatch>(
    clips.map((clip) => clip.motion),
    {
      features: createRequire(import.meta.url).resolve("#features"),
      featureOptions,
      framerate: FRAMERATE,
      batchSize: BATCH_SIZE,
      endPadding: POSE_TIMES[POSE_TIMES.length - 1],
      mode: "weighted",
      weight: (clip, time) => coverage.weight(clip, time),
      seed,
      workers: 1,
    },
  );
  try {
    const loss = await fit(trainer, sampler, options);
    const network = trainer.model.toOnnx();
    const {
      hierarchy: { names, parents },
      rest,
    } = skeleton;
    const description: ModelDescription = {
      version: MODEL_VERSION,
      styles,
      credits: options.credits,
      training: {
        network: "codebook matching",
        steps,
        batchSize: BATCH_SIZE,
        seed,
        loss,
        clips: clips.length,
        seconds: Math.round(sum(clips.map((clip) => clip.motion.duration))),
      },
      skeleton: { names, parents, positions: rounded(rest.positions), rotations: rounded(rest.rotations) },
      legs,
      features: {
        pathTimes: PATH_TIMES,
        poseTimes: POSE_TIMES,
        input: layouts.input.fields,
        output: layouts.output.fields,
      },
      topSpeeds: rounded(coverage.topSpeeds()),
      stance: rounded(coverage.stance()),
      network: describeNetwork(network),
    };
    return { description, network };
  } finally {
    await Promise.all([sampler.dispose(), trainer.dispose()]);
  }
}

/** Returns the last batch's loss. */
async function fit(trainer: Trainer, sampler: DataSampler<TrainingBatch>, options: RecipeOptions): Promise<number> {
  const { steps, resumeFrom, signal } = options;
  const run = describeRun(options);
  if (resumeFrom) restoreCheckpoint(trainer, resumeFrom.bytes, { run, fileName: resumeFrom.fileName });
  else for await (const batch of sampler.batches(0, STATISTICS_BATCHES)) trainer.observe(batch);
  let loss = Number.NaN;
  for await (const batch of sampler.batches(trainer.steps, steps)) {
    loss = sum(Object.values(await trainer.step(batch)));
    options.onProgress?.({ step: trainer.steps, steps, loss });
    if (trainer.steps === steps) break;
    if (signal?.aborted || trainer.steps % STEPS_PER_CHECKPOINT === 0)
      await options.onCheckpoint(writeCheckpoint(trainer, run));
    signal?.throwIfAborted();
  }
  return loss;
}

/** All that must be the same for a checkpoint to continue a run. */
function describeRun({ clips, styles, steps, seed }: RecipeOptions): string {
  const hash = createHash("sha256");
  for (const { motion, style, weight } of clips)
    hash.update(motion.positions).update(motion.rotations).update(`${styles[style]} ${weight}`);
  return `${steps} steps, seed ${seed}, clips ${hash.digest("hex").slice(0, 12)}`;
}

function rounded(values: ArrayLike<number>): number[] {
  return Array.from(values, (value) => Number(value.toFixed(5)));
}
