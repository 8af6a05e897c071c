import { InputError, messageOf } from "@ai4anim/math";
import { MENDED } from "./mended-gradients.js";
import { type TfTensor, tf } from "./tensorflow.js";

/** The same values, which no gradient flows back through. */
export function stopGradient(x: TfTensor): TfTensor {
  // A copy that the tape does not see, so that what follows needs no gradient at all.
  const { state } = tf.engine();
  state.kernelDepth++;
  try {
    return tf.clone(x);
  } finally {
    state.kernelDepth--;
  }
}

/** The gradient of `loss` for each of `parameters`; undefined for one that the loss does not depend on. */
export function gradientsOf(loss: () => TfTensor, parameters: TfTensor[]): (TfTensor | undefined)[] {
  const engine = tf.engine();
  const replaced = MENDED.map(({ kernelName }) => tf.getGradient(kernelName));
  for (const config of MENDED) tf.registerGradient(config);
  // The tape keeps the very list that split and unstack return, so reversing that list would swap the gradients.
  const tape = engine as unknown as { addTapeNode(...node: unknown[]): void };
  const { addTapeNode } = tape;
  tape.addTapeNode = (...node): void => addTapeNode.apply(engine, node.with(2, [...(node[2] as TfTensor[])]));
  try {
    return engine.gradients(loss, parameters, undefined, true).grads;
  } catch (error) {
    const kernel = /gradient function not found for (\w+)/.exec(messageOf(error))?.[1];
    if (!kernel) throw error;
    const remedy = "Write it with other operations, or pass its input through stopGradient";
    throw new InputError("no-gradient", `TensorFlow.js has no gradient for ${kernel}. ${remedy}.`, { cause: error });
  } finally {
    tape.addTapeNode = addTapeNode;
    for (const [i, config] of replaced.entries()) {
      if (config) tf.registerGradient(config);
      else tf.unregisterGradient(MENDED[i].kernelName);
    }
  }
}
