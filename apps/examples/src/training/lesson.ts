import type { Model, Network, TrainingData } from "@ai4anim/ai/train";
import type { Figure, PreviewRequest } from "./preview.js";

export const BATCH_SIZE = 32;
export const SEED = 23_456;

/** One training example: what to train, and how to show and judge the result. */
export interface Lesson {
  readonly network: Network;
  readonly training: TrainingData;
  readonly validation: TrainingData;
  /** What to draw in each frame of a short loop. */
  preview(model: Model, request: PreviewRequest): Promise<Figure[][]>;
  /** Errors on data that was not trained on, of the network and of answers that need none. */
  score(model: Model): Promise<Record<string, number>>;
}
