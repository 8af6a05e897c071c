import { InputError } from "@ai4anim/math";
import type * as TensorFlow from "@tensorflow/tfjs";

/** TensorFlow.js, which networks are written in. It is an optional peer, since playing a model does not need it. */
export const tf: typeof TensorFlow = await import("@tensorflow/tfjs").catch((cause: unknown) => {
  const message =
    "Training needs TensorFlow.js. Install it, with the fast runtime: npm install @tensorflow/tfjs onnxruntime-node";
  throw new InputError("missing-dependency", message, { cause });
});

/** A tensor of TensorFlow.js, as opposed to the `Tensor` of `@ai4anim/math`. */
export type TfTensor = TensorFlow.Tensor;

/** Runs synchronous work on a back end that needs no time to start, and puts back the one that was in use. */
export function withBackend<Result>(name: string, work: () => Result): Result {
  tf.backend();
  const previous = tf.getBackend();
  // Both back ends are ready, so each switch takes effect before its promise is returned.
  void tf.setBackend(name);
  try {
    return work();
  } finally {
    void tf.setBackend(previous);
  }
}
