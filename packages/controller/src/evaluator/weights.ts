/** The kernel works on this many outputs at once. */
export const PANEL = 16;

/** A matrix in 8 bits. A weight is its integer times the scale of its output. */
export interface Weights {
  readonly shape: readonly number[];
  /** The axis along which the outputs lie. */
  readonly axis: number;
  readonly integers: Int8Array;
  readonly scales: Float32Array;
}

/** A width, rounded up to whole panels. */
export const padded = (width: number): number => Math.ceil(width / PANEL) * PANEL;

/** How far apart a matrix holds neighbouring outputs, and neighbouring inputs. */
const stridesOf = (shape: readonly number[], axis: number): number[] => (axis === 0 ? [shape[1], 1] : [1, shape[1]]);

/** Rounds a matrix so that the largest weight of each output becomes 127. */
export function quantizeWeights(values: Float32Array, shape: readonly number[], axis: number): Weights {
  const [outputStride, inputStride] = stridesOf(shape, axis);
  const integers = new Int8Array(values.length);
  const scales = new Float32Array(shape[axis]);
  for (let output = 0; output < scales.length; output++) {
    const first = output * outputStride;
    const end = first + shape[1 - axis] * inputStride;
    let peak = 1e-20;
    for (let at = first; at < end; at += inputStride) peak = Math.max(peak, Math.abs(values[at]));
    scales[output] = peak / 127;
    for (let at = first; at < end; at += inputStride) integers[at] = Math.round(values[at] / scales[output]);
  }
  return { shape, axis, integers, scales };
}

/**
 * The integers as [panel][pair of inputs][output][input of the pair], padded with zeros,
 * and the largest activation with which no sum can overflow 32 bits.
 */
export function packWeights({ shape, axis, integers }: Weights): { packed: Int8Array; range: number } {
  const [outputStride, inputStride] = stridesOf(shape, axis);
  const inputs = shape[1 - axis];
  const packed = new Int8Array(padded(shape[0]) * padded(shape[1]));
  let range = 2 ** 15 - 1;
  for (let output = 0; output < shape[axis]; output++) {
    const lane = output % PANEL;
    const first = (output - lane) * padded(inputs) + 2 * lane;
    let total = 0;
    for (let input = 0; input < inputs; input++) {
      const integer = integers[output * outputStride + input * inputStride];
      packed[first + (input & ~1) * PANEL + (input & 1)] = integer;
      total += Math.abs(integer);
    }
    range = Math.min(range, Math.floor(0x7fffffff / total));
  }
  return { packed, range };
}
