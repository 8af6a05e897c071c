import { InputError } from "@ai4anim/math";
import { createKernel, type Kernel } from "./kernel.js";
import type { Plan, Step, Value } from "./plan.js";
import { packWeights, padded } from "./weights.js";

/** Runs a network at once, and allocates nothing. A row's answer has the same bits in any batch and any engine. */
export interface Evaluator {
  readonly inputWidth: number;
  readonly outputWidth: number;
  /** Reads the first `rows` rows of `input`, and writes as many to `output`. */
  run(input: Float32Array, output: Float32Array, rows: number): void;
}

/** Rows that go through the network together: enough to pay for fetching the weights, few enough to stay in cache. */
const BLOCK = 16;

type Instruction = (kernel: Kernel, floats: Float32Array, rows: number) => void;

const strideOf = ({ width }: Value): number => 4 * padded(width);

/** Hands out places in the kernel's memory, in bytes, before that memory exists. */
class Layout {
  size = 0;
  readonly contents: [place: number, data: Int8Array | Float32Array][] = [];
  readonly places = new Map<Value, number>();

  reserve(bytes: number): number {
    this.size += bytes;
    return this.size - bytes;
  }

  store(data: Int8Array | Float32Array): number {
    const place = this.reserve(padded(data.length) * data.BYTES_PER_ELEMENT);
    this.contents.push([place, data]);
    return place;
  }

  placeOf(value: Value): number {
    const place =
      this.places.get(value) ?? (value.constant ? this.store(value.constant) : this.reserve(BLOCK * strideOf(value)));
    this.places.set(value, place);
    return place;
  }
}

/** Lays a plan out in a kernel's memory. */
export async function loadPlan({ input, output, steps }: Plan): Promise<Evaluator> {
  const layout = new Layout();
  const instructions = steps.map((step, i) => {
    const [source] = step.sources;
    const isReadLater = source === output || steps.slice(i + 1).some(({ sources }) => sources.includes(source));
    const worksInPlace = step.kind !== "multiply" && step.kind !== "concat" && !source.constant;
    if (worksInPlace && !isReadLater) layout.places.set(step.target, layout.placeOf(source));
    return instructionFor(step, layout);
  });
  const [inputPlace, outputPlace] = [input, output].map((value) => layout.placeOf(value));
  const { kernel, buffer } = await createKernel(layout.size);
  for (const [place, data] of layout.contents.splice(0)) {
    new Uint8Array(buffer).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), place);
  }
  const floats = new Float32Array(buffer);
  const rowsAt = (place: number, value: Value): Float32Array[] =>
    Array.from({ length: BLOCK }, (_, row) => new Float32Array(buffer, place + row * strideOf(value), value.width));
  return new Program(kernel, floats, instructions, rowsAt(inputPlace, input), rowsAt(outputPlace, output));
}

function instructionFor(step: Step, layout: Layout): Instruction {
  const { sources, target } = step;
  const places = sources.map((source) => layout.placeOf(source));
  const strides = sources.map((source) => (source.constant ? 0 : strideOf(source)));
  const widths = sources.map(({ width }) => width);
  const [from, to, stride] = [places[0], layout.placeOf(target), strideOf(target)];
  switch (step.kind) {
    case "relu":
      return (kernel, _, rows) => kernel.relu(from, to, rows * stride);
    case "elu":
      return (kernel, _, rows) => kernel.elu(from, to, rows * stride);
    case "softmax": {
      const { group } = step;
      return (kernel, _, rows) => kernel.softmax(from, to, stride, widths[0], group, rows);
    }
    case "concat":
      return (_, floats, rows) => {
        for (let row = 0; row < rows; row++) {
          for (let part = 0, at = (to + row * stride) >> 2; part < places.length; at += widths[part++]) {
            const first = (places[part] + row * strides[part]) >> 2;
            floats.copyWithin(at, first, first + widths[part]);
          }
        }
      };
    case "multiply": {
      const { packed, range } = packWeights(step.weights);
      const [weights, scales] = [layout.store(packed), layout.store(step.weights.scales)];
      const inputs = padded(widths[0]);
      const [integers, units] = [layout.reserve(BLOCK * 2 * inputs), layout.reserve(BLOCK * 4)];
      return (kernel, _, rows) => {
        kernel.quantize(from, strides[0], widths[0], range, integers, units, rows);
        kernel.multiply(integers, units, inputs, weights, scales, to, stride, rows);
      };
    }
    default: {
      const { kind } = step;
      return (kernel, _, rows) => kernel[kind](from, strides[0], places[1], strides[1], to, stride, rows);
    }
  }
}

class Program implements Evaluator {
  readonly inputWidth: number;
  readonly outputWidth: number;

  constructor(
    private readonly kernel: Kernel,
    private readonly floats: Float32Array,
    private readonly instructions: readonly Instruction[],
    private readonly inputRows: readonly Float32Array[],
    private readonly outputRows: readonly Float32Array[],
  ) {
    this.inputWidth = inputRows[0].length;
    this.outputWidth = outputRows[0].length;
  }

  run(input: Float32Array, output: Float32Array, rows: number): void {
    const { inputWidth, outputWidth, instructions } = this;
    if (input.length < rows * inputWidth || output.length < rows * outputWidth) {
      const needed = `${rows} rows need ${rows * inputWidth} inputs and ${rows * outputWidth} outputs`;
      throw new InputError("wrong-size", `${needed}, not ${input.length} and ${output.length}.`);
    }
    for (let first = 0; first < rows; first += BLOCK) {
      const count = Math.min(BLOCK, rows - first);
      for (let row = 0; row < count; row++) {
        const values = this.inputRows[row];
        for (let i = 0, at = (first + row) * inputWidth; i < inputWidth; i++) values[i] = input[at + i];
      }
      for (let i = 0; i < instructions.length; i++) instructions[i](this.kernel, this.floats, count);
      for (let row = 0; row < count; row++) output.set(this.outputRows[row], (first + row) * outputWidth);
    }
  }
}
