import { workerData } from "node:worker_threads";
import { InputError, messageOf, Random } from "@ai4anim/math";
import type { Batch, FeatureFactory } from "./features.js";
import { type BatchRequest, openSharedMotion, type WorkerSetup } from "./worker-messages.js";

let features: Promise<ReturnType<FeatureFactory>> | undefined;

async function loadFeatures(): Promise<ReturnType<FeatureFactory>> {
  // The pool puts its own data first.
  const [, { motions, clipNumbers, moduleUrl, options }] = workerData as [unknown, WorkerSetup];
  const { default: create }: { default?: FeatureFactory<unknown> } = await import(moduleUrl).catch((error: unknown) => {
    throw new InputError("bad-features", `${moduleUrl}: this feature module cannot be loaded (${messageOf(error)}).`);
  });
  if (typeof create !== "function")
    throw new InputError("bad-features", `${moduleUrl}: a feature module's default export must be a function.`);
  return create(motions.map(openSharedMotion), options, clipNumbers);
}

/** A user's mistake is answered as data, since an error loses its class on the way to another thread. */
export default async function prepareBatch({
  picks,
  seeds,
}: BatchRequest): Promise<{ batch: Batch } | { code: string; message: string }> {
  try {
    features ??= loadFeatures();
    return { batch: (await features)(picks, new Random(...seeds)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { code: error.code, message: error.message };
  }
}
