import { workerData } from "node:worker_threads";
import { Random } from "@ai4anim/math";
import type { Batch, FeatureFactory } from "./features.js";
import { type BatchRequest, openSharedMotion, type WorkerSetup } from "./worker-messages.js";

let features: ReturnType<FeatureFactory> | undefined;

export default async function prepareBatch({ picks, seeds }: BatchRequest): Promise<Batch> {
  if (!features) {
    // The pool puts its own data first.
    const [, { motions, moduleUrl, options }] = workerData as [unknown, WorkerSetup];
    const { default: create }: { default?: FeatureFactory<unknown> } = await import(moduleUrl);
    if (typeof create !== "function")
      throw new Error(`${moduleUrl}: a feature module's default export must be a function.`);
    features = create(motions.map(openSharedMotion), options);
  }
  return features(picks, new Random(...seeds));
}
