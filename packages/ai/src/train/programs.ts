import { type Shape, Tensor } from "@ai4anim/math";
import { OnnxModel } from "../onnx-model.js";
import { type TfTensor, tf } from "./tensorflow.js";
import { type Traceable, traceToOnnx } from "./trace/trace.js";

/** Gives the value of a named input. */
export type Feed = (name: string, shape: Shape) => Tensor;

/** A traceable function, ready to run many times. */
export interface Program {
  run(feed: Feed): Promise<Record<string, Tensor>>;
  dispose(): Promise<void>;
}

/** Traces once, and runs the graph on ONNX Runtime. */
export async function compileProgram(traceable: Traceable, threads = 1): Promise<Program> {
  const shapes = new Map<string, Shape>();
  const bytes = traceToOnnx(({ input, constant }) =>
    traceable({
      constant,
      input: (name, shape) => {
        shapes.set(name, shape);
        return input(name, shape);
      },
    }),
  );
  const model = await OnnxModel.load(bytes, { fileName: "The traced graph", threads });
  return {
    run: (feed) => model.run(Object.fromEntries([...shapes].map(([name, shape]) => [name, feed(name, shape)]))),
    dispose: () => model.dispose(),
  };
}

/** Runs operation by operation on TensorFlow.js's current back end: slow on its own, but open to a debugger. */
export function eagerProgram(traceable: Traceable): Program {
  const toTf = ({ data, shape }: Tensor): TfTensor => tf.tensor(data, [...shape]);
  return {
    run: async (feed) => {
      const outputs = tf.tidy(() =>
        traceable({ input: (name, shape) => toTf(feed(name, shape)), constant: (_, value) => toTf(value) }),
      );
      const results = Object.entries(outputs).map(([name, output]) => [
        name,
        new Tensor(output.shape, Float32Array.from(output.dataSync())),
      ]);
      tf.dispose(outputs);
      return Object.fromEntries(results);
    },
    dispose: async () => {},
  };
}
