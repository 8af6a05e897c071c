import { type TfTensor, tf } from "../tensorflow.js";
import { Block, Codebook } from "./layers.js";
import type { MlpOptions } from "./mlp.js";
import { meanSquaredError, type Network, type NetworkContext, type Parameter } from "./network.js";

export interface CodebookMatchingOptions extends Omit<MlpOptions, "hidden"> {
  /** One hidden width for all parts, or one each. */
  hidden: number | { encoder: number; decoder: number; estimator: number; denoiser?: number };
  channels: number;
  classes: number;
  /** Denoising passes in prediction. With 0 there is no denoiser at all. Default 1. */
  iterations?: number;
}

/**
 * Learns a categorical code for the outputs, and to estimate that code from the input. Since predictions are decoded
 * from a code, they stay nearer to real examples than those of plain regression, which averages its options.
 */
export class CodebookMatching implements Network {
  readonly inputWidth: number;
  readonly outputWidth: number;
  readonly parameters: readonly Parameter[];
  private readonly codebook: Codebook;
  private readonly encoder: Block;
  private readonly decoder: Block;
  private readonly estimator: Block;
  private readonly denoiser: Block | undefined;
  private readonly iterations: number;

  constructor(private readonly options: CodebookMatchingOptions) {
    const { input, output, hidden, dropout, iterations = 1 } = options;
    const widths = typeof hidden === "number" ? { encoder: hidden, decoder: hidden, estimator: hidden } : hidden;
    this.inputWidth = input;
    this.outputWidth = output;
    this.iterations = iterations;
    this.codebook = new Codebook(options.channels, options.classes);
    const code = this.codebook.width;
    this.encoder = new Block("prior.encoder", output, widths.encoder, code, dropout);
    this.decoder = new Block("prior.decoder", code, widths.decoder, output, dropout);
    this.estimator = new Block("sampler.estimator", input, widths.estimator, code, dropout);
    if (iterations > 0)
      this.denoiser = new Block("sampler.denoiser", code + input, widths.denoiser ?? widths.estimator, code, dropout);
    this.parameters = [this.encoder, this.decoder, this.estimator, this.denoiser].flatMap(
      (block) => block?.parameters ?? [],
    );
  }

  predict(context: NetworkContext, input: TfTensor): TfTensor {
    let code = this.codebook.soft(this.estimator.apply(context, input));
    for (let pass = 0; this.denoiser && pass < this.iterations; pass++)
      code = this.denoise(this.denoiser, context, code, input);
    return this.decoder.apply(context, code);
  }

  /** Nothing is detached, so every loss also shapes the code. */
  losses(context: NetworkContext, input: TfTensor, target: TfTensor): Record<string, TfTensor> {
    const { codebook } = this;
    const logits = this.encoder.apply(context, target);
    const code = codebook.soft(logits);
    const decoded = this.decoder.apply(context, codebook.sampled(context, logits));
    const losses: Record<string, TfTensor> = {
      reconstruction: meanSquaredError(decoded, target, this.options.outputWeights),
      matching: meanSquaredError(codebook.soft(this.estimator.apply(context, input)), code),
    };
    if (this.denoiser) {
      const noised = tf.add(code, tf.mul(tf.sub(codebook.sampled(context, logits), code), context.uniform([1])));
      losses.denoising = meanSquaredError(this.denoise(this.denoiser, context, noised, input), code);
    }
    return losses;
  }

  private denoise(denoiser: Block, context: NetworkContext, code: TfTensor, input: TfTensor): TfTensor {
    return this.codebook.soft(denoiser.apply(context, tf.concat([code, input], 1)));
  }
}
