import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadOnnxRuntime } from "@ai4anim/ai";
import { type BackendOptions, CHECKPOINT_FILE } from "@ai4anim/ai/train";
import { type TrainingProgress, trainController } from "@ai4anim/locomotion/train";
import { TrainingBar } from "../progress-bar.js";
import { readCapture, reportHoldout } from "../read-capture.js";
import { print, report, warn } from "../terminal.js";
import type { CaptureFlags } from "../training-commands.js";

interface TrainOptions extends CaptureFlags, BackendOptions {
  steps?: number;
  resume?: boolean;
  checkpointEvery?: number;
  learningRate?: number;
}

/** The shell's convention for a program that was interrupted. */
const INTERRUPTED = 130;

export async function train(data: string, options: TrainOptions): Promise<void> {
  const { out, backend = "onnx", resume = false } = options;
  const survey = await readCapture(data, options);
  if (backend === "onnx" && (await loadOnnxRuntime()).name !== "onnxruntime-node") {
    report("onnxruntime-node is not available, so training runs on onnxruntime-web, which is several times slower.");
  }
  const hasCheckpoint = existsSync(join(out, CHECKPOINT_FILE));
  if (resume && !hasCheckpoint)
    report(`There is no ${CHECKPOINT_FILE} in ${out}, so training starts from the beginning.`);
  if (!resume && hasCheckpoint)
    report(`Starting afresh. The checkpoint in ${out} is kept; --resume would have gone on from it.`);

  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  // Not once: a package manager passes on the signal that the terminal also sends, and the second must not kill.
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  const bar = new TrainingBar();
  let last: TrainingProgress | undefined;
  try {
    await trainController(survey, {
      ...options,
      signal: interruption.signal,
      onWarning: (message) => bar.interrupt(() => warn(message)),
      onHoldout: (takes) => reportHoldout(takes, options),
      onProgress: (progress) => {
        last = progress;
        bar.show(progress);
      },
    }).finally(() => bar.close());
    if (last?.validationLoss !== undefined)
      report(`The loss on the held-out clips is ${last.validationLoss.toFixed(4)}.`);
    print(`Wrote the model to ${resolve(out)}`);
  } catch (error) {
    if (error !== interruption.signal.reason) throw error;
    const isSaved = existsSync(join(out, CHECKPOINT_FILE)) && (resume || !hasCheckpoint || last !== undefined);
    report(
      isSaved
        ? "Stopped, with a checkpoint saved. Run the same command with --resume to go on."
        : "Stopped before the first step.",
    );
    process.exitCode = INTERRUPTED;
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}
