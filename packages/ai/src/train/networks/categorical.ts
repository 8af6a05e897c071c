import { Block } from "../layers/blocks.js";
import { Codebook } from "../layers/codebook.js";
import type { TfTensor } from "../tensorflow.js";
import type { MlpOptions } from "./mlp.js";
import { type Network, type NetworkContext, type Parameter, parametersOf, predictionLoss } from "./network.js";

/** The widths of a {@link CategoricalEncoderDecoder}, whose code picks one of `classes` in each of `channels`. */
export interface CategoricalOptions extends Omit<MlpOptions, "hidden"> {
  /** One hidden width for both parts, or one each. */
  hidden: number | { encoder: number; decoder: number };
  channels: number;
  classes: number;
}

/** What a generative network can be told after training. */
export interface SampleSettings {
  /** Draws one of the possible answers, in place of the same one each time. Default false. */
  sample?: boolean;
}

/** Maps input to output through a categorical code, which is sampled in training. */
export class CategoricalEncoderDecoder implements Network<SampleSettings> {
  readonly inputWidth: number;
  readonly outputWidth: number;
  readonly parameters: readonly Parameter[];
  private readonly codebook: Codebook;
  private readonly encoder: Block;
  private readonly decoder: Block;

  /** `prefix` starts the names of its parameters, for use inside another network. */
  constructor(
    private readonly options: CategoricalOptions,
    prefix = "",
  ) {
    const { input, output, hidden } = options;
    const widths = typeof hidden === "number" ? { encoder: hidden, decoder: hidden } : hidden;
    this.inputWidth = input;
    this.outputWidth = output;
    this.codebook = new Codebook(options.channels, options.classes);
    this.encoder = new Block(`${prefix}encoder`, input, widths.encoder, this.codebook.width, options);
    this.decoder = new Block(`${prefix}decoder`, this.codebook.width, widths.decoder, output, options);
    this.parameters = parametersOf(this.encoder, this.decoder);
  }

  predict(context: NetworkContext, input: TfTensor, { sample }: SampleSettings = {}): TfTensor {
    const logits = this.encoder.apply(context, input);
    return this.decoder.apply(context, sample ? this.codebook.sampled(context, logits) : this.codebook.soft(logits));
  }

  losses(context: NetworkContext, input: TfTensor, target: TfTensor): Record<string, TfTensor> {
    const predicted = this.predict(context, input, { sample: context.training });
    return { mse: predictionLoss(context, predicted, target, this.options.outputWeights) };
  }
}
