import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { FeatureLayout, RunningStatistics } from "@ai4anim/ai";
import { writeFeatureShards } from "@ai4anim/ai/train";
import { replaceFiles, type WriteOptions, writeDraft } from "@ai4anim/animation/node";
import type { Survey } from "@ai4anim/capture";
import { DESCRIPTION_FILE, NETWORK_FILE } from "@ai4anim/controller/internal";
import { InputError, requireCount, sum } from "@ai4anim/math";
import { formatJson } from "./format-json.js";
import { inputNoiseOf, outputWeightsOf } from "./network.js";
import { BATCH_SIZE, Recipe, type RecipeOptions } from "./recipe.js";

const LAYOUT_FILE = "layout.json";
const LAYOUT_VERSION = 1;
const SHARD_NAME = /^(training|validation)-\d{5,}\.(input|target)\.npy$/;
/** Rows per frame of the clips, so that each is seen mirrored and at several tempos. */
const DEFAULT_PASSES = 4;

/** Settings for {@link writeFeatures}. */
export interface WriteFeaturesOptions extends RecipeOptions, Pick<WriteOptions, "onWarning"> {
  out: string;
  /** Training rows, rounded up to a multiple of 128. Default: four for each frame. */
  rows?: number;
  /** Rows in each file. Default: about 64 MB of them. */
  shardRows?: number;
  onProgress?: (progress: { readonly row: number; readonly rows: number }) => void;
}

/**
 * Writes what a controller is trained on as `.npy` arrays with a `layout.json`, and a `model.json` that makes a model
 * of any ONNX network that is trained on them. Returns the number of rows.
 */
export async function writeFeatures(
  survey: Survey,
  options: WriteFeaturesOptions,
): Promise<{ training: number; validation: number }> {
  const { out, shardRows, onWarning } = options;
  if (options.rows !== undefined) requireCount("The number of rows", options.rows);
  if (shardRows !== undefined) requireCount("The number of rows in a shard", shardRows);
  const recipe = await Recipe.forSurvey(survey, options);
  if (existsSync(join(out, NETWORK_FILE))) {
    const cause = `it holds a model, whose ${DESCRIPTION_FILE} would be replaced`;
    throw new InputError("folder-in-use", `${out}: ${cause}. Choose another folder, or move ${NETWORK_FILE} away.`);
  }
  // A pattern of file names would mix an earlier run's arrays with the new ones.
  const outdated = (await readdir(out).catch(() => [])).filter((name) => SHARD_NAME.test(name));
  return replaceFiles(out, (drafts) => writeArrays(recipe, { ...options, out: drafts }), {
    record: "features",
    lock: true,
    outdated,
    keepAs: (name, number) => `previous-${number}/${name}`,
    onWarning,
  });
}

async function writeArrays(recipe: Recipe, options: WriteFeaturesOptions): ReturnType<typeof writeFeatures> {
  const { out, shardRows, onProgress } = options;
  const { input, output: target } = recipe.features;
  const { training: source, validation: heldOut } = recipe.createSamplers();
  const batches = Math.ceil((options.rows ?? DEFAULT_PASSES * source.sampleCount) / BATCH_SIZE);
  const common = { out, input, target, shardRows };
  const training = await writeFeatureShards(source, {
    ...common,
    name: "training",
    batches,
    onProgress: (done) => onProgress?.({ row: done * BATCH_SIZE, rows: batches * BATCH_SIZE }),
  });
  const validation =
    heldOut && (await writeFeatureShards(heldOut, { ...common, name: "validation", batches: heldOut.batchesPerEpoch }));

  const shards = { training: training.shards, validation: validation?.shards ?? [] };
  const layout = {
    version: LAYOUT_VERSION,
    ...shards,
    input: { ...describeSide(input, training.statistics.input), noise: listed(inputNoiseOf(recipe.features)) },
    target: {
      ...describeSide(target, training.statistics.target),
      weights: listed(outputWeightsOf(recipe.features)),
    },
  };
  await writeDraft(out, DESCRIPTION_FILE, formatJson(recipe.describe({ network: "made elsewhere" })));
  await writeDraft(out, LAYOUT_FILE, formatJson(layout));
  const rowsOf = (list: { rows: number }[]): number => sum(list.map(({ rows }) => rows));
  return { training: rowsOf(shards.training), validation: rowsOf(shards.validation) };
}

function describeSide(layout: FeatureLayout, { mean, deviation }: RunningStatistics): object {
  const row = new Float32Array(layout.width);
  const fields = layout.fields.map((field) => {
    const { byteOffset, length } = layout.view(row, field.name);
    return { ...field, start: byteOffset / 4, end: byteOffset / 4 + length };
  });
  return { width: layout.width, fields, mean: listed(mean), deviation: listed(deviation) };
}

function listed(values: Float32Array): number[] {
  return Array.from(values, (value) => Number(value.toPrecision(7)));
}
