import { EventEmitter, once } from "node:events";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { type LaunchOptions, launch } from "@ai4anim/launcher/node";
import { InputError } from "@ai4anim/math";
import type { LessonOptions } from "./lessons.js";
import { LIFTS, type ViewSettings } from "./preview.js";
import type { Order, Report } from "./worker.js";

/** Trains in a worker, and shows it in a window or a page until that is closed. */
export async function trainLive(options: LessonOptions, launchOptions: LaunchOptions): Promise<void> {
  const { resolve } = createRequire(import.meta.url);
  // The worker cannot do this itself, and would otherwise train on the slower runtime.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  const worker = new Worker(resolve("#training-worker"), { workerData: options });
  const order = (message: Order): void => worker.postMessage(message);
  const ended = new Promise((done) => worker.once("exit", done));
  const reports = new EventEmitter().setMaxListeners(0);
  let failure: Error | undefined;
  const fail = (error: Error): void => {
    failure = error;
    if (reports.listenerCount("error") > 0) reports.emit("error", error);
  };
  worker.on("error", fail).on("message", (report: Report) => {
    if (report.kind === "failure") fail(new InputError(report.code, report.text));
    else if (report.kind === "warning") console.error(report.text);
    else if (report.kind === "result") console.log(report.text);
    else reports.emit(report.kind, report);
  });

  let clip = 0;
  const preview = async (lift: number): Promise<Uint8Array> => {
    if (failure) throw failure;
    order({ preview: { clip, lift } });
    return (await once(reports, "preview"))[0].json;
  };
  const action = (act: () => unknown) => (): Uint8Array => {
    act();
    return new Uint8Array();
  };
  const resources = new Map<string, () => Uint8Array | Promise<Uint8Array>>([
    ...LIFTS.map((lift, stop) => [`preview/${stop}`, () => preview(lift)] as const),
    ["next", action(() => clip++)],
    ["pause", action(() => order({ paused: true }))],
    ["resume", action(() => order({ paused: false }))],
  ]);

  try {
    const [{ skeleton }] = await once(reports, "ready");
    const settings: ViewSettings = { title: options.name, hasLift: options.name === "motion-grounding", skeleton };
    const module = pathToFileURL(resolve("#training-view"));
    await launch({ title: `${options.name} – ai4anim`, module, settings, resources }, launchOptions);
  } finally {
    // A second Ctrl-C must not end the process before the checkpoint is saved.
    const ignore = (): void => {};
    process.on("SIGINT", ignore);
    order({ stop: true });
    await ended;
    process.off("SIGINT", ignore);
  }
  if (failure) throw failure;
}
