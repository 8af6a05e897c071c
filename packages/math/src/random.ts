import { InputError } from "./errors.js";

/** Scrambles 32 bits, so that neighbouring seeds give unrelated streams. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * Seeded random numbers (the SFC32 generator), the same on every platform.
 * Further seeds name independent streams: `new Random(seed, step)` gives a step's numbers without replaying earlier ones.
 */
export class Random {
  private readonly state = new Int32Array([1, 2, 3, 1]);

  constructor(...seeds: number[]) {
    for (const seed of seeds) {
      if (!Number.isSafeInteger(seed))
        throw new InputError("bad-argument", `A seed must be a whole number, not ${seed}.`);
      this.state[0] ^= scramble(seed | 0);
      this.state[1] ^= scramble(Math.floor(seed / 2 ** 32));
      for (let i = 0; i < 12; i++) this.uniform();
    }
  }

  /** In [min, max). */
  uniform(min = 0, max = 1): number {
    const state = this.state;
    const bits = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + bits;
    return min + ((max - min) * (bits >>> 0)) / 2 ** 32;
  }

  /** A whole number from 0 to `count - 1`. */
  integer(count: number): number {
    return Math.floor(this.uniform(0, count));
  }

  boolean(probability = 0.5): boolean {
    return this.uniform() < probability;
  }

  normal(mean = 0, deviation = 1): number {
    return mean + deviation * Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let i = items.length - 1; i > 0; i--) {
      const other = this.integer(i + 1);
      [items[i], items[other]] = [items[other], items[i]];
    }
    return items;
  }
}
