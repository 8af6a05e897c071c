import { type Shape, Tensor, unknownNameError } from "@ai4anim/math";
import { OnnxNetwork, type SessionOptions } from "../onnx-network.js";
import { type TfTensor, tf, withBackend } from "./tensorflow.js";
import { loadTfjsNode } from "./tfjs-node.js";
import { type Traceable, traceToOnnx } from "./trace/trace.js";

export const BACKENDS = ["onnx", "tfjs-node", "eager"] as const;

/** `provider` and `threads` are those of ONNX Runtime. */
export interface BackendOptions extends SessionOptions {
  /**
   * - "onnx" (the default) traces the network once per batch size, and runs the graph on ONNX Runtime.
   * - "tfjs-node" runs it on `@tensorflow/tfjs-node`, which you install yourself.
   * - "eager" runs it operation by operation in JavaScript: slow, but open to a debugger and to `print()`.
   */
  backend?: (typeof BACKENDS)[number];
}

/** Gives the value of a named input. Every back end asks in the same order. */
export type Feed = (name: string, shape: Shape) => Tensor;

/** A traceable function, ready to run many times. */
export interface Program {
  run(feed: Feed): Promise<Record<string, Tensor>>;
  dispose(): Promise<void>;
}

export async function createProgram(traceable: Traceable, options: BackendOptions = {}): Promise<Program> {
  const { backend = "onnx", provider, threads } = options;
  if (!BACKENDS.includes(backend)) throw unknownNameError("backend", backend, BACKENDS);
  if (backend === "onnx") return tracedProgram(traceable, { provider, threads });
  return eagerProgram(traceable, backend === "eager" ? "cpu" : loadTfjsNode());
}

async function tracedProgram(traceable: Traceable, options: SessionOptions): Promise<Program> {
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
  const network = await OnnxNetwork.load(bytes, { ...options, fileName: "The traced graph" });
  const used = new Set(network.inputs.map(({ name }) => name));
  return {
    run: (feed) => {
      const fed = [...shapes].map(([name, shape]) => [name, feed(name, shape)] as const);
      return network.run(Object.fromEntries(fed.filter(([name]) => used.has(name))));
    },
    dispose: () => network.dispose(),
  };
}

function eagerProgram(traceable: Traceable, backend: string): Program {
  const toTf = ({ data, shape }: Tensor): TfTensor => tf.tensor(data, [...shape]);
  const run = (feed: Feed): Record<string, Tensor> => {
    const outputs = tf.tidy(() =>
      traceable({ input: (name, shape) => toTf(feed(name, shape)), constant: (_, value) => toTf(value) }),
    );
    const results = Object.entries(outputs).map(([name, output]) => [
      name,
      new Tensor(output.shape, Float32Array.from(output.dataSync())),
    ]);
    tf.dispose(outputs);
    return Object.fromEntries(results);
  };
  return { run: async (feed) => withBackend(backend, () => run(feed)), dispose: async () => {} };
}

/** Each batch size needs a program of its own, and whole clips come in many sizes. */
const MOST_PROGRAMS = 16;

/** Runs programs by key, one at a time, and keeps those that were used last. */
export class ProgramCache {
  private readonly programs = new Map<string, Program>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: BackendOptions) {}

  run(key: string, traceable: Traceable, feed: Feed): Promise<Record<string, Tensor>> {
    return this.inTurn(async () => {
      const program = this.programs.get(key) ?? (await createProgram(traceable, this.options));
      this.programs.delete(key);
      this.programs.set(key, program);
      await this.keepLast(MOST_PROGRAMS);
      return program.run(feed);
    });
  }

  dispose(): Promise<void> {
    return this.inTurn(() => this.keepLast(0));
  }

  private async keepLast(count: number): Promise<void> {
    for (const [key, program] of this.programs) {
      if (this.programs.size <= count) return;
      this.programs.delete(key);
      await program.dispose();
    }
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }
}
