import { Block, SequenceBlock } from "../layers/blocks.js";
import type { TfTensor } from "../tensorflow.js";
import { type Network, type NetworkContext, type Parameter, predictionLoss } from "./network.js";

/** The widths of an {@link Mlp}, in features. The other ready networks take them too. */
export interface MlpOptions {
  input: number;
  output: number;
  hidden: number;
  /** Default 0.1. */
  dropout?: number;
  /** How much each output feature counts in the loss. Default: all 1. */
  outputWeights?: Float32Array;
}

/** One block, trained on the mean squared error. */
abstract class Regression implements Network {
  readonly inputWidth: number;
  readonly outputWidth: number;
  readonly parameters: readonly Parameter[];

  constructor(
    private readonly options: MlpOptions,
    private readonly block: Block | SequenceBlock,
  ) {
    this.inputWidth = options.input;
    this.outputWidth = options.output;
    this.parameters = block.parameters;
  }

  predict(context: NetworkContext, input: TfTensor): TfTensor {
    return this.block.apply(context, input);
  }

  losses(context: NetworkContext, input: TfTensor, target: TfTensor): Record<string, TfTensor> {
    return { mse: predictionLoss(context, this.predict(context, input), target, this.options.outputWeights) };
  }
}

/** A multilayer perceptron with two hidden layers. */
export class Mlp extends Regression {
  constructor(options: MlpOptions) {
    super(options, new Block("layers", options.input, options.hidden, options.output, options));
  }
}

/** Predicts `sequenceLength` steps of `output` features each, with one small network that is told the time. */
export class SequentialMlp extends Regression {
  readonly sequenceLength: number;

  constructor(options: MlpOptions & { sequenceLength: number }) {
    super(options, new SequenceBlock("layers", options.input, options.hidden, options.output, options));
    this.sequenceLength = options.sequenceLength;
  }
}
