import { rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join, relative, resolve, sep } from "node:path";
import type { LossHistory } from "@ai4anim/ai";
import { CHECKPOINT_FILE, type FitOptions, fit, oneCycleSchedule, type TrainingData } from "@ai4anim/ai/train";
import type { Survey } from "@ai4anim/capture";
import { DESCRIPTION_FILE, describeNetwork, NETWORK_FILE } from "@ai4anim/controller/internal";
import { quantizeOnnx } from "@ai4anim/controller/quantize";
import { sum } from "@ai4anim/math";
import { formatJson } from "./format-json.js";
import { modelFiles, requireLearned } from "./model-files.js";
import { CODEBOOK, CREATURE_PERCEPTRON, PERCEPTRON, SMALL_PERCEPTRON } from "./network.js";
import { BATCH_SIZE, Recipe, type RecipeOptions, type RecipeSampler } from "./recipe.js";
import { findFirstVersionRun } from "./released-run.js";

const [DEFAULT_STEPS, FIRST_VERSION_STEPS] = [20_000, 15_000];
/** Takes that were made from loops are soon learnt, and stand a higher rate. */
const FOR_LOOPS = { steps: 3000, learningRate: 4e-3 };
/** Batches that the feature statistics are taken from. */
const STATISTICS_BATCHES = 100;

/** How far a training run has come. */
export interface TrainingProgress {
  /** Updates done. */
  readonly step: number;
  readonly steps: number;
  /** Of the latest batch. */
  readonly loss: number;
  /** On the held-out clips, once it has been measured. */
  readonly validationLoss?: number;
}

/** Settings for {@link trainController}. */
export interface TrainOptions
  extends RecipeOptions,
    Pick<FitOptions, "resume" | "signal" | "checkpointEvery" | "backend" | "provider" | "threads" | "onWarning"> {
  /** The model's folder. A model already in it stays until the new one is finished, and is then kept in `previous-N`. */
  out: string;
  /** Default 20,000, or 3,000 where most clips were made from loops. */
  steps?: number;
  /** At its peak. Default 0.0015, or 0.004 for loops. */
  learningRate?: number;
  onProgress?: (progress: TrainingProgress) => void;
}

/** Trains a controller on surveyed clips, and writes the model with its loss curves and a manifest of the clips. */
export async function trainController(survey: Survey, options: TrainOptions): Promise<void> {
  const secondsOf = (clips: Survey["clips"]): number => sum(clips.map(({ motion }) => motion.duration));
  const isMostlyMade = secondsOf(survey.clips.filter(({ isMade }) => isMade)) > secondsOf(survey.clips) / 2;
  const usual = isMostlyMade
    ? { ...FOR_LOOPS, design: survey.creature ? CREATURE_PERCEPTRON : SMALL_PERCEPTRON }
    : { design: PERCEPTRON, steps: DEFAULT_STEPS, learningRate: 1.5e-3 };
  const { out, learningRate = usual.learningRate, threads = Math.min(4, availableParallelism()) } = options;
  const firstVersionRun = options.resume ? await findFirstVersionRun(out) : undefined;
  const recipe = await Recipe.forSurvey(survey, options, firstVersionRun ? CODEBOOK : usual.design);
  const { steps = firstVersionRun ? FIRST_VERSION_STEPS : usual.steps } = options;
  const run = `clips ${recipe.fingerprint()}`;
  // Its rows were drawn in another way, and its clips cleaned in another, so neither can be compared.
  const isSameRun = firstVersionRun?.startsWith(`${steps} steps, seed ${recipe.seed},`);
  if (isSameRun && !firstVersionRun?.includes(run))
    (options.onWarning ?? console.warn)(
      `${out}: its checkpoint is of an earlier release, so it cannot be checked that the clips are the same.`,
    );
  const mesh = survey.pack?.mesh && relative(out, resolve(survey.root, survey.pack.mesh)).split(sep).join("/");
  const { training, validation } = recipe.createSamplers();
  await fit(recipe.design.create(recipe.features), withShortEpochs(training), {
    ...options,
    steps,
    threads,
    validation,
    schedule: oneCycleSchedule({ steps, learningRate, weightDecay: 1e-5 }),
    run,
    wholeRun: isSameRun ? firstVersionRun : undefined,
    onProgress: ({ step, history }) => options.onProgress?.({ step, steps, ...totalsOf(history) }),
    results: ({ model, history }) => {
      requireLearned(history);
      const network = quantizeOnnx(model.toOnnx());
      const made = { network: recipe.design.name, steps, batchSize: BATCH_SIZE, ...totalsOf(history) };
      const description = formatJson({ ...recipe.describe(made, mesh), network: describeNetwork(network) });
      return modelFiles({ [NETWORK_FILE]: network, [DESCRIPTION_FILE]: description }, survey, out);
    },
  });
  await rm(join(out, CHECKPOINT_FILE), { force: true });
}

/** Rows are drawn independently, so an epoch only says which batches give the statistics. */
function withShortEpochs(sampler: RecipeSampler): TrainingData {
  return {
    batchesPerEpoch: STATISTICS_BATCHES,
    batch: (index) => sampler.batch(index),
    batches: (start, end) => sampler.batches(start, end),
  };
}

function totalsOf(history: LossHistory): Pick<TrainingProgress, "loss" | "validationLoss"> {
  const validation = Object.values(history.latest("validation"));
  return {
    loss: sum(Object.values(history.latest())),
    validationLoss: validation.length > 0 ? sum(validation) : undefined,
  };
}
