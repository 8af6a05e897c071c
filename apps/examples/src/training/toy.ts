// An MLP learns the curve a·u² from its amplitude a.
import { Mlp, ToyFunctions } from "@ai4anim/ai/train";
import { indices, mean, Tensor } from "@ai4anim/math";
import { BATCH_SIZE, type Lesson, SEED } from "./lesson.js";
import type { Figure, Role } from "./preview.js";

const POINTS = 100;
const SHOWN = Tensor.linspace(0.1, 0.9, 5).data;

export function toy(): Lesson {
  const training = new ToyFunctions({ points: POINTS, batchSize: BATCH_SIZE, seed: SEED });
  const validation = new ToyFunctions({ points: POINTS, batchSize: 256, seed: SEED + 1 }).batch(0);
  const line = (role: Role, values: ArrayLike<number>): Figure => ({
    role,
    positions: indices(POINTS).flatMap((i) => [(2.4 * i) / (POINTS - 1) - 1.2, 0.2 + 1.6 * values[i], 0]),
  });
  return {
    network: new Mlp({ input: 1, output: POINTS, hidden: 128 }),
    training,
    validation,
    async preview(model) {
      const { data } = await model.predict(SHOWN);
      return [
        [...SHOWN].flatMap((a, row) => [
          line("truth", training.curveOf(a)),
          line("prediction", data.subarray(row * POINTS)),
        ]),
      ];
    },
    async score(model) {
      const truth = new Tensor([validation.input.length, POINTS], validation.target);
      const errorOf = (answer: Tensor): number => mean(truth.subtract(answer).data.map(Math.abs));
      return { network: errorOf(await model.predict(validation.input)), "mean curve": errorOf(truth.mean(0)) };
    },
  };
}
