import { type FitOptions, type FitResult, fit, restartSchedule } from "@ai4anim/ai/train";
import type { Skeleton } from "@ai4anim/animation";
import { autoencoder } from "./autoencoder.js";
import { loadClips } from "./clips.js";
import { type Lesson, SEED } from "./lesson.js";
import { motionGrounding } from "./motion-grounding.js";
import { sequencePrediction } from "./sequence-prediction.js";
import { toy } from "./toy.js";

const ON_CLIPS = { autoencoder, "sequence-prediction": sequencePrediction, "motion-grounding": motionGrounding };
/** Periods of 10, 20, 40 and 80 of these fill a run. */
const EPOCHS = 150;

export interface LessonOptions {
  readonly name: "toy" | keyof typeof ON_CLIPS;
  readonly folder?: string;
  readonly steps: number;
  /** A folder for the checkpoint, the loss curves and the ONNX file. */
  readonly save?: string;
  readonly resume?: boolean;
}

export async function createLesson(
  { name, folder }: LessonOptions,
  warn: (line: string) => void,
): Promise<Lesson & { skeleton?: Skeleton }> {
  if (name === "toy") return toy();
  const clips = await loadClips(folder, warn);
  return { ...ON_CLIPS[name](clips), skeleton: clips.skeleton };
}

/** Trains to the end. Returns the model, and its errors as lines of text. */
export async function runLesson(
  lesson: Lesson,
  { name, steps, save, resume }: LessonOptions,
  hooks: Pick<FitOptions, "onProgress" | "signal">,
): Promise<FitResult & { result: string[] }> {
  const { model, history } = await fit(lesson.network, lesson.training, {
    ...hooks,
    steps,
    resume,
    out: save,
    results: ({ model }) => ({ files: { "network.onnx": model.toOnnx() } }),
    seed: SEED,
    validation: lesson.validation,
    statisticsBatches: 100,
    schedule: restartSchedule({ batchesPerEpoch: 1, period: (10 * steps) / EPOCHS }),
  });
  const errors = Object.entries(await lesson.score(model));
  const result = errors.map(([what, error]) => `${what}: ${error.toPrecision(3)}${name === "toy" ? "" : " cm"}`);
  return { model, history, result: ["Mean error on held-out data", ...result] };
}
