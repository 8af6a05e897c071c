import { planGraph } from "./plan.js";
import { type Evaluator, loadPlan } from "./program.js";
import { readOnnx } from "./read-onnx.js";

export type { Evaluator };

/**
 * Loads an ONNX graph from one matrix of floats to another, with its weights rounded to 8 bits. It may use Gemm, MatMul,
 * Add, Sub, Mul, Div, Elu, Relu, Softmax, Reshape, Concat and Identity; any other graph gives `undefined`.
 * Throws an `InputError` for bytes that are not ONNX.
 */
export async function createEvaluator(onnx: Uint8Array): Promise<Evaluator | undefined> {
  const plan = planGraph(readOnnx(onnx));
  return plan && loadPlan(plan);
}
