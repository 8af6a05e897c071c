import { InputError, messageOf } from "@ai4anim/math";
import { Orders } from "../command.js";
import { createEvaluator } from "../evaluator/index.js";
import { Locomotion } from "../locomotion.js";
import { TICK } from "../simulation.js";
import { MODEL_REMEDY } from "./description.js";
import { Model, type ModelOptions } from "./model.js";
import type { StoredModel } from "./model-files.js";

/** Predictions of standing before the first pose is shown, for the network to find its own stance, and the ticks of each. */
const [SETTLING_PREDICTIONS, TICKS_EACH] = [10, 6];

/** The model, with our own evaluator if that can run its graph. It must then be settled. */
export async function createModel(stored: StoredModel, options: ModelOptions): Promise<Model> {
  const evaluator = await createEvaluator(stored.network).catch((cause: unknown) => {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError("bad-model", `${stored.locations.network}: ${messageOf(cause)} ${MODEL_REMEDY}`, { cause });
  });
  const model = new Model(stored, evaluator, options);
  if (evaluator && evaluator.inputWidth !== model.features.input.width)
    throw model.misfitError(`it does not run on one row, and its input is [1, ${evaluator.inputWidth}]`);
  if (evaluator && evaluator.outputWidth !== model.features.output.width)
    throw model.misfitError(`it answers with ${evaluator.outputWidth} values`);
  return model;
}

/** Finds the state that the model's characters start from. `infer` runs a graph that our evaluator cannot. */
export async function settleModel(model: Model, infer?: (input: Float32Array) => Promise<Float32Array>): Promise<void> {
  const locomotion = new Locomotion(model, 1);
  const standing = new Orders(model.styles);
  for (let round = 0; round < SETTLING_PREDICTIONS; round++) {
    const input = locomotion.describe(standing);
    if (infer) model.answer.set(await infer(input));
    else model.requireEvaluator().run(input, model.answer, 1);
    model.checkAnswer(model.answer);
    locomotion.source.predictions.add(model.answer, round > 0);
    for (let tick = 0; tick < TICKS_EACH; tick++) locomotion.finish(TICK);
  }
  // A new character plays this answer until its own phase comes round.
  locomotion.source.predictions.add(model.answer, true);
  model.standing = locomotion.state;
}
