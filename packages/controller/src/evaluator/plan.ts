import { ELEMENT, type OnnxGraph, type OnnxNode, sizeOf } from "./read-onnx.js";
import { quantizeWeights, type Weights } from "./weights.js";

/** Numbers that each row of a batch has, or with `constant` that all rows share. */
export interface Value {
  readonly width: number;
  readonly constant?: Float32Array;
}

export type Operation =
  | { readonly kind: "add" | "sub" | "mul" | "div" | "relu" | "elu" | "concat" }
  | { readonly kind: "softmax"; readonly group: number }
  | { readonly kind: "multiply"; readonly weights: Weights };

export type Step = Operation & { readonly sources: readonly Value[]; readonly target: Value };

/** A graph as steps that each treat the rows of a batch apart. */
export interface Plan {
  readonly input: Value;
  readonly output: Value;
  readonly steps: readonly Step[];
}

/** A value with the shape that it has in a batch of one row. */
interface Shaped {
  readonly value: Value;
  readonly shape: readonly number[];
}

/** Undefined for a graph that needs more than the kernel has. */
export function planGraph(graph: OnnxGraph): Plan | undefined {
  const { inputs, outputs } = graph;
  if (inputs.length !== 1 || outputs.length !== 1) return undefined;
  const [{ name, type, shape }] = inputs;
  if (type !== ELEMENT.float32 || shape.length !== 2 || shape[1] < 1) return undefined;
  const input = { width: shape[1] };
  const planner = new Planner(graph);
  planner.values.set(name, { value: input, shape: [1, input.width] });
  if (!graph.nodes.every((node) => planner.take(node))) return undefined;
  const output = planner.values.get(outputs[0].name);
  return output && { input, output: output.value, steps: planner.steps };
}

/** Along which axis of its second input the outputs of a matrix product lie. Undefined for other nodes. */
export function outputAxisOf({ operator, attributes }: OnnxNode): number | undefined {
  if (operator === "Gemm") return attributes.get("transB") ? 0 : 1;
  return operator === "MatMul" ? 1 : undefined;
}

const isRow = (x: Shaped | undefined): x is Shaped => x?.shape.length === 2 && x.shape[0] === 1;

class Planner {
  readonly steps: Step[] = [];
  readonly values = new Map<string, Shaped>();
  private readonly quantized = new Map<string, Weights>();

  constructor(private readonly graph: OnnxGraph) {}

  /** Whether the node can be run. */
  take(node: OnnxNode): boolean {
    if (node.domain !== "") return false;
    if (node.operator === "DequantizeLinear") return this.takeQuantized(node);
    const result = this.resultOf(node);
    if (result) this.values.set(node.outputs[0], result);
    return result !== undefined;
  }

  private resultOf(node: OnnxNode): Shaped | undefined {
    const { operator, inputs, attributes } = node;
    const operands = inputs.map((name) => this.values.get(name));
    const [x] = operands;
    if (["Add", "Sub", "Mul", "Div"].includes(operator)) {
      const like = x ?? operands[1];
      const [a, b] = inputs.map((name) => like && this.broadcast(name, like.shape));
      return like && a && b && this.step({ kind: operator.toLowerCase() as "add" }, [a, b], like.shape);
    }
    if (!x) return undefined;
    const axis = attributes.get("axis") ?? (this.graph.opset < 13 ? 1 : -1);
    const isLastAxis = x.shape.length > 1 && (axis === -1 || axis === x.shape.length - 1);
    switch (operator) {
      case "Identity":
        return x;
      case "Relu":
        return this.step({ kind: "relu" }, [x.value], x.shape);
      case "Elu":
        return (attributes.get("alpha") ?? 1) === 1 ? this.step({ kind: "elu" }, [x.value], x.shape) : undefined;
      case "Softmax":
        return isLastAxis
          ? this.step({ kind: "softmax", group: x.shape[x.shape.length - 1] }, [x.value], x.shape)
          : undefined;
      case "Concat": {
        if (!isLastAxis || !operands.every(isRow)) return undefined;
        const parts = operands.map(({ value }) => value);
        return this.step({ kind: "concat" }, parts, [1, parts.reduce((sum, { width }) => sum + width, 0)]);
      }
      case "Reshape":
        return this.reshape(x, inputs[1]);
      case "Gemm":
      case "MatMul":
        return this.product(x, node);
      default:
        return undefined;
    }
  }

  private step(operation: Operation, sources: Value[], shape: readonly number[]): Shaped {
    const target = { width: sizeOf(shape) };
    this.steps.push({ ...operation, sources, target });
    return { value: target, shape };
  }

  /** A value of that shape, or a constant that repeats to fill it. */
  private broadcast(name: string, shape: readonly number[]): Value | undefined {
    const computed = this.values.get(name);
    if (computed) return `${computed.shape}` === `${shape}` ? computed.value : undefined;
    const { values, shape: own = [] } = this.graph.constants.get(name) ?? {};
    if (!(values instanceof Float32Array) || own.length > shape.length) return undefined;
    const tail = values.length === 1 ? [] : own.slice(own.findIndex((length) => length !== 1));
    if (tail.length === shape.length || `${tail}` !== `${shape.slice(shape.length - tail.length)}`) return undefined;
    const width = sizeOf(shape);
    return { width, constant: new Float32Array(width).map((_, i) => values[i % values.length]) };
  }

  private reshape({ value }: Shaped, shapeName: string): Shaped | undefined {
    const lengths = this.graph.constants.get(shapeName)?.values;
    if (!(lengths instanceof BigInt64Array)) return undefined;
    const [first, ...rest] = Array.from(lengths, Number);
    const keepsRowsApart = first === -1 && rest.every((length) => length > 0) && value.width % sizeOf(rest) === 0;
    return keepsRowsApart ? { value, shape: [value.width / sizeOf(rest), ...rest] } : undefined;
  }

  private product(x: Shaped, node: OnnxNode): Shaped | undefined {
    const { attributes, inputs } = node;
    const isPlain = !attributes.get("transA") && ["alpha", "beta"].every((name) => (attributes.get(name) ?? 1) === 1);
    const axis = outputAxisOf(node) as number;
    const { values, shape = [] } = this.graph.constants.get(inputs[1]) ?? {};
    const isFloatMatrix = values instanceof Float32Array && shape.length === 2;
    const weights = isFloatMatrix ? quantizeWeights(values, shape, axis) : this.quantized.get(inputs[1]);
    if (!isPlain || weights?.axis !== axis || `${x.shape}` !== `1,${weights.shape[1 - axis]}`) return undefined;
    const product = this.step({ kind: "multiply", weights }, [x.value], [1, weights.shape[axis]]);
    if (!inputs[2]) return product;
    const bias = this.broadcast(inputs[2], product.shape);
    return bias && this.step({ kind: "add" }, [product.value, bias], product.shape);
  }

  private takeQuantized({ inputs, outputs, attributes }: OnnxNode): boolean {
    const [matrix, scales] = inputs.map((name) => this.graph.constants.get(name));
    const axis = attributes.get("axis") ?? 1;
    if (inputs.length !== 2 || !(matrix?.values instanceof Int8Array) || matrix.shape.length !== 2) return false;
    if (!(scales?.values instanceof Float32Array) || `${scales.shape}` !== `${matrix.shape[axis]}`) return false;
    this.quantized.set(outputs[0], { shape: matrix.shape, axis, integers: matrix.values, scales: scales.values });
    return true;
  }
}
