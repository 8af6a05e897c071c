import { InputError, messageOf, type Tensor, unknownNameError } from "@ai4anim/math";
import type { InferenceSession } from "onnxruntime-web";
import { loadRuntime } from "#load-runtime";
import { FeatureWriter } from "./feature-cursors.js";
import { decodeValue, encodeValue, type OnnxInput, type OnnxPort, portOf, rowWidth } from "./onnx-values.js";
import type { OnnxRuntime } from "./runtime.js";

/** Where ONNX Runtime computes. */
export interface SessionOptions {
  /** ONNX Runtime's execution provider: a name such as "cuda", "dml", "coreml" or "webgpu", or its options. Default: the CPU. */
  provider?: InferenceSession.ExecutionProviderConfig;
  /** Default 1, which is fastest for one character. Only the native runtime uses more. */
  threads?: number;
}

/** Settings for {@link OnnxNetwork.load}. */
export interface OnnxNetworkOptions extends SessionOptions {
  /** Names the network in errors. */
  fileName?: string;
}

/** Runs any ONNX file whose inputs and outputs are tensors of numbers. */
export class OnnxNetwork {
  readonly inputs: readonly OnnxPort[];
  readonly outputs: readonly OnnxPort[];

  private constructor(
    private readonly runtime: OnnxRuntime,
    private readonly session: InferenceSession,
    private readonly fileName: string,
  ) {
    this.inputs = session.inputMetadata.map(portOf);
    this.outputs = session.outputMetadata.map(portOf);
  }

  static async load(bytes: Uint8Array, options: OnnxNetworkOptions = {}): Promise<OnnxNetwork> {
    const { fileName = "network.onnx", threads = 1, provider } = options;
    const name = typeof provider === "string" ? provider : provider?.name;
    const runtime = await loadRuntime({ withGpu: ![undefined, "cpu", "wasm"].includes(name) });
    const open = (providers?: InferenceSession.ExecutionProviderConfig[]): Promise<InferenceSession> =>
      runtime.api.InferenceSession.create(bytes, {
        ...(providers && { executionProviders: providers }),
        intraOpNumThreads: threads,
        interOpNumThreads: 1,
        logSeverityLevel: 4,
      });
    const refuse = (error: unknown): never => {
      const remedy = /external.?data|\.data\b/i.test(messageOf(error))
        ? " Its weights lie in a second file: export it as one, with external_data=False in PyTorch."
        : "";
      const message = `${fileName}: it cannot be loaded as an ONNX network (${oneLine(error)}).${remedy}`;
      throw new InputError("bad-onnx", message, { cause: error });
    };
    // If the CPU takes the same file, the provider is to blame.
    const refuseProvider = async (error: unknown): Promise<never> => {
      await (await open().catch(refuse)).release();
      const message = `${runtime.name} cannot use the execution provider "${name}" here (${oneLine(error)}).`;
      throw new InputError("missing-provider", message, { cause: error });
    };
    const session = await (provider === undefined ? open().catch(refuse) : open([provider]).catch(refuseProvider));
    return new OnnxNetwork(runtime, session, fileName);
  }

  /** An empty writer for each input, to fill and pass to `run`. Free axes other than the first count as 1. */
  createFeed(batchSize = 1): Record<string, FeatureWriter> {
    return Object.fromEntries(this.inputs.map((port) => [port.name, new FeatureWriter(...rowWidth(port, batchSize))]));
  }

  /** Every input must be given in full. The outputs belong to the caller, and are floats whatever their type. */
  async run(inputs: Readonly<Record<string, OnnxInput>>): Promise<Record<string, Tensor>> {
    const names = this.inputs.map(({ name }) => name);
    const stray = Object.keys(inputs).find((name) => !names.includes(name));
    if (stray !== undefined) throw unknownNameError("input", stray, names, this.fileName);
    const feeds = this.inputs.map((port) => {
      const place = `${this.fileName}: the input "${port.name}"`;
      if (inputs[port.name] === undefined) throw new InputError("missing-input", `${place} is missing.`);
      try {
        return [port.name, encodeValue(this.runtime, port, inputs[port.name])];
      } catch (error) {
        throw new InputError("bad-input", `${place} does not fit. ${messageOf(error)}`, { cause: error });
      }
    });
    try {
      const outputs = Object.entries(await this.session.run(Object.fromEntries(feeds)));
      return Object.fromEntries(outputs.map(([name, value]) => [name, decodeValue(name, value)]));
    } catch (error) {
      throw new InputError("bad-input", `${this.fileName}: ${oneLine(error)}`, { cause: error });
    }
  }

  dispose(): Promise<void> {
    return this.session.release();
  }
}

function oneLine(error: unknown): string {
  return messageOf(error).replace(/\s+/g, " ").trim();
}
