import { InputError, type Random, type Shape, Tensor, unknownNameError } from "@ai4anim/math";
import { gradientsOf } from "./gradients.js";
import type { Network, NetworkContext } from "./networks/network.js";
import { type TfTensor, tf } from "./tensorflow.js";
import type { Traceable, TraceSources } from "./trace/trace.js";

/** A network's weights as "parameter.NAME", and its statistics as "input.mean", "output.deviation" and so on. */
export type ModelTensors = Readonly<Record<string, Tensor>>;

export function outputShape({ sequenceLength, outputWidth }: Network, rows: number): number[] {
  return sequenceLength === undefined ? [rows, outputWidth] : [rows, sequenceLength, outputWidth];
}

/** Fills an input named "uniform.N" or "normal.N". */
export function drawNoise(name: string, shape: Shape, random: Random): Tensor {
  const tensor = new Tensor(shape);
  const isNormal = name.startsWith("normal");
  // 24 bits, so that rounding to float32 cannot give 1.
  for (let i = 0; i < tensor.data.length; i++)
    tensor.data[i] = isNormal ? random.normal() : random.integer(0x1000000) / 0x1000000;
  return tensor;
}

/** The context of one pass through a network. */
class Pass implements NetworkContext {
  /** As "assigned.NAME" and "value.NAME". */
  readonly extras: Record<string, TfTensor> = {};
  private readonly tensors: Record<string, TfTensor>;
  private draws = 0;

  constructor(
    private readonly network: Network,
    private readonly sources: TraceSources,
    tensors: ModelTensors,
    private readonly mode: { stored?: boolean; training?: boolean; records?: boolean },
  ) {
    this.tensors = Object.fromEntries(
      Object.entries(tensors).map(([name, tensor]) => [
        name,
        mode.stored ? sources.constant(name, tensor) : sources.input(name, tensor.shape),
      ]),
    );
  }

  get training(): boolean {
    return this.mode.training ?? false;
  }

  parameter(name: string): TfTensor {
    const found = this.tensors[`parameter.${name}`];
    if (found) return found;
    const known = this.network.parameters.map((parameter) => parameter.name);
    throw unknownNameError("parameter", name, known, "The network must list every layer that it applies");
  }

  uniform(shape: Shape): TfTensor {
    return this.sources.input(`uniform.${this.draws++}`, shape);
  }

  normal(shape: Shape): TfTensor {
    return this.sources.input(`normal.${this.draws++}`, shape);
  }

  denormalize(features: TfTensor, side: "input" | "output" = "output"): TfTensor {
    return tf.add(tf.mul(features, this.tensors[`${side}.deviation`]), this.tensors[`${side}.mean`]);
  }

  normalize(features: TfTensor, side: "input" | "output" = "output"): TfTensor {
    return tf.div(tf.sub(features, this.tensors[`${side}.mean`]), this.tensors[`${side}.deviation`]);
  }

  assign(name: string, value: TfTensor): void {
    requireShape(`The value assigned to "${name}"`, value, this.parameter(name).shape);
    if (this.training) this.keep(`assigned.${name}`, value);
  }

  record(name: string, value: TfTensor): void {
    if (this.mode.records) this.keep(`value.${name}`, value);
  }

  /** A copy that outlives the scope in which gradients are taken. */
  keep(name: string, value: TfTensor): void {
    this.extras[name]?.dispose();
    this.extras[name] = tf.keep(tf.clone(value));
  }

  normalized(name: string, shape: number[], side: "input" | "output"): TfTensor {
    return shape.includes(0) ? tf.zeros(shape) : this.normalize(this.sources.input(name, shape), side);
  }
}

/** From raw "input" to raw "output". With `stored` the tensors are inside the graph; otherwise they are fed. */
export function predictionGraph<Settings>(
  network: Network<Settings>,
  tensors: ModelTensors,
  { rows, settings, stored }: { rows: number; settings?: Settings; stored?: boolean },
): Traceable {
  return (sources) => {
    const pass = new Pass(network, sources, tensors, { stored });
    const predicted = network.predict(pass, pass.normalized("input", [rows, network.inputWidth], "input"), settings);
    requireShape("The network's prediction", predicted, outputShape(network, rows));
    return { output: pass.denormalize(predicted) };
  };
}

/** What a pass is for. Validation takes no gradients, and inspection also gives the recorded values. */
export type Purpose = "training" | "validation" | "inspection";

/** From raw "input" and "target" to each "loss.NAME", "gradient.NAME" and "assigned.NAME", and to "gradients", their sum. */
export function learningGraph(network: Network, tensors: ModelTensors, rows: number, purpose: Purpose): Traceable {
  return (sources) => {
    const training = purpose !== "validation";
    const pass = new Pass(network, sources, tensors, { training, records: purpose === "inspection" });
    const x = pass.normalized("input", [rows, network.inputWidth], "input");
    const y = pass.normalized("target", outputShape(network, rows), "output");
    const totalLoss = (): TfTensor => {
      const losses = Object.entries(network.losses(pass, x, y));
      if (losses.length === 0 || !losses.every(([, loss]) => loss instanceof tf.Tensor))
        throw new InputError("bad-network", "A network's losses must be tensors by name, as in { mse: loss }.");
      for (const [name, loss] of losses) {
        if (loss.size !== 1) requireShape(`The loss "${name}"`, loss, []);
        pass.keep(`loss.${name}`, loss);
      }
      return losses.map(([, loss]) => loss).reduce((total, loss) => tf.add(total, loss));
    };
    if (!training) {
      totalLoss();
      return pass.extras;
    }
    const { parameters } = network;
    const gradients = gradientsOf(
      totalLoss,
      parameters.map(({ name }) => pass.parameter(name)),
    ).flatMap((gradient, i) => (gradient ? [[`gradient.${parameters[i].name}`, gradient] as const] : []));
    if (gradients.length === 0) throw new InputError("bad-network", "No loss depends on any parameter.");
    const total = tf.addN(gradients.map(([, gradient]) => tf.sum(gradient)));
    return { ...pass.extras, ...Object.fromEntries(gradients), gradients: total };
  };
}

function requireShape(what: string, tensor: TfTensor, shape: readonly number[]): void {
  if (`${tensor?.shape}` !== `${shape}`)
    throw new InputError("bad-network", `${what} has the shape [${tensor?.shape}] where [${shape}] is needed.`);
}
