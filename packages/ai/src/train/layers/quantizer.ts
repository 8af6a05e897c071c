import { requireCount, unknownNameError } from "@ai4anim/math";
import { lerp, normalize } from "../differentiable/components.js";
import { stopGradient } from "../gradients.js";
import { meanSquaredError, type NetworkContext, type Parameter } from "../networks/network.js";
import { type TfTensor, tf } from "../tensorflow.js";
import { gumbelNoise, oneHotOfLargest, straightThrough } from "./choices.js";

const DISTANCES = ["cosine", "euclidean"] as const;
const ANCHORS = ["sampled", "closest", "pool"] as const;
const USAGE_DECAY = 0.99;
const CONTRAST_TEMPERATURE = 0.07;

/** How a {@link Quantizer} picks its codes and revives them. */
export interface QuantizerOptions {
  /** The weight of the loss that pulls inputs to their codes. Default 0.25. */
  beta?: number;
  /** Default "cosine". */
  distance?: (typeof DISTANCES)[number];
  /** The input that an unused code moves to: drawn by similarity (the default), the closest, or one of the recent ones. */
  anchor?: (typeof ANCHORS)[number];
  /** Moves codes on the first batch only. Default false. */
  anchorOnce?: boolean;
  /** Adds a loss that sets each code's closest inputs against the farther half. Default false. */
  contrastive?: boolean;
}

/** What a {@link Quantizer} gives. */
export interface Quantized {
  /** The codes, with the gradient of the input. */
  readonly output: TfTensor;
  readonly indices: TfTensor;
  readonly loss: TfTensor;
  /** About how many codes the batch uses. */
  readonly perplexity: TfTensor;
}

/** Replaces each vector on the last axis by the nearest of `count` learnt codes, and revives codes that fall out of use. */
export class Quantizer {
  readonly parameters: readonly Parameter[];

  constructor(
    private readonly name: string,
    private readonly count: number,
    private readonly width: number,
    private readonly options: QuantizerOptions = {},
  ) {
    const { distance = "cosine", anchor = "sampled" } = options;
    requireCount(`The number of codes of "${name}"`, count);
    requireCount(`The width of "${name}"`, width);
    if (!DISTANCES.includes(distance)) throw unknownNameError("distance", distance, DISTANCES);
    if (!ANCHORS.includes(anchor)) throw unknownNameError("anchor", anchor, ANCHORS);
    this.parameters = [
      { name: `${name}.embedding.weight`, shape: [count, width], bound: 1 / count },
      { name: `${name}.usage`, shape: [count, 1], bound: 0 },
      { name: `${name}.started`, shape: [1], bound: 0 },
      ...(anchor === "pool" ? [{ name: `${name}.pool`, shape: [count, width], bound: 0 }] : []),
    ];
  }

  apply(context: NetworkContext, input: TfTensor): Quantized {
    const { beta = 0.25, contrastive } = this.options;
    const codes = context.parameter(`${this.name}.embedding.weight`);
    const rows = tf.reshape(input, [-1, this.width]);
    const fixedRows = stopGradient(rows);
    const similarity = this.similarity(fixedRows, codes);
    const choice = oneHotOfLargest(similarity);
    const chosen = tf.matMul(choice, codes);
    const shares = tf.mean(choice, 0);
    if (context.training) this.revive(context, fixedRows, tf.transpose(similarity), shares);
    const loss = tf.add(
      tf.mul(meanSquaredError(stopGradient(chosen), rows), beta),
      meanSquaredError(chosen, fixedRows),
    );
    return {
      output: tf.reshape(straightThrough(chosen, rows), input.shape),
      indices: tf.reshape(tf.argMax(choice, 1), input.shape.slice(0, -1)),
      loss: contrastive && context.training ? tf.add(loss, contrast(tf.transpose(similarity))) : loss,
      perplexity: tf.exp(tf.neg(tf.sum(tf.mul(shares, tf.log(tf.add(shares, 1e-10)))))),
    };
  }

  /** [row][code]. */
  private similarity(rows: TfTensor, codes: TfTensor): TfTensor {
    if (this.options.distance !== "euclidean") return tf.matMul(normalize(rows), normalize(codes), false, true);
    const squares = tf.add(tf.sum(tf.square(rows), 1, true), tf.sum(tf.square(codes), 1));
    return tf.sub(tf.mul(tf.matMul(rows, codes, false, true), 2), squares);
  }

  /** Blends each code towards an input, the more the less it is used. `similarity` is [code][row]. */
  private revive(context: NetworkContext, rows: TfTensor, similarity: TfTensor, shares: TfTensor): void {
    const { name, count } = this;
    const { anchor = "sampled", anchorOnce } = this.options;
    const [codes, oldUsage, started, pool] = this.parameters.map((parameter) => context.parameter(parameter.name));
    const pick = (scores: TfTensor): TfTensor => tf.matMul(oneHotOfLargest(scores), rows);
    let anchors: TfTensor;
    if (anchor === "pool") {
      // A batch replaces about as many entries as it has rows, and the first fills them all.
      const isKept = tf.cast(tf.greaterEqual(context.uniform([count, 1]), rows.shape[0] / count), "float32");
      anchors = lerp(pick(context.uniform(similarity.shape)), pool, tf.mul(isKept, started));
      context.assign(`${name}.pool`, anchors);
    } else
      anchors = pick(anchor === "closest" ? similarity : tf.add(similarity, gumbelNoise(context, similarity.shape)));
    const usage = lerp(tf.expandDims(shares, 1), oldUsage, USAGE_DECAY);
    const pull = tf.exp(tf.sub(tf.mul(usage, -1000 * count), 0.001));
    const weight = anchorOnce ? tf.mul(pull, tf.sub(1, started)) : pull;
    context.assign(`${name}.embedding.weight`, lerp(codes, anchors, weight));
    context.assign(`${name}.usage`, usage);
    context.assign(`${name}.started`, tf.onesLike(started));
  }
}

/** The cross-entropy of each code's mean top similarity against its lowest half. `similarity` is [code][row]. */
function contrast(similarity: TfTensor): TfTensor {
  const [count, rows] = similarity.shape;
  const ranked = tf.topk(stopGradient(similarity), rows).values;
  const cut = (rank: number): TfTensor => tf.slice(ranked, [0, rank], [-1, 1]);
  const mask = (test: TfTensor): TfTensor => tf.cast(test, "float32");
  const isTop = mask(tf.greaterEqual(similarity, cut(Math.max(1, Math.floor(rows / count)) - 1)));
  const isLow = mask(tf.lessEqual(similarity, cut(rows - Math.max(1, Math.floor(rows / 2)))));
  const top = tf.div(tf.sum(tf.mul(similarity, isTop), 1, true), tf.sum(isTop, 1, true));
  // The low ones lie below the top, so the clamp only touches those that are masked out.
  const odds = tf.exp(tf.minimum(tf.div(tf.sub(similarity, top), CONTRAST_TEMPERATURE), 0));
  return tf.mean(tf.log1p(tf.sum(tf.mul(odds, isLow), 1)));
}
