import { InputError, requireCount, requireLength } from "./errors.js";
import { indices, mean, sum } from "./samples.js";
import { lerp } from "./scalar.js";

/** The length of each axis, the slowest first. */
export type Shape = readonly number[];
/** A number, or lists of them to any depth. */
export type NestedNumbers = number | readonly NestedNumbers[];

const sizeOf = (shape: Shape): number => shape.reduce((size, length) => size * length, 1);
const stridesOf = (shape: Shape): number[] => shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));

/**
 * A Float32Array with a row-major shape. Element-wise operations broadcast as in NumPy, and negative axes count
 * from the end. `reshape` shares the data; everything else returns a copy.
 */
export class Tensor {
  readonly data: Float32Array;
  readonly shape: Shape;

  /** Wraps `data` without copying, or makes zeros. */
  constructor(shape: Shape, data?: Float32Array) {
    for (const length of shape) requireCount("The length of an axis", length, 0);
    this.shape = [...shape];
    this.data = data ?? new Float32Array(sizeOf(shape));
    requireLength(`The data of a [${shape}] tensor`, this.data, sizeOf(shape));
  }

  static from(values: NestedNumbers): Tensor {
    if (typeof values === "number") return new Tensor([], Float32Array.of(values));
    return values.length > 0 ? Tensor.stack(values.map(Tensor.from)) : new Tensor([0]);
  }

  /** Calls `valueAt` with each flat index: constants, ranges and random numbers are all made this way. */
  static generate(shape: Shape, valueAt: (index: number) => number): Tensor {
    return new Tensor(shape).map((_, index) => valueAt(index));
  }

  /** Both ends are included. */
  static linspace(start: number, end: number, count: number): Tensor {
    return Tensor.generate([count], (index) => lerp(start, end, index / Math.max(1, count - 1)));
  }

  /** Joins tensors of one shape along a new first axis. */
  static stack(parts: readonly Tensor[]): Tensor {
    return Tensor.concat(
      parts.map((part) => part.reshape([1, ...part.shape])),
      0,
    );
  }

  static concat(parts: readonly Tensor[], axis = -1): Tensor {
    if (parts.length === 0) throw new InputError("wrong-size", "There are no tensors to join.");
    const along = parts[0].resolveAxis(axis);
    const shape = parts[0].shape.with(along, sum(parts.map((part) => part.shape[along] ?? 0)));
    const out = new Tensor(shape);
    const rowSize = sizeOf(shape.slice(along));
    let column = 0;
    for (const part of parts) {
      if (`${part.shape}` !== `${shape.with(along, part.shape[along])}`)
        throw mismatch("join", parts[0].shape, part.shape);
      const width = sizeOf(part.shape.slice(along));
      for (let i = 0; i < part.data.length; i++)
        out.data[Math.floor(i / width) * rowSize + column + (i % width)] = part.data[i];
      column += width;
    }
    return out;
  }

  /** One length may be -1, to be worked out from the rest. */
  reshape(shape: Shape): Tensor {
    return new Tensor(
      shape.map((length) => (length === -1 ? this.data.length / -sizeOf(shape) : length)),
      this.data,
    );
  }

  swapAxes(first = -2, second = -1): Tensor {
    const [a, b] = [this.resolveAxis(first), this.resolveAxis(second)];
    const swap = (values: Shape): Shape => values.with(a, values[b]).with(b, values[a]);
    return this.gather(swap(this.shape), swap(stridesOf(this.shape)));
  }

  /** Items `start` up to, but without, `end` of one axis. */
  slice(axis: number, start: number, end: number): Tensor {
    const along = this.resolveAxis(axis);
    if (!(start >= 0 && start <= end && end <= this.shape[along])) {
      throw new InputError("wrong-size", `${start} to ${end} lies outside axis ${axis} of a [${this.shape}] tensor.`);
    }
    const strides = stridesOf(this.shape);
    return this.gather(this.shape.with(along, end - start), strides, start * strides[along]);
  }

  broadcastTo(shape: Shape): Tensor {
    const own = padded(this.shape, shape.length);
    const fits = own.length === shape.length && own.every((length, axis) => length === 1 || length === shape[axis]);
    if (!fits) throw mismatch("broadcast", this.shape, shape);
    return this.gather(
      shape,
      stridesOf(own).map((stride, axis) => (own[axis] === 1 ? 0 : stride)),
    );
  }

  map(operation: (value: number, index: number) => number): Tensor {
    return new Tensor(this.shape, this.data.map(operation));
  }

  /** Combines two tensors element by element, broadcasting both. */
  zip(other: Tensor | number, operation: (a: number, b: number) => number): Tensor {
    if (typeof other === "number") return this.map((value) => operation(value, other));
    const rank = Math.max(this.shape.length, other.shape.length);
    const theirs = padded(other.shape, rank);
    const shape = padded(this.shape, rank).map((length, axis) => (length === 1 ? theirs[axis] : length));
    const right = other.broadcastTo(shape).data;
    return this.broadcastTo(shape).map((value, index) => operation(value, right[index]));
  }

  add(other: Tensor | number): Tensor {
    return this.zip(other, (a, b) => a + b);
  }

  subtract(other: Tensor | number): Tensor {
    return this.zip(other, (a, b) => a - b);
  }

  multiply(other: Tensor | number): Tensor {
    return this.zip(other, (a, b) => a * b);
  }

  divide(other: Tensor | number): Tensor {
    return this.zip(other, (a, b) => a / b);
  }

  /** Collapses one axis to length 1. The line passed to `operation` is reused. */
  reduce(operation: (line: Float32Array) => number, axis = -1): Tensor {
    const along = this.resolveAxis(axis);
    const stride = stridesOf(this.shape)[along];
    const line = new Float32Array(this.shape[along]);
    return Tensor.generate(this.shape.with(along, 1), (index) => {
      const start = Math.floor(index / stride) * stride * line.length + (index % stride);
      for (let i = 0; i < line.length; i++) line[i] = this.data[start + i * stride];
      return operation(line);
    });
  }

  sum(axis = -1): Tensor {
    return this.reduce(sum, axis);
  }

  mean(axis = -1): Tensor {
    return this.reduce(mean, axis);
  }

  norm(axis = -1): Tensor {
    return this.multiply(this).sum(axis).map(Math.sqrt);
  }

  toArray(): NestedNumbers {
    if (this.shape.length === 0) return this.data[0];
    return indices(this.shape[0]).map((row) =>
      this.slice(0, row, row + 1)
        .reshape(this.shape.slice(1))
        .toArray(),
    );
  }

  private resolveAxis(axis: number): number {
    const along = axis < 0 ? axis + this.shape.length : axis;
    if (this.shape[along] === undefined)
      throw new InputError("wrong-size", `A [${this.shape}] tensor has no axis ${axis}.`);
    return along;
  }

  private gather(shape: Shape, strides: Shape, start = 0): Tensor {
    const out = new Tensor(shape);
    const position = shape.map(() => 0);
    let source = start;
    for (let i = 0; i < out.data.length; i++) {
      out.data[i] = this.data[source];
      for (let axis = shape.length - 1; axis >= 0; axis--) {
        source += strides[axis];
        if (++position[axis] < shape[axis]) break;
        source -= strides[axis] * shape[axis];
        position[axis] = 0;
      }
    }
    return out;
  }
}

function padded(shape: Shape, rank: number): Shape {
  return [...indices(Math.max(0, rank - shape.length)).fill(1), ...shape];
}

function mismatch(action: string, a: Shape, b: Shape): InputError {
  return new InputError("wrong-size", `Cannot ${action} tensors of shapes [${a}] and [${b}].`);
}
