import type * as Ort from "onnxruntime-web";
import { loadRuntime } from "#load-runtime";

export interface OnnxRuntime {
  readonly name: "onnxruntime-node" | "onnxruntime-web";
  readonly api: Pick<typeof Ort, "InferenceSession" | "Tensor">;
}

/**
 * The native ONNX Runtime where it is installed and loads, and otherwise the WebAssembly one.
 * The environment variable `AI4ANIM_RUNTIME=web` forces the latter.
 */
export function loadOnnxRuntime(): Promise<OnnxRuntime> {
  return loadRuntime({ withGpu: true });
}
