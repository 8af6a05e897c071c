import { InputError, messageOf } from "@ai4anim/math";
import type { backend_util, DataType, TensorInfo } from "@tensorflow/tfjs";
import { tf, withBackend } from "../tensorflow.js";
import { Graph } from "./graph.js";
import { KERNELS } from "./kernels/index.js";
import { filled, type Kernel, type Value } from "./kernels/kernel.js";

const BACKEND = "ai4anim-trace";
/** Operations that draw in JavaScript, and hand the back end a plain constant. */
const RANDOM_OPERATION = /^(rand|truncatedNormal|dropout|multinomial)/;

/** A TensorFlow.js back end that computes nothing: its kernels record ONNX nodes. */
export class TraceBackend extends tf.KernelBackend {
  graph: Graph = new Graph();
  private names = new WeakMap<object, string>();

  /** Runs `record` with tracing on. */
  static record(graph: Graph, record: (backend: TraceBackend) => void): void {
    if (!tf.findBackendFactory(BACKEND)) register();
    const { random } = Math;
    // Tracing is synchronous, so only the traced function can meet this.
    Math.random = (): never => {
      throw frozenDrawError(runningOperation() ?? "Math.random");
    };
    try {
      withBackend(BACKEND, () => {
        const backend = tf.backend() as TraceBackend;
        backend.graph = graph;
        backend.names = new WeakMap();
        tf.tidy(() => record(backend));
      });
    } finally {
      Math.random = random;
    }
  }

  infoFor({ name, shape, dtype }: Value): TensorInfo {
    const dataId = {};
    this.names.set(dataId, name);
    return { dataId, shape, dtype };
  }

  /** A tensor that was made before the trace becomes a constant. */
  valueFor(info: TensorInfo): Value {
    const { dataId, shape, dtype } = info;
    if (info instanceof tf.Variable)
      throw traceError(`uses the tf.variable "${info.name}", which would never be trained. Declare a parameter`);
    const name = this.names.get(dataId) ?? this.constant(tf.engine().readSync(dataId), shape, dtype).name;
    this.names.set(dataId, name);
    return { name, shape, dtype: dtype as Value["dtype"] };
  }

  override write(values: backend_util.BackendValues, shape: number[], dtype: DataType): object {
    const drawing = runningOperations().find((name) => RANDOM_OPERATION.test(name));
    if (drawing) throw frozenDrawError(`tf.${drawing}`);
    return this.infoFor(this.constant(values, shape, dtype)).dataId;
  }

  private constant(stored: backend_util.BackendValues, shape: number[], dtype: DataType): Value {
    if (dtype === "string" || dtype === "complex64") throw traceError(`makes a tensor of the type ${dtype}`);
    const values = stored as Float32Array;
    if (values.length !== 1 && values.every((value) => value === values[0]))
      return filled(this.graph, shape, values[0] ?? 0, dtype);
    return { name: this.graph.constant(dtype, shape, values.slice()), shape, dtype };
  }

  override readSync(): never {
    throw traceError("reads a tensor's numbers (dataSync, arraySync), which do not exist yet. Compute with tensors");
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

function frozenDrawError(source: string): InputError {
  const remedy = "Take noise from context.uniform or context.normal, and dropout from dropout()";
  return traceError(`draws random numbers with ${source}, and one draw would be frozen for ever. ${remedy}`);
}

/** From the outermost inwards. TensorFlow.js opens a scope with this suffix for each operation. */
function runningOperations(): string[] {
  const { scopeStack } = tf.engine().state;
  return scopeStack.flatMap(({ name }) =>
    name.endsWith(tf.OP_SCOPE_SUFFIX) ? [name.slice(0, -tf.OP_SCOPE_SUFFIX.length)] : [],
  );
}

/** The one that the network itself called. */
function runningOperation(): string | undefined {
  return runningOperations().map((name) => `tf.${name}`)[0];
}

function register(): void {
  tf.registerBackend(BACKEND, () => new TraceBackend(), -1);
  for (const { kernelName } of tf.getKernelsForBackend("cpu")) {
    tf.registerKernel({
      kernelName,
      backendName: BACKEND,
      kernelFunc: ({ inputs, attrs, backend }) => {
        const tracer = backend as TraceBackend;
        const values = Object.entries(inputs ?? {}).map(([key, info]) => [key, tracer.valueFor(info as TensorInfo)]);
        const result = recordKernel(kernelName, tracer.graph, Object.fromEntries(values), attrs);
        return Array.isArray(result) ? result.map((value) => tracer.infoFor(value)) : tracer.infoFor(result);
      },
    });
  }
}

function recordKernel(name: string, ...call: Parameters<Kernel>): Value | Value[] {
  const operation = runningOperation() ?? name;
  const kernel = KERNELS[name] as Kernel | undefined;
  if (name === "Multinomial") throw frozenDrawError(operation);
  if (!kernel) {
    const remedy = 'Write it with other operations, or train with the back end "eager" or "tfjs-node"';
    throw traceError(`uses ${operation}, whose kernel ${name} has no ONNX form here. ${remedy}`);
  }
  try {
    return kernel(...call);
  } catch (error) {
    throw traceError(`fails in ${operation}: ${messageOf(error).replace(/\.$/, "")}`);
  }
}
