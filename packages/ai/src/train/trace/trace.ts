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

/** Batch sizes to trace with. They are primes that no layer's width is likely to be a multiple of. */
const BATCH_MARKERS = [7919, 7927];

/** Records a function of TensorFlow.js operations as an ONNX file. Plain JavaScript numbers in it become constants. */
export function traceToOnnx(traceable: Traceable): Uint8Array {
  const bytes = record(traceable);
  requireRepeatable(bytes, record(traceable));
  return bytes;
}

/** Records a graph that takes any batch size, and proves it: tracing at two sizes must give one file. */
export function traceForAnyBatch(traceableFor: (batchSize: number) => Traceable): Uint8Array {
  const recordAt = (marker: number): Uint8Array => record(traceableFor(marker), marker);
  const [first, second] = BATCH_MARKERS.map(recordAt);
  if (Buffer.compare(first, second) === 0) return first;
  requireRepeatable(first, recordAt(BATCH_MARKERS[0]));
  throw traceError(
    "computes with the batch size (shape[0] or size), which an export must leave free. Use tf.mean or broadcasting",
  );
}

function requireRepeatable(first: Uint8Array, second: Uint8Array): void {
  if (Buffer.compare(first, second) !== 0) {
    throw traceError(
      "uses a number that changes from call to call, such as a counter or a generator of its own, and would be frozen",
    );
  }
}

function record(traceable: Traceable, batchMarker?: number): Uint8Array {
  const graph = new Graph(batchMarker);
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
        name: graph.node("Identity", [backend.valueFor(tf.cast(output, "float32")).name], {}, name),
        shape: output.shape,
      });
    }
  });
  graph.finish();
  return encodeOnnx(graph);
}
