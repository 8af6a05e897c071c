import type { Shape, Tensor } from "@ai4anim/math";
import { type TfTensor, tf } from "../tensorflow.js";
import { encodeOnnx } from "./encode-onnx.js";
import { Graph } from "./graph.js";
import { TraceBackend, traceError } from "./trace-backend.js";

/** Where a traced function gets its tensors. */
export interface TraceSources {
  /** A value that is fed on each run. */
  input(name: string, shape: Shape): TfTensor;
  /** A value that is stored in the file. */
  constant(name: string, value: Tensor): TfTensor;
}

export type Traceable = (sources: TraceSources) => Record<string, TfTensor>;

/** Trace with this as the batch size to get a graph that takes any. It is a prime that no layer is likely to be wide. */
export const ANY_BATCH = 7919;

/** Records a function of TensorFlow.js operations as an ONNX file. Plain JavaScript numbers in it become constants. */
export function traceToOnnx(traceable: Traceable, options: { anyBatch?: boolean } = {}): Uint8Array {
  const [first, second] = [record(traceable, options.anyBatch), record(traceable, options.anyBatch)];
  // tf.random* and tf.dropout draw in JavaScript, so a trace would freeze one draw for ever. Two traces then differ.
  if (first.length !== second.length || first.some((byte, i) => byte !== second[i])) {
    throw traceError("draws random numbers by itself. Take them from the context's uniform()");
  }
  return first;
}

function record(traceable: Traceable, anyBatch = false): Uint8Array {
  const graph = new Graph(anyBatch ? ANY_BATCH : undefined);
  TraceBackend.record(graph, (backend) => {
    const tensor = (name: string, shape: Shape): TfTensor =>
      tf.engine().makeTensorFromTensorInfo(backend.infoFor({ name, shape: [...shape], dtype: "float32" }));
    const outputs = traceable({
      input: (name, shape) => {
        graph.inputs.push({ name, shape });
        return tensor(name, shape);
      },
      constant: (name, { shape, data }) => tensor(graph.constant("float32", shape, data, name), shape),
    });
    for (const [name, output] of Object.entries(outputs)) {
      graph.outputs.push({
        name: graph.node("Identity", [backend.valueFor(output).name], {}, name),
        shape: output.shape,
      });
    }
  });
  graph.prune();
  return encodeOnnx(graph);
}
