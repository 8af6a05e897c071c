import { isMainThread } from "node:worker_threads";
import type { OnnxRuntime } from "../runtime.js";

// The native library uploads usage data unless this is set before it starts. A worker has only a copy of the variables,
// which the library does not see, so it is set as soon as the main thread loads this, for the workers that follow.
if (isMainThread) process.env.ORT_DISABLE_TELEMETRY ??= "1";

/** The two runtimes interfere when one process loads both, so the choice is made once. */
let chosen: Promise<OnnxRuntime> | undefined;

/** `#load-runtime` in Node. */
export function loadRuntime(): Promise<OnnxRuntime> {
  chosen ??= choose();
  return chosen;
}

async function choose(): Promise<OnnxRuntime> {
  if (process.env.AI4ANIM_RUNTIME !== "web" && isTelemetrySettled()) {
    // Through a variable, so that bundlers leave the native package alone.
    const name = "onnxruntime-node";
    const native = await import(/* @vite-ignore */ /* webpackIgnore: true */ name).catch(() => undefined);
    if (native) return { name, api: native.default ?? native };
  }
  return { name: "onnxruntime-web", api: await import("onnxruntime-web") };
}

function isTelemetrySettled(): boolean {
  if (process.env.ORT_DISABLE_TELEMETRY !== undefined) return true;
  const remedy = "For the faster native one, set ORT_DISABLE_TELEMETRY=1 before the worker is started.";
  process.emitWarning(`A worker cannot switch off ONNX Runtime's telemetry, so it uses onnxruntime-web. ${remedy}`);
  return false;
}
