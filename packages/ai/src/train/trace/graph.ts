import type { Shape } from "@ai4anim/math";

export type ElementType = "float32" | "int32" | "int64" | "bool";

/** ONNX's numbers for the element types. */
export const ELEMENT_CODES: Readonly<Record<ElementType, number>> = { float32: 1, int32: 6, int64: 7, bool: 9 };

/** Integers only, which is all that the traced operators need. */
export type Attributes = Readonly<Record<string, number | readonly number[]>>;

export interface GraphNode {
  readonly operator: string;
  readonly inputs: readonly string[];
  readonly output: string;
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
    this.nodes.push({ operator, inputs, output, attributes });
    return output;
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

  /** Drops whatever no output depends on. */
  prune(): void {
    const needed = new Set(this.outputs.map((port) => port.name));
    for (const node of this.nodes.toReversed())
      if (needed.has(node.output)) for (const input of node.inputs) needed.add(input);
    this.nodes = this.nodes.filter((node) => needed.has(node.output));
    this.constants = this.constants.filter((constant) => needed.has(constant.name));
    this.inputs = this.inputs.filter((port) => needed.has(port.name));
  }
}
