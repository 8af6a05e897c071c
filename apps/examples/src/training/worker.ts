// Trains on a thread of its own, since ONNX Runtime blocks the one that calls it, and answers the viewer between steps.
import { setTimeout } from "node:timers/promises";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { FitResult } from "@ai4anim/ai/train";
import { InputError } from "@ai4anim/math";
import { createLesson, type LessonOptions, runLesson } from "./lessons.js";
import type { Preview, PreviewRequest, ViewSettings } from "./preview.js";

export type Order = { readonly preview: PreviewRequest } | { readonly paused: boolean } | { readonly stop: true };

export type Report =
  | { readonly kind: "ready"; readonly skeleton: ViewSettings["skeleton"] }
  | { readonly kind: "preview"; readonly json: Uint8Array }
  | { readonly kind: "warning" | "result"; readonly text: string }
  | { readonly kind: "failure"; readonly code: string; readonly text: string };

const port = parentPort as MessagePort;
const options = workerData as LessonOptions;
const send = (report: Report): void => port.postMessage(report);
const stopping = new AbortController();
const requests: PreviewRequest[] = [];
let isPaused = false;

port.on("message", (order: Order) => {
  if ("preview" in order) requests.push(order.preview);
  else if ("paused" in order) isPaused = order.paused;
  else stopping.abort();
});

try {
  const lesson = await createLesson(options, (text) => send({ kind: "warning", text }));
  const { hierarchy, rest } = lesson.skeleton ?? {};
  const skeleton = hierarchy &&
    rest && {
      names: hierarchy.names,
      parents: hierarchy.parents,
      positions: [...rest.positions],
      rotations: [...rest.rotations],
    };
  let isReady = false;

  /** Answers all requests, and goes on doing so for as long as there is nothing to train. */
  const serve = async ({ model, history }: FitResult, step: number, result?: string[]): Promise<void> => {
    if (!isReady) send({ kind: "ready", skeleton });
    isReady = true;
    for (;;) {
      for (const request of requests.splice(0)) {
        const frames = await lesson.preview(model, request);
        const preview: Preview = {
          step,
          steps: options.steps,
          isPaused,
          curves: history.smoothed(200),
          frames,
          result,
        };
        const json = JSON.stringify(preview, (key, value) =>
          /^(positions|rotations)$/.test(key) ? rounded(value) : value,
        );
        send({ kind: "preview", json: new TextEncoder().encode(json) });
      }
      if (stopping.signal.aborted || !(isPaused || result)) return;
      await setTimeout(20);
    }
  };

  const { result, ...trained } = await runLesson(lesson, options, {
    signal: stopping.signal,
    onProgress: (progress) => serve(progress, progress.step),
  });
  send({ kind: "result", text: result.join("\n") });
  await serve(trained, options.steps, result);
} catch (error) {
  if (error instanceof InputError) send({ kind: "failure", code: error.code, text: error.message });
  else if (error !== stopping.signal.reason) throw error;
} finally {
  port.close();
}

function rounded(values: number[]): number[] {
  return values.map((value) => Math.round(value * 1e4) / 1e4);
}
