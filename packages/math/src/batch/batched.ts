import { InputError } from "../errors.js";

/** Items packed end to end. An operand that holds a single item is used for every item of the result. */
export type Packed = ArrayLike<number>;
/** One number for all items, or one for each. */
export type Scalars = ArrayLike<number> | number;

/** Fills `out`, whose length sets the number of items, and returns it. `out` may be one of the operands. */
export type BatchOperation<Operands extends Scalars[]> = (out: Float32Array, ...operands: Operands) => Float32Array;

/** Computes one item, and returns it. `out` is scratch space of the result's width. */
type Kernel = (out: Float32Array, ...items: Float32Array[]) => ArrayLike<number> | number | null;

/** How far an operand advances per item: 0 when it holds a single item. */
export function strideOf(operand: Packed, width: number, count: number): number {
  if (operand.length === width) return 0;
  if (operand.length === width * count && Number.isInteger(count)) return width;
  throw new InputError(
    "wrong-size",
    `An operand has ${operand.length} values; it needs 1 or ${count} items of ${width}.`,
  );
}

/** Turns an operation on single items into one on packed arrays. Widths are numbers per item. */
export function batched<Operands extends Scalars[]>(
  width: number,
  operandWidths: number[],
  kernel: Kernel,
): BatchOperation<Operands> {
  return (out, ...operands) => {
    const count = out.length / width;
    if (!Number.isInteger(count))
      throw new InputError("wrong-size", `The output's length must be a multiple of ${width}.`);
    const sources = operands.map((operand) => (typeof operand === "number" ? [operand] : operand));
    const strides = operandWidths.map((operandWidth, i) => strideOf(sources[i], operandWidth, count));
    const items = operandWidths.map((operandWidth) => new Float32Array(operandWidth));
    const scratch = new Float32Array(width);
    for (let index = 0; index < count; index++) {
      for (let i = 0; i < items.length; i++) {
        for (let k = 0; k < operandWidths[i]; k++) items[i][k] = sources[i][index * strides[i] + k];
      }
      const result = kernel(scratch, ...items);
      if (result === null) throw new InputError("singular-matrix", `Matrix ${index} has no inverse.`);
      if (typeof result === "number") out[index] = result;
      else for (let k = 0; k < width; k++) out[index * width + k] = result[k];
    }
    return out;
  };
}
