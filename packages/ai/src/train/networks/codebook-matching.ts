import { InputError, requireCount } from "@ai4anim/math";
import { lerp } from "../differentiable/components.js";
import { Block, SequenceBlock, SpaceTimeBlock } from "../layers/blocks.js";
import { Codebook } from "../layers/codebook.js";
import { type TfTensor, tf } from "../tensorflow.js";
import { CategoricalEncoderDecoder, type CategoricalOptions, type SampleSettings } from "./categorical.js";
import {
  type Layer,
  meanSquaredError,
  type Network,
  type NetworkContext,
  type Parameter,
  parametersOf,
  predictionLoss,
} from "./network.js";

interface HiddenWidths {
  encoder: number;
  decoder: number;
  estimator: number;
  /** Default: the estimator's. */
  denoiser?: number;
}

/** The widths and the form of a {@link CodebookMatching}. */
export interface CodebookMatchingOptions extends Omit<CategoricalOptions, "hidden"> {
  /** One hidden width for all parts, or one each. */
  hidden: number | HiddenWidths;
  /** Default true. */
  denoiser?: boolean;
  /** Chooses the motion form, which predicts this many steps of `output` features each. */
  sequenceLength?: number;
}

/** How a trained {@link CodebookMatching} predicts. */
export interface CodebookMatchingSettings extends SampleSettings {
  /** Denoising passes. Default 1, or 0 without a denoiser. */
  iterations?: number;
}

interface Part extends Layer {
  apply(context: NetworkContext, input: TfTensor): TfTensor;
}

type Parts = Record<"encoder" | "decoder" | "estimator", Part>;

/**
 * Learns a categorical code for the outputs, and to estimate that code from the input. Since predictions are decoded
 * from a code, they stay nearer to real examples than those of plain regression, which averages its options.
 */
export class CodebookMatching implements Network<CodebookMatchingSettings> {
  readonly inputWidth: number;
  readonly outputWidth: number;
  readonly sequenceLength?: number;
  readonly parameters: readonly Parameter[];
  private readonly codebook: Codebook;
  private readonly parts: Parts;
  private readonly denoiser?: Block;

  constructor(private readonly options: CodebookMatchingOptions) {
    const { input, output, hidden, sequenceLength, denoiser = true } = options;
    const widths = typeof hidden === "number" ? { encoder: hidden, decoder: hidden, estimator: hidden } : hidden;
    this.inputWidth = input;
    this.outputWidth = output;
    this.sequenceLength = sequenceLength;
    this.codebook = new Codebook(options.channels, options.classes);
    const code = this.codebook.width;
    this.parts =
      sequenceLength === undefined
        ? plainParts(options, widths, code)
        : motionParts({ ...options, sequenceLength }, widths, code);
    if (denoiser)
      this.denoiser = new Block("sampler.denoiser", code + input, widths.denoiser ?? widths.estimator, code, options);
    this.parameters = parametersOf(...Object.values(this.parts), this.denoiser);
  }

  predict(context: NetworkContext, input: TfTensor, settings: CodebookMatchingSettings = {}): TfTensor {
    const { iterations = this.denoiser ? 1 : 0, sample } = settings;
    requireCount("The number of iterations", iterations, 0);
    const logits = this.parts.estimator.apply(context, input);
    let code = sample ? this.codebook.sampled(context, logits) : this.codebook.soft(logits);
    for (let pass = 0; pass < iterations; pass++) code = this.denoise(context, code, input);
    return this.parts.decoder.apply(context, code);
  }

  /** An output through the prior alone: to its soft code, and back. */
  reconstruct(context: NetworkContext, output: TfTensor): TfTensor {
    return this.parts.decoder.apply(context, this.codebook.soft(this.parts.encoder.apply(context, output)));
  }

  /** Nothing is detached, so every loss also shapes the code. */
  losses(context: NetworkContext, input: TfTensor, target: TfTensor): Record<string, TfTensor> {
    const { codebook, parts } = this;
    const logits = parts.encoder.apply(context, target);
    const code = codebook.soft(logits);
    const decoded = parts.decoder.apply(context, codebook.sampled(context, logits));
    const losses: Record<string, TfTensor> = {
      reconstruction: predictionLoss(context, decoded, target, this.options.outputWeights),
      matching: meanSquaredError(codebook.soft(parts.estimator.apply(context, input)), code),
    };
    if (this.denoiser) {
      const noised = lerp(code, codebook.sampled(context, logits), context.uniform([1]));
      losses.denoising = meanSquaredError(this.denoise(context, noised, input), code);
    }
    return losses;
  }

  private denoise(context: NetworkContext, code: TfTensor, input: TfTensor): TfTensor {
    if (!this.denoiser) throw new InputError("bad-argument", "Without a denoiser, the iterations must be 0.");
    return this.codebook.soft(this.denoiser.apply(context, tf.concat([code, input], 1)));
  }
}

function plainParts(options: CodebookMatchingOptions, widths: HiddenWidths, code: number): Parts {
  return {
    encoder: new Block("prior.encoder", options.output, widths.encoder, code, options),
    decoder: new Block("prior.decoder", code, widths.decoder, options.output, options),
    estimator: new Block("sampler.estimator", options.input, widths.estimator, code, options),
  };
}

function motionParts(
  options: CodebookMatchingOptions & { sequenceLength: number },
  widths: HiddenWidths,
  code: number,
): Parts {
  const lengths = { ...options, sourceLength: options.sequenceLength, targetLength: 1 };
  const encoder = new SpaceTimeBlock("prior.encoder", options.output, widths.encoder, code, lengths);
  const estimator = new CategoricalEncoderDecoder(
    { ...options, output: code, hidden: widths.estimator },
    "sampler.estimator.",
  );
  return {
    encoder: { parameters: encoder.parameters, apply: (context, y) => tf.squeeze(encoder.apply(context, y), [1]) },
    decoder: new SequenceBlock("prior.decoder", code, widths.decoder, options.output, options),
    estimator: { parameters: estimator.parameters, apply: (context, x) => estimator.predict(context, x) },
  };
}
