import { Tensor } from "@ai4anim/math";
import { RunningStatistics } from "../running-statistics.js";
import type { Network, NetworkContext } from "./networks/network.js";
import { type TfTensor, tf } from "./tensorflow.js";
import { ANY_BATCH, type Traceable, traceToOnnx } from "./trace/trace.js";
import { traceError } from "./trace/trace-backend.js";

/** A network with its weights, and the statistics that normalise its input and output. */
export class Model {
  readonly inputStatistics: RunningStatistics;
  readonly outputStatistics: RunningStatistics;

  /** `weights` follows the order of the network's parameters, and is not copied. */
  constructor(
    readonly network: Network,
    readonly weights: readonly Float32Array[],
  ) {
    this.inputStatistics = new RunningStatistics(network.inputWidth);
    this.outputStatistics = new RunningStatistics(network.outputWidth);
  }

  /** The weights, live, and the statistics, by the names that they have in a graph. */
  tensors(): Record<string, Tensor> {
    const entries = this.network.parameters.map(({ name, shape }, i): [string, Tensor] => [
      name,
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

  /** From raw "input" to raw "output", with the weights and statistics stored inside. */
  prediction(batchSize: number): Traceable {
    return ({ input, constant }) => {
      const stored = mapValues(this.tensors(), (name, tensor) => constant(name, tensor));
      const context: NetworkContext = {
        training: false,
        parameter: (name) => stored[name],
        uniform: () => {
          throw traceError("draws random numbers outside training");
        },
      };
      const predicted = this.network.predict(
        context,
        normalized(input("input", [batchSize, this.network.inputWidth]), stored, "input"),
      );
      return { output: tf.add(tf.mul(predicted, stored["output.deviation"]), stored["output.mean"]) };
    };
  }

  /** From raw "input" and "target", the tensors and "noise.N" to each "loss.NAME" and "gradient.PARAMETER". */
  learning(batchSize: number): Traceable {
    const { network } = this;
    return ({ input }) => {
      const fed = mapValues(this.tensors(), (name, { shape }) => input(name, shape));
      const x = normalized(input("input", [batchSize, network.inputWidth]), fed, "input");
      const y = normalized(input("target", [batchSize, network.outputWidth]), fed, "output");
      let draws = 0;
      const context: NetworkContext = {
        training: true,
        parameter: (name) => fed[name],
        uniform: (shape) => input(`noise.${draws++}`, shape),
      };
      const outputs: Record<string, TfTensor> = {};
      const totalLoss = (): TfTensor => {
        const losses = Object.entries(network.losses(context, x, y));
        for (const [name, loss] of losses) outputs[`loss.${name}`] = tf.keep(loss);
        return losses.map(([, loss]) => loss).reduce((total, loss) => tf.add(total, loss));
      };
      const { grads } = tf.engine().gradients(
        totalLoss,
        network.parameters.map(({ name }) => fed[name]),
        undefined,
        true,
      );
      for (const [i, { name }] of network.parameters.entries()) if (grads[i]) outputs[`gradient.${name}`] = grads[i];
      return outputs;
    };
  }

  /** A self-contained ONNX file from "input" to "output", for any batch size. Parts used only in training are left out. */
  toOnnx(): Uint8Array {
    return traceToOnnx(this.prediction(ANY_BATCH), { anyBatch: true });
  }
}

function normalized(rows: TfTensor, tensors: Record<string, TfTensor>, side: string): TfTensor {
  return tf.div(tf.sub(rows, tensors[`${side}.mean`]), tensors[`${side}.deviation`]);
}

function mapValues(
  tensors: Record<string, Tensor>,
  convert: (name: string, tensor: Tensor) => TfTensor,
): Record<string, TfTensor> {
  return Object.fromEntries(Object.entries(tensors).map(([name, tensor]) => [name, convert(name, tensor)]));
}
