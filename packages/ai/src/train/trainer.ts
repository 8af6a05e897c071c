import { InputError, Random, requireCount, requireLength, Tensor } from "@ai4anim/math";
import type { Losses } from "../plots/loss-history.js";
import { drawNoise, learningGraph, outputShape, type Purpose } from "./graphs.js";
import { Model } from "./model.js";
import type { Network } from "./networks/network.js";
import { AdamW, type AdamWOptions } from "./optimize/adamw.js";
import type { Schedule } from "./optimize/schedules.js";
import { type BackendOptions, ProgramCache } from "./programs.js";

/** Raw rows of features; the model normalises them. An autoencoder needs no target, and a plain flow no input. */
export type TrainingBatch = { readonly input?: Float32Array; readonly target?: Float32Array };

/** Settings for a {@link Trainer}. */
export interface TrainerOptions extends BackendOptions {
  /** Sets the first weights and all noise. Default 1. */
  seed?: number;
  /** Default: a constant learning rate of 1e-3. */
  schedule?: Schedule;
  optimizer?: AdamWOptions;
}

/** What {@link Trainer.inspect} gives. */
export interface Inspection {
  readonly losses: Losses;
  /** Of the sum of the losses, by parameter. */
  readonly gradients: Readonly<Record<string, Tensor>>;
  /** What the network recorded, such as "prediction". */
  readonly values: Readonly<Record<string, Tensor>>;
}

/** Streams of the seed, so that weights and noise are unrelated. */
const [WEIGHT_STREAM, NOISE_STREAM, VALIDATION_STREAM] = [1, 2, 3];

/** Trains a network with AdamW, a step at a time. Equal seeds and batches give equal weights. `fit` is the whole loop. */
export class Trainer<Settings = never> {
  readonly model: Model<Settings>;
  readonly optimizer: AdamW;
  private readonly seed: number;
  private readonly programs: ProgramCache;

  constructor(
    network: Network<Settings>,
    private readonly options: TrainerOptions = {},
  ) {
    this.seed = options.seed ?? 1;
    this.optimizer = new AdamW(
      network.parameters.map(({ shape }) => new Tensor(shape).data.length),
      options.optimizer,
    );
    this.model = new Model(network, this.optimizer.weights, options);
    this.programs = new ProgramCache(options);
    const random = new Random(this.seed, WEIGHT_STREAM);
    for (const [i, { bound, centre = 0 }] of network.parameters.entries()) {
      this.model.weights[i].set(this.model.weights[i].map(() => centre + random.uniform(-bound, bound)));
    }
  }

  /** Updates so far. */
  get steps(): number {
    return this.optimizer.steps;
  }

  /** Adds a batch to the statistics that normalise the features. Do this before training, or in its first epoch. */
  observe(batch: TrainingBatch): void {
    const { inputStatistics, outputStatistics } = this.model;
    const { input, target } = this.shaped(batch);
    if (input.data.length > 0) inputStatistics.update(input.data);
    if (outputStatistics !== inputStatistics) outputStatistics.update(target.data);
  }

  /**
   * One update. Returns the losses from before it. If one of them or a gradient is not finite, it throws and changes
   * nothing. `beforeUpdate` runs once they have proved finite, which is the moment for a checkpoint.
   */
  async step(batch: TrainingBatch, beforeUpdate?: () => Promise<void>): Promise<Losses> {
    const outputs = await this.run(batch, "training", new Random(this.seed, NOISE_STREAM, this.steps));
    const losses = lossesOf(outputs);
    this.requireFinite(losses);
    if (!Number.isFinite(outputs.gradients.data[0])) {
      const [name = "a parameter"] =
        Object.entries(named(outputs, "gradient.")).find(([, { data }]) => !data.every(Number.isFinite)) ?? [];
      const remedy = "Look for a root, logarithm or norm at 0, or lower the learning rate.";
      throw new InputError("diverged", `At step ${this.steps} the gradient of "${name}" is not finite. ${remedy}`);
    }
    await beforeUpdate?.();
    const { network, weights } = this.model;
    for (const [i, { name }] of network.parameters.entries()) weights[i].set(outputs[`assigned.${name}`]?.data ?? []);
    this.optimizer.step(
      network.parameters.map(({ name }) => outputs[`gradient.${name}`]?.data),
      this.options.schedule?.(this.steps),
    );
    return losses;
  }

  /** The losses without dropout and without an update. The noise depends on `draw` alone, so that calls compare. */
  async evaluate(batch: TrainingBatch, draw = 0): Promise<Losses> {
    const losses = lossesOf(await this.run(batch, "validation", new Random(this.seed, VALIDATION_STREAM, draw)));
    this.requireFinite(losses, "validation loss");
    return losses;
  }

  /** What the next step would compute on this batch. It changes nothing. */
  async inspect(batch: TrainingBatch): Promise<Inspection> {
    const outputs = await this.run(batch, "inspection", new Random(this.seed, NOISE_STREAM, this.steps));
    return { losses: lossesOf(outputs), gradients: named(outputs, "gradient."), values: named(outputs, "value.") };
  }

  async dispose(): Promise<void> {
    await Promise.all([this.programs.dispose(), this.model.dispose()]);
  }

  private run(batch: TrainingBatch, purpose: Purpose, random: Random): Promise<Record<string, Tensor>> {
    const [stored, given] = [this.model.tensors(), this.shaped(batch)];
    const [rows] = given.target.shape;
    const tensors: Record<string, Tensor> = { ...stored, ...given };
    return this.programs.run(
      `${purpose} ${rows}`,
      learningGraph(this.model.network, stored, rows, purpose),
      (name, shape) => tensors[name] ?? drawNoise(name, shape, random),
    );
  }

  private shaped(batch: TrainingBatch): { input: Tensor; target: Tensor } {
    const { network } = this.model;
    const { input = new Float32Array(), target = network.reconstructs ? input : new Float32Array() } = batch;
    if (!(input instanceof Float32Array && target instanceof Float32Array))
      throw new InputError("bad-features", "A batch's input and target must be Float32Arrays.");
    const targetWidth = network.outputWidth * (network.sequenceLength ?? 1);
    const [what, values, width] =
      network.inputWidth > 0 ? ["input", input, network.inputWidth] : ["target", target, targetWidth];
    const rows = values.length / width;
    requireCount(`The number of ${what} rows of ${width} features`, rows);
    requireLength(`The target for ${rows} rows`, target, rows * targetWidth);
    return {
      input: new Tensor([rows, network.inputWidth], network.inputWidth > 0 ? input : undefined),
      target: new Tensor(outputShape(network, rows), target),
    };
  }

  private requireFinite(losses: Losses, kind = "loss"): void {
    for (const [name, loss] of Object.entries(losses)) {
      if (Number.isFinite(loss)) continue;
      const remedy = "Check the features, or lower the learning rate.";
      throw new InputError("diverged", `At step ${this.steps} the ${kind} "${name}" is ${loss}. ${remedy}`);
    }
  }
}

function named(outputs: Record<string, Tensor>, prefix: string): Record<string, Tensor> {
  return Object.fromEntries(
    Object.entries(outputs).flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
    ),
  );
}

function lossesOf(outputs: Record<string, Tensor>): Losses {
  return Object.fromEntries(Object.entries(named(outputs, "loss.")).map(([name, { data }]) => [name, data[0]]));
}
