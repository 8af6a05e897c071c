import type { OnnxRuntime } from "./runtime.js";

/** `#load-runtime` outside Node. The build with GPU providers is twice the size, and runs one session at a time. */
export async function loadRuntime({ withGpu }: { withGpu: boolean }): Promise<OnnxRuntime> {
  return {
    name: "onnxruntime-web",
    api: withGpu ? await import("onnxruntime-web") : await import("onnxruntime-web/wasm"),
  };
}
