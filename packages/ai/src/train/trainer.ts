import { InputError, Random, requireCount, requireLength, Tensor } from "@ai4anim/math";
import { Model } from "./model.js";
import type { Network } from "./networks/network.js";
import { AdamW, type AdamWOptions } from "./optimize/adamw.js";
import type { Schedule } from "./optimize/schedules.js";
import { compileProgram, eagerProgram, type Program } from "./programs.js";

/** Raw rows of features; the model normalises them. */
export type TrainingBatch = { readonly input: Float32Array; readonly target: Float32Array };

export interface TrainerOptions {
  /** Sets the first weights and all noise. Default 1. */
  seed?: number;
  /** Default: a constant learning rate of 1e-3. */
  schedule?: Schedule;
  optimizer?: AdamWOptions;
  /** "onnx" (the default) traces the gradients once per batch size; "eager" runs them on TensorFlow.js itself. */
  backend?: "onnx" | "eager";
  /** Threads of ONNX Runtime. Default 1. */
  threads?: number;
}

/** Streams of the seed, so that weights and noise are unrelated. */
const [WEIGHT_STREAM, NOISE_STREAM] = [1, 2];

/** Trains a network with AdamW. Equal seeds and batches give equal weights. */
export class Trainer {
  readonly model: Model;
  readonly optimizer: AdamW;
  private readonly seed: number;
  private readonly programs = new Map<number, Promise<Program>>();

  constructor(
    network: Network,
    private readonly options: TrainerOptions = {},
  ) {
    this.seed = options.seed ?? 1;
    this.optimizer = new AdamW(
      network.parameters.map(({ shape }) => shape.reduce((a, b) => a * b, 1)),
      options.optimizer,
    );
    this.model = new Model(network, this.optimizer.weights);
    const random = new Random(this.seed, WEIGHT_STREAM);
    for (const [i, { bound }] of network.parameters.entries()) {
      this.model.weights[i].set(this.model.weights[i].map(() => random.uniform(-bound, bound)));
    }
  }

  /** Updates so far. */
  get steps(): number {
    return this.optimizer.steps;
  }

  /** Adds a batch to the statistics that normalise the features. Do this before training, or in its first epoch. */
  observe({ input, target }: TrainingBatch): void {
    this.model.inputStatistics.update(input);
    this.model.outputStatistics.update(target);
  }

  /** One update. Returns the losses from before it. If one is not finite, it throws and the weights stay as they were. */
  async step({ input, target }: TrainingBatch): Promise<Record<string, number>> {
    const { network } = this.model;
    const batchSize = input.length / network.inputWidth;
    requireCount(`The number of input rows of ${network.inputWidth} features`, batchSize);
    requireLength("The target", target, batchSize * network.outputWidth);
    const tensors = this.model.tensors();
    const random = new Random(this.seed, NOISE_STREAM, this.steps);
    const outputs = await (await this.program(batchSize)).run((name, shape) => {
      if (name === "input" || name === "target") return new Tensor(shape, name === "input" ? input : target);
      return tensors[name] ?? drawNoise(new Tensor(shape), random);
    });

    const losses: Record<string, number> = {};
    for (const [key, { data }] of Object.entries(outputs)) {
      if (!key.startsWith("loss.")) continue;
      losses[key.slice("loss.".length)] = data[0];
      if (!Number.isFinite(data[0])) {
        throw new InputError(
          "diverged",
          `At step ${this.steps} ${key} is ${data[0]}. Check the features, or lower the learning rate.`,
        );
      }
    }
    this.optimizer.step(
      network.parameters.map(({ name }) => outputs[`gradient.${name}`]?.data),
      this.options.schedule?.(this.steps),
    );
    return losses;
  }

  async dispose(): Promise<void> {
    for (const program of await Promise.allSettled(this.programs.values()))
      if (program.status === "fulfilled") await program.value.dispose();
    this.programs.clear();
  }

  private program(batchSize: number): Promise<Program> {
    let program = this.programs.get(batchSize);
    if (!program) {
      const learning = this.model.learning(batchSize);
      program =
        this.options.backend === "eager"
          ? Promise.resolve(eagerProgram(learning))
          : compileProgram(learning, this.options.threads);
      this.programs.set(batchSize, program);
    }
    return program;
  }
}

function drawNoise(tensor: Tensor, random: Random): Tensor {
  // 24 bits, so that rounding to float32 cannot give 1.
  for (let i = 0; i < tensor.data.length; i++) tensor.data[i] = random.integer(0x1000000) / 0x1000000;
  return tensor;
}
