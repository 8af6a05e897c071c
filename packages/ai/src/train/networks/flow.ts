import { requireCount } from "@ai4anim/math";
import { lerp } from "../differentiable/components.js";
import { Block } from "../layers/blocks.js";
import { type TfTensor, tf } from "../tensorflow.js";
import type { SampleSettings } from "./categorical.js";
import type { MlpOptions } from "./mlp.js";
import { type Network, type NetworkContext, type Parameter, predictionLoss } from "./network.js";

/** How a trained flow predicts. */
export interface FlowSettings extends SampleSettings {
  /** Midpoint steps from noise to the output; each runs the network twice. Default 10. */
  steps?: number;
}

/** Flow matching: learns the velocity that carries noise to the outputs for an input. Without `sample` it starts from 0. */
export class ConditionalFlow implements Network<FlowSettings> {
  readonly inputWidth: number;
  readonly outputWidth: number;
  readonly parameters: readonly Parameter[];
  private readonly block: Block;

  constructor(private readonly options: MlpOptions) {
    const { input, output, hidden } = options;
    this.inputWidth = input;
    this.outputWidth = output;
    this.block = new Block("model", output + 1 + input, hidden, output, options);
    this.parameters = this.block.parameters;
  }

  predict(context: NetworkContext, input: TfTensor, { steps = 10, sample }: FlowSettings = {}): TfTensor {
    requireCount("The number of steps of a flow", steps);
    const [rows] = input.shape;
    const moved = (start: TfTensor, at: TfTensor, time: number, span: number): TfTensor =>
      tf.add(start, tf.mul(this.velocity(context, at, tf.fill([rows, 1], time), input), span));
    let point = sample ? context.normal([rows, this.outputWidth]) : tf.zeros([rows, this.outputWidth]);
    for (let step = 0; step < steps; step++)
      point = moved(point, moved(point, point, step / steps, 0.5 / steps), (step + 0.5) / steps, 1 / steps);
    return point;
  }

  losses(context: NetworkContext, input: TfTensor, target: TfTensor): Record<string, TfTensor> {
    const noise = context.normal(target.shape);
    const times = context.uniform([target.shape[0], 1]);
    const velocity = this.velocity(context, lerp(noise, target, times), times, input);
    return { mse: predictionLoss(context, velocity, tf.sub(target, noise), this.options.outputWeights) };
  }

  private velocity(context: NetworkContext, point: TfTensor, times: TfTensor, input: TfTensor): TfTensor {
    return this.block.apply(context, tf.concat(this.inputWidth > 0 ? [point, times, input] : [point, times], 1));
  }
}

/** A flow with no input and no dropout. It always samples, and its batches need only a target. */
export class Flow extends ConditionalFlow {
  constructor(options: Omit<MlpOptions, "input" | "dropout">) {
    super({ ...options, input: 0, dropout: 0 });
  }

  override predict(context: NetworkContext, input: TfTensor, settings: FlowSettings = {}): TfTensor {
    return super.predict(context, input, { ...settings, sample: true });
  }
}
