import { InputError, Random, requireCount, Tensor } from "@ai4anim/math";
import { RunningStatistics } from "../running-statistics.js";
import { drawNoise, type ModelTensors, predictionGraph } from "./graphs.js";
import type { Network } from "./networks/network.js";
import { type BackendOptions, ProgramCache } from "./programs.js";
import { traceForAnyBatch } from "./trace/trace.js";

/** A network with its weights, and the statistics that normalise its input and output. */
export class Model<Settings = never> {
  readonly inputStatistics: RunningStatistics;
  readonly outputStatistics: RunningStatistics;
  private readonly programs: ProgramCache;
  private readonly random = new Random(1);

  /** `weights` follows the order of the network's parameters, and is not copied. */
  constructor(
    readonly network: Network<Settings>,
    readonly weights: readonly Float32Array[],
    options: BackendOptions = {},
  ) {
    const names = network.parameters.map(({ name }) => name);
    const repeated = names.find((name, i) => names.indexOf(name) !== i);
    if (repeated !== undefined)
      throw new InputError("bad-network", `Two parameters are named "${repeated}". Give each layer its own name.`);
    requireCount("The width of a network's output", network.outputWidth);
    this.inputStatistics = new RunningStatistics(network.inputWidth);
    this.outputStatistics = network.reconstructs ? this.inputStatistics : new RunningStatistics(network.outputWidth);
    this.programs = new ProgramCache(options);
  }

  /**
   * The weights, live, and the statistics, by the names that they have in a graph.
   * @internal
   */
  tensors(): ModelTensors {
    const entries = this.network.parameters.map(({ name, shape }, i): [string, Tensor] => [
      `parameter.${name}`,
      new Tensor(shape, this.weights[i]),
    ]);
    for (const [side, { width, mean, deviation }] of [
      ["input", this.inputStatistics],
      ["output", this.outputStatistics],
    ] as const) {
      entries.push([`${side}.mean`, new Tensor([width], mean)], [`${side}.deviation`, new Tensor([width], deviation)]);
    }
    return Object.fromEntries(entries);
  }

  /**
   * Raw outputs for raw rows, with the weights as they are now, so it also serves during training.
   * A network with no input takes the number of rows.
   */
  async predict(input: Float32Array | number, settings?: Settings, random: Random = this.random): Promise<Tensor> {
    const { inputWidth } = this.network;
    const [rows, data] = typeof input === "number" ? [input, new Float32Array()] : [input.length / inputWidth, input];
    requireCount(`The number of input rows of ${inputWidth} features`, rows);
    const tensors: ModelTensors = { ...this.tensors(), input: new Tensor([rows, inputWidth], data) };
    const { output } = await this.programs.run(
      JSON.stringify([rows, settings]),
      predictionGraph(this.network, this.tensors(), { rows, settings }),
      (name, shape) => tensors[name] ?? drawNoise(name, shape, random),
    );
    return output;
  }

  /**
   * A self-contained ONNX file from "input" to "output", for any batch size. Parts used only in training are left out.
   * Noise that the prediction draws becomes further inputs, named "uniform.0", "normal.1" and so on.
   */
  toOnnx(settings?: Settings): Uint8Array {
    const tensors = this.tensors();
    return traceForAnyBatch((rows) => predictionGraph(this.network, tensors, { rows, settings, stored: true }));
  }

  /** Frees what `predict` has compiled. The model stays usable. */
  dispose(): Promise<void> {
    return this.programs.dispose();
  }
}
