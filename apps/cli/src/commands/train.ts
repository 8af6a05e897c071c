import { resolve } from "node:path";
import { loadOnnxRuntime } from "@ai4anim/ai";
import { describeSurvey, surveyCapture, trainController } from "@ai4anim/locomotion/train";
import { TrainingBar } from "../progress-bar.js";
import { type ReadingFlags, readingOptions } from "../reading-flags.js";
import { print, report } from "../terminal.js";

interface TrainOptions extends ReadingFlags {
  out: string;
  steps?: number;
  seed: number;
  resume?: boolean;
  manifest?: string;
  rig?: string;
}

/** The shell's convention for a program that was interrupted. */
const INTERRUPTED = 130;

export async function train(data: string, options: TrainOptions): Promise<void> {
  const survey = await surveyCapture(data, { ...options, ...readingOptions(options) });
  report(describeSurvey(survey));
  if ((await loadOnnxRuntime()).name !== "onnxruntime-node") {
    report("onnxruntime-node is not available, so training runs on onnxruntime-web, which is several times slower.");
  }

  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  const bar = new TrainingBar();
  try {
    await trainController(survey, {
      ...options,
      signal: interruption.signal,
      onProgress: (progress) => bar.show(progress),
    }).finally(() => bar.close());
    print(`Wrote the model to ${resolve(options.out)}`);
  } catch (error) {
    if (error !== interruption.signal.reason) throw error;
    report("Stopped, with a checkpoint saved. Run the same command with --resume to go on.");
    process.exitCode = INTERRUPTED;
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}
