import type { OnnxRuntime } from "../runtime.js";

/** The two runtimes interfere when one process loads both, so the choice is made once. */
let chosen: Promise<OnnxRuntime> | undefined;

/** `#load-runtime` in Node. */
export function loadRuntime(): Promise<OnnxRuntime> {
  chosen ??= choose();
  return chosen;
}

async function choose(): Promise<OnnxRuntime> {
  if (process.env.AI4ANIM_RUNTIME !== "web") {
    // The native library uploads usage data unless this is set before it starts.
    process.env.ORT_DISABLE_TELEMETRY ??= "1";
    // Through a variable, so that bundlers leave the native package alone.
    const name = "onnxruntime-node";
    const native = await import(/* @vite-ignore */ /* webpackIgnore: true */ name).catch(() => undefined);
    if (native) return { name, api: native.default ?? native };
  }
  return { name: "onnxruntime-web", api: await import("onnxruntime-web") };
}
