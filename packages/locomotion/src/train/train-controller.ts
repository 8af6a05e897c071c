import { existsSync } from "node:fs";
import { access, constants, mkdir, rm } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { readBytes, readText, withFileErrors, writeWhole } from "@ai4anim/animation/node";
import { InputError, requireCount } from "@ai4anim/math";
import { DESCRIPTION_FILE, NETWORK_FILE } from "../model/description.js";
import { createBipedBody } from "./body.js";
import { formatManifest, MANIFEST_FILE, MANIFEST_VERSION, type Manifest, type ManifestClip } from "./manifest.js";
import { runRecipe, type TrainingProgress } from "./recipe.js";
import { DEFAULT_STYLE, type Survey } from "./survey/survey.js";

export const DEFAULT_STEPS = 15_000;
const CHECKPOINT_FILE = "checkpoint.npz";

export interface TrainOptions {
  /** The model's folder. A model already in it stays until the new one is finished. */
  out: string;
  steps?: number;
  /** Default 1. On one machine, the same clips, steps and seed give the same model. */
  seed?: number;
  /** Goes on from the checkpoint that an interrupted run left in `out`. */
  resume?: boolean;
  /** Aborting saves a checkpoint, then rejects. */
  signal?: AbortSignal;
  onProgress?: (progress: TrainingProgress) => void;
}

/** Trains a biped controller on surveyed clips, and writes the model with a manifest of what it was trained on. */
export async function trainController(survey: Survey, options: TrainOptions): Promise<void> {
  const { out, steps = DEFAULT_STEPS, seed = 1, signal, onProgress } = options;
  requireCount("The number of steps", steps);
  const checkpointPath = join(out, CHECKPOINT_FILE);
  if (options.resume && !existsSync(checkpointPath)) {
    throw new InputError(
      "no-checkpoint",
      `${out}: there is no ${CHECKPOINT_FILE} to resume from. Train without resuming.`,
    );
  }
  // Found out now, and not after the training.
  await withFileErrors(out, async () => {
    await mkdir(out, { recursive: true });
    await access(out, constants.W_OK);
  });

  const named = new Set(survey.clips.map((clip) => clip.style));
  const styles = [...named].sort(
    (a, b) => Number(b === DEFAULT_STYLE) - Number(a === DEFAULT_STYLE) || (a < b ? -1 : 1),
  );
  const { skeleton, ...body } = createBipedBody();
  const { description, network } = await runRecipe({
    skeleton,
    body,
    styles,
    steps,
    seed,
    signal,
    onProgress,
    clips: survey.clips.map(({ motion, style, weight }) => ({ motion, weight, style: styles.indexOf(style) })),
    credits: survey.manifest?.credits ?? [],
    resumeFrom: options.resume ? { bytes: await readBytes(checkpointPath), fileName: checkpointPath } : undefined,
    onCheckpoint: (bytes) => writeWhole(checkpointPath, bytes),
  });

  await writeWhole(join(out, NETWORK_FILE), network);
  await writeWhole(
    join(out, DESCRIPTION_FILE),
    `${JSON.stringify(description, null, 2).replace(/\[[-\d\s.,e]+\]/g, (list) => list.replace(/\s+/g, ""))}\n`,
  );
  await saveManifest(out, manifestOf(survey, out));
  await rm(checkpointPath, { force: true });
}

/** One that is there already may hold the user's own edits, so it is kept under a number. */
async function saveManifest(out: string, manifest: Manifest): Promise<void> {
  const [path, text] = [join(out, MANIFEST_FILE), formatManifest(manifest)];
  const existing = existsSync(path) ? await readText(path) : text;
  if (existing !== text) {
    let number = 1;
    while (existsSync(`${path}.${number}`)) number++;
    await writeWhole(`${path}.${number}`, existing);
  }
  await writeWhole(path, text);
}

function manifestOf(survey: Survey, out: string): Manifest {
  const root = relative(out, survey.root).split(sep).join("/");
  if (survey.manifest) return { ...survey.manifest, root };
  const byFile = new Map<string, ManifestClip>();
  for (const { file, take, frames, style } of survey.clips) {
    const key = JSON.stringify([file, take]);
    byFile.set(key, { file, take, frames: [...(byFile.get(key)?.frames ?? []), frames], style });
  }
  return { version: MANIFEST_VERSION, root, clips: [...byFile.values()] };
}
