import { InputError } from "@ai4anim/math";
import type { backend_util, DataType, TensorInfo } from "@tensorflow/tfjs";
import { tf } from "../tensorflow.js";
import { Graph } from "./graph.js";
import { KERNELS, type KernelAttributes, type Value } from "./kernels.js";

const BACKEND = "ai4anim-trace";

/** A TensorFlow.js back end that computes nothing: its kernels record ONNX nodes. */
export class TraceBackend extends tf.KernelBackend {
  graph: Graph = new Graph();
  private names = new WeakMap<object, string>();

  /** Runs `record` with tracing on, and puts back whichever back end was in use. */
  static record(graph: Graph, record: (backend: TraceBackend) => void): void {
    if (!tf.findBackendFactory(BACKEND)) register();
    tf.backend();
    const previous = tf.getBackend();
    // Both back ends are ready, so each switch takes effect before its promise is returned.
    void tf.setBackend(BACKEND);
    try {
      const backend = tf.backend() as TraceBackend;
      backend.graph = graph;
      backend.names = new WeakMap();
      tf.tidy(() => record(backend));
    } finally {
      void tf.setBackend(previous);
    }
  }

  infoFor({ name, shape, dtype }: Value): TensorInfo {
    const dataId = {};
    this.names.set(dataId, name);
    return { dataId, shape, dtype };
  }

  valueFor({ dataId, shape, dtype }: TensorInfo): Value {
    const name = this.names.get(dataId);
    if (name === undefined)
      throw traceError("uses a tensor that was made outside it. Make the tensor inside, or pass it as a parameter");
    return { name, shape, dtype: dtype as Value["dtype"] };
  }

  override write(values: backend_util.BackendValues, shape: number[], dtype: DataType): object {
    if (shape.some((length) => this.graph.isBatched(length))) {
      throw traceError("makes a constant as large as the batch. Use zerosLike, onesLike or broadcasting");
    }
    const type = dtype as Value["dtype"];
    return this.infoFor({
      name: this.graph.constant(type, shape, (values as Float32Array).slice()),
      shape,
      dtype: type,
    }).dataId;
  }

  override readSync(): never {
    throw traceError("reads a tensor's numbers, which do not exist yet. Compute with tensors only");
  }

  override read(): never {
    return this.readSync();
  }

  override floatPrecision(): 32 {
    return 32;
  }

  // There is no data, so there is nothing to count or to free.
  override disposeData(): boolean {
    return true;
  }

  override numDataIds(): number {
    return 0;
  }

  override incRef(): void {}

  override dispose(): void {}
}

export function traceError(cause: string): InputError {
  return new InputError("untraceable", `The network cannot be traced: it ${cause}.`);
}

function register(): void {
  tf.registerBackend(BACKEND, () => new TraceBackend(), -1);
  for (const [kernelName, kernel] of Object.entries(KERNELS)) {
    tf.registerKernel({
      kernelName,
      backendName: BACKEND,
      kernelFunc: ({ inputs, attrs, backend }) => {
        const tracer = backend as TraceBackend;
        const values = Object.entries(inputs ?? {}).map(([key, info]) => [key, tracer.valueFor(info as TensorInfo)]);
        const result = kernel(tracer.graph, Object.fromEntries(values), attrs as unknown as KernelAttributes);
        return Array.isArray(result) ? result.map((value) => tracer.infoFor(value)) : tracer.infoFor(result);
      },
    });
  }
}
