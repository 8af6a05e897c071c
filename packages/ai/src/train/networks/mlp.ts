import type { TfTensor } from "../tensorflow.js";
import { Block } from "./layers.js";
import { meanSquaredError, type Network, type NetworkContext, type Parameter } from "./network.js";

export interface MlpOptions {
  input: number;
  output: number;
  hidden: number;
  /** Default 0.1. */
  dropout?: number;
  /** How much each output feature counts in the loss. Default: all 1. */
  outputWeights?: Float32Array;
}

/** A multilayer perceptron with two hidden layers. */
export class Mlp implements Network {
  readonly inputWidth: number;
  readonly outputWidth: number;
  readonly parameters: readonly Parameter[];
  private readonly block: Block;

  constructor(private readonly options: MlpOptions) {
    this.inputWidth = options.input;
    this.outputWidth = options.output;
    this.block = new Block("layers", options.input, options.hidden, options.output, options.dropout);
    this.parameters = this.block.parameters;
  }

  predict(context: NetworkContext, input: TfTensor): TfTensor {
    return this.block.apply(context, input);
  }

  losses(context: NetworkContext, input: TfTensor, target: TfTensor): Record<string, TfTensor> {
    return { mse: meanSquaredError(this.predict(context, input), target, this.options.outputWeights) };
  }
}
