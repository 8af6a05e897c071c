import { InputError, type Shape } from "@ai4anim/math";

export type ElementType = "float32" | "int32" | "int64" | "bool";

/** ONNX's numbers for the element types. */
export const ELEMENT_CODES: Readonly<Record<ElementType, number>> = { float32: 1, int32: 6, int64: 7, bool: 9 };

/** Integers only, which is all that the traced operators need. */
export type Attributes = Readonly<Record<string, number | readonly number[]>>;

export interface GraphNode {
  readonly operator: string;
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  readonly attributes: Attributes;
}

export interface GraphConstant {
  readonly name: string;
  readonly type: ElementType;
  readonly shape: Shape;
  readonly values: ArrayBufferView;
}

/** A float input or output. */
export interface GraphPort {
  readonly name: string;
  readonly shape: Shape;
}

const BATCH_SIZE = "batch_size";

/** An ONNX graph being recorded. Values are referred to by name. */
export class Graph {
  nodes: GraphNode[] = [];
  constants: GraphConstant[] = [];
  inputs: GraphPort[] = [];
  readonly outputs: GraphPort[] = [];

  /** Lengths that are multiples of `batchMarker` are taken to grow with the batch. */
  constructor(readonly batchMarker?: number) {}

  isBatched(length: number): boolean {
    return this.batchMarker !== undefined && length > 0 && length % this.batchMarker === 0;
  }

  node(
    operator: string,
    inputs: readonly string[],
    attributes: Attributes = {},
    output = `v${this.nodes.length}`,
  ): string {
    this.nodes.push({ operator, inputs, outputs: [output], attributes });
    return output;
  }

  /** A node with two outputs. */
  pair(operator: string, inputs: readonly string[], attributes: Attributes): string[] {
    const outputs = [`v${this.nodes.length}a`, `v${this.nodes.length}b`];
    this.nodes.push({ operator, inputs, outputs, attributes });
    return outputs;
  }

  constant(type: ElementType, shape: Shape, values: ArrayBufferView, name = `c${this.constants.length}`): string {
    this.constants.push({ name, type, shape, values });
    return name;
  }

  scalar(value: number): string {
    return this.constant("float32", [], Float32Array.of(value));
  }

  integers(values: readonly number[]): string {
    return this.constant("int64", [values.length], BigInt64Array.from(values, BigInt));
  }

  /** Like `integers`, but those that grow with the batch are worked out when the graph runs. */
  lengths(values: readonly number[]): string {
    const { batchMarker = 1 } = this;
    if (!values.some((value) => this.isBatched(value))) return this.integers(values);
    const length = (value: number): string =>
      this.isBatched(value) ? this.node("Mul", [BATCH_SIZE, length(value / batchMarker)]) : this.integers([value]);
    return this.node("Concat", values.map(length), { axis: 0 });
  }

  /** Drops whatever no output depends on, and reads the batch size from an input if it is needed. */
  finish(): void {
    const needed = new Set(this.outputs.map((port) => port.name));
    const isNeeded = (node: GraphNode): boolean => node.outputs.some((output) => needed.has(output));
    for (const node of this.nodes.toReversed()) if (isNeeded(node)) for (const input of node.inputs) needed.add(input);
    this.nodes = this.nodes.filter(isNeeded);
    const batched = this.inputs.find(({ shape }) => shape[0] === this.batchMarker);
    if (needed.has(BATCH_SIZE)) {
      if (!batched) throw new InputError("bad-network", "An export needs an input or noise with a row per output.");
      this.nodes.unshift({ operator: "Shape", inputs: [batched.name], outputs: [BATCH_SIZE], attributes: { end: 1 } });
      needed.add(batched.name);
    }
    this.constants = this.constants.filter((constant) => needed.has(constant.name));
    this.inputs = this.inputs.filter((port) => needed.has(port.name));
  }
}
