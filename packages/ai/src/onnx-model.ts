import { InputError, messageOf, Tensor } from "@ai4anim/math";
import type { InferenceSession } from "onnxruntime-web";
import { loadOnnxRuntime, type OnnxRuntime } from "./runtime.js";

export interface OnnxModelOptions {
  /** Names the model in errors. */
  fileName?: string;
  /** Default 1, which is fastest for one character. Only the native runtime uses more. */
  threads?: number;
}

/** An ONNX network with float inputs and outputs. */
export class OnnxModel {
  private constructor(
    private readonly runtime: OnnxRuntime,
    private readonly session: InferenceSession,
    private readonly fileName: string,
  ) {}

  static async load(bytes: Uint8Array, options: OnnxModelOptions = {}): Promise<OnnxModel> {
    const { fileName = "model.onnx", threads = 1 } = options;
    const runtime = await loadOnnxRuntime();
    try {
      const session = await runtime.api.InferenceSession.create(bytes, {
        intraOpNumThreads: threads,
        interOpNumThreads: 1,
        logSeverityLevel: 4,
      });
      return new OnnxModel(runtime, session, fileName);
    } catch (error) {
      throw new InputError(
        "bad-onnx",
        `${fileName}: it cannot be loaded as an ONNX network (${messageOf(error).trim()}).`,
        { cause: error },
      );
    }
  }

  get inputNames(): readonly string[] {
    return this.session.inputNames;
  }

  get outputNames(): readonly string[] {
    return this.session.outputNames;
  }

  /** Every input must be given. The outputs belong to the caller. */
  async run(inputs: Readonly<Record<string, Tensor>>): Promise<Record<string, Tensor>> {
    const feeds = this.inputNames.map((name) => {
      if (!inputs[name]) throw new InputError("missing-input", `${this.fileName}: the input "${name}" is missing.`);
      return [name, new this.runtime.api.Tensor("float32", inputs[name].data, inputs[name].shape)];
    });
    try {
      const outputs = Object.entries(await this.session.run(Object.fromEntries(feeds)));
      return Object.fromEntries(
        outputs.map(([name, { dims, data }]) => [name, new Tensor(dims, data as Float32Array)]),
      );
    } catch (error) {
      throw new InputError("bad-input", `${this.fileName}: ${messageOf(error).replace(/\s+/g, " ")}`, { cause: error });
    }
  }

  dispose(): Promise<void> {
    return this.session.release();
  }
}
