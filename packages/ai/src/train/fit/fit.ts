import { setImmediate } from "node:timers/promises";
import { lockFolder } from "@ai4anim/animation/node";
import { InputError, requireCount } from "@ai4anim/math";
import { type Losses, LossHistory } from "../../plots/loss-history.js";
import type { Model } from "../model.js";
import type { Network } from "../networks/network.js";
import { oneCycleSchedule } from "../optimize/schedules.js";
import { batchesOf } from "../sampler/batch-source.js";
import { Trainer, type TrainerOptions, type TrainingBatch } from "../trainer.js";
import { digestOf } from "./checkpoint.js";
import { deferringInterruption } from "./interruption.js";
import { RunFolder, type RunResults } from "./run-folder.js";
import { sourceOf, spreadBatches, type TrainingData } from "./training-data.js";
import { createValidation } from "./validation.js";

/** How long {@link fit} trains, and what it measures and saves. */
export interface FitOptions<Settings = never> extends TrainerOptions {
  steps: number;
  /** The peak of the default schedule, which is one cycle. Default 1e-3. */
  learningRate?: number;
  /** For data given as rows. Default 32. */
  batchSize?: number;
  /** How many batches the normalisation is taken from. Default: an epoch, from 16 up to 200. */
  statisticsBatches?: number;
  /** Data that is not trained on. */
  validation?: TrainingData;
  /** Steps between validations. Default: a twentieth of the run. */
  validateEvery?: number;
  /** A folder for `checkpoint.npz`, `loss.csv` and `loss.svg`. With one, Ctrl-C saves before the process ends. */
  out?: string;
  /** Gives the files that go into `out` at the end, together with the curves. Until then, an earlier run's stay. */
  results?(result: FitResult<Settings>): RunResults | Promise<RunResults>;
  /** Gets a line for each file in `out` that is kept under another name. Default: `console.warn`. */
  onWarning?(message: string): void;
  /** Goes on from the checkpoint in `out`, or starts from the beginning if there is none. */
  resume?: boolean;
  /** Seconds between checkpoints. Default 30. */
  checkpointEvery?: number;
  /** What else must be the same for a checkpoint to be resumed, beside the network, steps, seed and first batch. */
  run?: string;
  /**
   * Takes the place of all of that, for a checkpoint whose batches an earlier release drew.
   * @internal
   */
  wholeRun?: string;
  /** Aborting saves a checkpoint, then rejects. Giving one leaves Ctrl-C to you. */
  signal?: AbortSignal;
  /** After each step. Training waits for a promise, so this is the place to pause or to try the model. */
  onProgress?(progress: FitProgress<Settings>): unknown;
}

/** A trained model, and its loss curves. */
export interface FitResult<Settings = never> {
  readonly model: Model<Settings>;
  readonly history: LossHistory;
}

/** A run after one of its steps. The model and the history are live. */
export interface FitProgress<Settings = never> extends FitResult<Settings> {
  /** Updates done. */
  readonly step: number;
  readonly steps: number;
  /** Of the latest batch. */
  readonly losses: Losses;
}

/** Normalises, trains, validates and saves. However often it is stopped and resumed, it ends with the same weights. */
export async function fit<Settings = never>(
  network: Network<Settings>,
  data: TrainingData,
  options: FitOptions<NoInfer<Settings>>,
): Promise<FitResult<Settings>> {
  const { steps, learningRate, out, resume, signal } = options;
  requireCount("The number of steps", steps);
  if (resume && out === undefined) throw new InputError("bad-argument", 'Resuming needs the folder "out".');
  const schedule = options.schedule ?? oneCycleSchedule({ steps, learningRate });
  const trainer = new Trainer(network, { ...options, schedule });
  const run = async (signal?: AbortSignal): Promise<FitResult<Settings>> => {
    const unlock = out === undefined ? undefined : await lockFolder(out);
    return train(trainer, data, { ...options, signal }).finally(unlock);
  };
  try {
    return await (out !== undefined && !signal ? deferringInterruption(run) : run(signal));
  } finally {
    await trainer.dispose();
  }
}

async function train<Settings>(
  trainer: Trainer<Settings>,
  data: TrainingData,
  options: FitOptions<Settings>,
): Promise<FitResult<Settings>> {
  const { steps, seed = 1, batchSize = 32, signal, checkpointEvery = 30 } = options;
  const { validateEvery = Math.ceil(steps / 20) } = options;
  requireCount("The number of steps between validations", validateEvery);
  const { model } = trainer;
  const history = new LossHistory();
  const source = sourceOf(data, model.network, { batchSize, seed });
  const validate =
    options.validation &&
    (await createValidation(trainer, sourceOf(options.validation, model.network, { batchSize, seed })));

  let folder: RunFolder | undefined;
  if (options.out !== undefined) {
    const parts = [`${steps} steps`, `seed ${seed}`, options.run, describeBatch(await source.batch(0))];
    folder = new RunFolder(
      options.out,
      trainer,
      { history, run: options.wholeRun ?? parts.filter(Boolean).join(", ") },
      options.onWarning,
    );
    await folder.open(options.resume);
  }
  if (folder?.savedStep === undefined) {
    const { statisticsBatches = Math.min(200, Math.max(16, source.batchesPerEpoch)) } = options;
    requireCount("The number of batches for the statistics", statisticsBatches, 0);
    for (const index of spreadBatches(source, statisticsBatches)) {
      trainer.observe(await source.batch(index));
      // On a streamed dataset this pass is long, and there is nothing to save yet.
      await setImmediate();
      signal?.throwIfAborted();
    }
  }

  let savedAt = folder?.savedStep === undefined ? Number.NEGATIVE_INFINITY : performance.now();
  // Before an update, when the weights have just given a finite loss: no checkpoint holds weights that diverge.
  const saveIfDue = async (): Promise<void> => {
    const isStopping = signal?.aborted;
    if (isStopping || performance.now() - savedAt >= 1000 * checkpointEvery) {
      await folder?.save();
      savedAt = performance.now();
    }
    if (isStopping) signal.throwIfAborted();
  };
  try {
    for await (const batch of batchesOf(source, trainer.steps, steps)) {
      const losses = await trainer.step(batch, saveIfDue);
      const step = trainer.steps;
      history.add(step, losses);
      if (validate && (step % validateEvery === 0 || step === steps)) history.add(step, await validate(), "validation");
      // No further step will prove the last weights.
      if (step === steps) await trainer.evaluate(batch);
      await options.onProgress?.({ step, steps, losses, model, history });
      // Signals and timers are only served between turns of the event loop.
      await setImmediate();
    }
  } catch (error) {
    if (!(error instanceof InputError && error.code === "diverged") || folder?.savedStep === undefined) throw error;
    await folder.saveCurves();
    const kept = `The last good checkpoint, of step ${folder.savedStep}, is ${folder.checkpointPath}.`;
    throw new InputError(error.code, `${error.message} ${kept}`, { cause: error });
  }
  await folder?.save();
  await folder?.finish(await options.results?.({ model, history }));
  return { model, history };
}

function describeBatch({ input, target }: TrainingBatch): string {
  return `first batch ${digestOf([input ?? [], target ?? []].map((values) => Float32Array.from(values))).slice(0, 12)}`;
}
