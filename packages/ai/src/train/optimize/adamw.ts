import { requireLength, sum } from "@ai4anim/math";
import kernelBytes from "../../../generated/adamw-kernel.js";

/** What stays the same for all steps of {@link AdamW}. */
export interface AdamWOptions {
  /** Default [0.9, 0.999]. */
  betas?: readonly [number, number];
  /** Default 1e-8. It is added before the bias correction. */
  epsilon?: number;
  /** Divides by the largest second moment so far. Default false. */
  amsgrad?: boolean;
}

/** What a schedule sets for one step. */
export interface Rates {
  /** Default 1e-3. */
  readonly learningRate?: number;
  /** The share that each weight shrinks by per step. Unlike PyTorch's, it is not multiplied by the learning rate. */
  readonly weightDecay?: number;
}

const PAGE_BYTES = 65536;
const LANES = 4;

/** AdamW in one SIMD pass. It owns the weights, which live in WebAssembly memory beside their moments. */
export class AdamW {
  /** A live view per parameter, zero at first. */
  readonly weights: readonly Float32Array[];
  /** A live view of all weights and moments, for checkpoints. */
  readonly state: Float32Array;
  /** Updates so far. */
  steps = 0;
  private readonly gradient: Float32Array;
  private readonly sectionBytes: number;
  private readonly update: (...values: number[]) => void;

  /** `sizes` has the number of weights in each parameter. */
  constructor(
    sizes: readonly number[],
    private readonly options: AdamWOptions = {},
  ) {
    const padded = sizes.map(padToLanes);
    const stateLength = sum(padded) * (options.amsgrad ? 4 : 3);
    const longest = Math.max(0, ...padded);
    // Sized once, since growing the memory would detach the views.
    const memory = new WebAssembly.Memory({ initial: Math.ceil((4 * (stateLength + longest)) / PAGE_BYTES) + 1 });
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(kernelBytes), { env: { memory } });
    this.update = exports.update as typeof this.update;
    this.sectionBytes = 4 * sum(padded);
    this.state = new Float32Array(memory.buffer, 0, stateLength);
    this.gradient = new Float32Array(memory.buffer, 4 * stateLength, longest);
    this.weights = sizes.map((size, i) => new Float32Array(memory.buffer, 4 * sum(padded.slice(0, i)), size));
  }

  /** Takes a gradient per parameter. One without a gradient is left alone. */
  step(
    gradients: readonly (ArrayLike<number> | undefined)[],
    { learningRate = 1e-3, weightDecay = 0 }: Rates = {},
  ): void {
    const { betas: [beta1, beta2] = [0.9, 0.999], epsilon = 1e-8, amsgrad } = this.options;
    requireLength("The list of gradients", gradients, this.weights.length);
    for (const [i, gradient] of gradients.entries())
      if (gradient) requireLength(`Gradient ${i}`, gradient, this.weights[i].length);
    this.steps++;
    const stepSize = (learningRate * Math.sqrt(1 - beta2 ** this.steps)) / (1 - beta1 ** this.steps);
    for (const [i, gradient] of gradients.entries()) {
      if (!gradient) continue;
      const count = padToLanes(gradient.length);
      this.gradient.fill(0, gradient.length, count).set(gradient);
      const [weights, means, squares, peaks] = [0, 1, 2, 3].map(
        (section) => this.weights[i].byteOffset + section * this.sectionBytes,
      );
      const addresses = [weights, this.gradient.byteOffset, means, squares, amsgrad ? peaks : 0];
      this.update(...addresses, count, beta1, 1 - beta1, beta2, 1 - beta2, epsilon, stepSize, 1 - weightDecay);
    }
  }
}

function padToLanes(size: number): number {
  return Math.ceil(size / LANES) * LANES;
}
