import { Block } from "../layers/blocks.js";
import type { TfTensor } from "../tensorflow.js";
import type { MlpOptions } from "./mlp.js";
import { type Network, type NetworkContext, type Parameter, parametersOf, predictionLoss } from "./network.js";

/** The widths of an {@link Autoencoder}. */
export interface AutoencoderOptions extends Omit<MlpOptions, "input" | "output"> {
  features: number;
  embedding: number;
}

/** Reconstructs its input through an embedding, which it records as "embedding". Its batches need no target. */
export class Autoencoder implements Network {
  readonly inputWidth: number;
  readonly outputWidth: number;
  readonly reconstructs: boolean = true;
  readonly parameters: readonly Parameter[];
  private readonly encoder: Block;
  private readonly decoder: Block;

  constructor(private readonly options: AutoencoderOptions) {
    const { features, embedding, hidden } = options;
    this.inputWidth = features;
    this.outputWidth = features;
    this.encoder = new Block("encoder", features, hidden, embedding, options);
    this.decoder = new Block("decoder", embedding, hidden, features, options);
    this.parameters = parametersOf(this.encoder, this.decoder);
  }

  predict(context: NetworkContext, input: TfTensor): TfTensor {
    const embedding = this.encoder.apply(context, input);
    context.record("embedding", embedding);
    return this.decoder.apply(context, embedding);
  }

  losses(context: NetworkContext, input: TfTensor, target: TfTensor): Record<string, TfTensor> {
    return { mse: predictionLoss(context, this.predict(context, input), target, this.options.outputWeights) };
  }
}
