import { tf } from "../../tensorflow.js";
import type { Graph } from "../graph.js";
import { cast, type Kernel, type Kernels, type Value } from "./kernel.js";

/** Builds a node from names and plain numbers. */
type Operate = (operator: string, ...operands: (string | number)[]) => string;

const operateOn =
  (graph: Graph): Operate =>
  (operator, ...operands) =>
    graph.node(
      operator,
      operands.map((operand) => (typeof operand === "number" ? graph.scalar(operand) : operand)),
    );

const broadcastShape = (a: Value, b: Value): number[] => tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape);

/** A formula of one float. */
function unary<Attributes>(formula: (op: Operate, x: string, attributes: Attributes) => string): Kernel<Attributes> {
  return (graph, { x }, attributes) => {
    const float = cast(graph, x, "float32");
    return { ...float, name: formula(operateOn(graph), float.name, attributes) };
  };
}

/** One whose result keeps the type of its input. */
function keepingType<Attributes>(kernel: Kernel<Attributes>): Kernel<Attributes> {
  return (graph, inputs, attributes) =>
    cast(graph, kernel(graph, inputs, attributes) as Value, Object.values(inputs)[0].dtype);
}

/** A formula of two floats. */
function binary(formula: (op: Operate, a: string, b: string) => string, dtype: Value["dtype"] = "float32"): Kernel {
  return (graph, inputs) => {
    const [a, b] = Object.values(inputs).map((input) => cast(graph, input, "float32"));
    return { name: formula(operateOn(graph), a.name, b.name), shape: broadcastShape(a, b), dtype };
  };
}

const plain = (operator: string): Kernel => unary((op, x) => op(operator, x));
const arithmetic = (operator: string): Kernel => keepingType(binary((op, a, b) => op(operator, a, b)));
const comparison = (operator: string): Kernel => binary((op, a, b) => op(operator, a, b), "bool");

const logical =
  (operator: string): Kernel =>
  (graph, { a, b }) => ({ name: graph.node(operator, [a.name, b.name]), shape: broadcastShape(a, b), dtype: "bool" });

const floorDivide = (op: Operate, a: string, b: string): string => op("Floor", op("Div", a, b));
const leaky = (op: Operate, x: string, slope: string | number): string =>
  op("Add", op("Relu", x), op("Mul", op("Min", x, 0), slope));

/** ONNX has no such operator. Dividing by the larger side keeps the quotient finite. */
function atan2(op: Operate, y: string, x: string): string {
  const [across, along] = [op("Abs", y), op("Abs", x)];
  const octant = op("Atan", op("Div", op("Min", across, along), op("Max", across, along, 1e-37)));
  const quadrant = op("Where", op("Greater", across, along), op("Sub", Math.PI / 2, octant), octant);
  const half = op("Where", op("Less", x, 0), op("Sub", Math.PI, quadrant), quadrant);
  return op("Where", op("Less", y, 0), op("Neg", half), half);
}

const FLOAT_OPERATORS =
  "Acos Acosh Asin Asinh Atan Atanh Cos Cosh Elu Erf Exp Log Reciprocal Selu Sigmoid Sin Sinh Softplus Sqrt Tan Tanh";
const TYPE_KEEPING_OPERATORS = "Abs Ceil Floor Neg Relu Round Sign";

export const ELEMENTWISE_KERNELS: Kernels = {
  ...Object.fromEntries(FLOAT_OPERATORS.split(" ").map((name) => [name, plain(name)])),
  ...Object.fromEntries(TYPE_KEEPING_OPERATORS.split(" ").map((name) => [name, keepingType(plain(name))])),
  Identity: (_, { x }) => x,
  Cast: (graph, { x }, { dtype }: Pick<Value, "dtype">) => cast(graph, x, dtype),
  Square: keepingType(unary((op, x) => op("Mul", x, x))),
  Rsqrt: unary((op, x) => op("Reciprocal", op("Sqrt", x))),
  Log1p: unary((op, x) => op("Log", op("Add", x, 1))),
  Expm1: unary((op, x) => op("Sub", op("Exp", x), 1)),
  Relu6: unary((op, x) => op("Clip", x, 0, 6)),
  LeakyRelu: unary<{ alpha: number }>((op, x, { alpha }) => leaky(op, x, alpha)),
  Step: unary<{ alpha: number }>((op, x, { alpha }) => op("Where", op("Greater", x, 0), 1, alpha)),
  ClipByValue: keepingType(
    unary<{ clipValueMin: number; clipValueMax: number }>((op, x, limits) =>
      op("Clip", x, limits.clipValueMin, limits.clipValueMax),
    ),
  ),
  Add: arithmetic("Add"),
  Sub: arithmetic("Sub"),
  Multiply: arithmetic("Mul"),
  RealDiv: arithmetic("Div"),
  Maximum: arithmetic("Max"),
  Minimum: arithmetic("Min"),
  Pow: arithmetic("Pow"),
  FloorDiv: (graph, inputs) => cast(graph, binary(floorDivide)(graph, inputs, {}) as Value, "int32"),
  Mod: keepingType(binary((op, a, b) => op("Sub", a, op("Mul", b, floorDivide(op, a, b))))),
  SquaredDifference: keepingType(binary((op, a, b) => op("Pow", op("Sub", a, b), 2))),
  Atan2: binary(atan2),
  Prelu: binary(leaky),
  EluGrad: binary((op, dy, y) => op("Mul", dy, op("Add", op("Clip", y, "", 0), 1))),
  AddN: (graph, inputs) => ({
    ...inputs[0],
    name: Object.values(inputs)
      .map(({ name }) => name)
      .reduce((total, name) => graph.node("Add", [total, name])),
  }),
  Equal: comparison("Equal"),
  NotEqual: binary((op, a, b) => op("Not", op("Equal", a, b)), "bool"),
  Greater: comparison("Greater"),
  GreaterEqual: comparison("GreaterOrEqual"),
  Less: comparison("Less"),
  LessEqual: comparison("LessOrEqual"),
  LogicalAnd: logical("And"),
  LogicalOr: logical("Or"),
  LogicalNot: (graph, { x }) => ({ ...x, name: graph.node("Not", [x.name]) }),
  IsNan: (graph, { x }) => ({ ...x, dtype: "bool", name: graph.node("IsNaN", [cast(graph, x, "float32").name]) }),
  Select: (graph, { condition, t, e }) => {
    const [yes, no] = [t, e].map((value) => cast(graph, value, "float32"));
    const chosen = { ...yes, name: graph.node("Where", [condition.name, yes.name, no.name]) };
    return cast(graph, chosen, tf.upcastType(t.dtype, e.dtype) as Value["dtype"]);
  },
};
