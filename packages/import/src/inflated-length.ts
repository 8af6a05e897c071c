export const [TOO_LONG, TOO_SHORT] = ["it is longer than it claims", "it is shorter than it claims"];

/** The most that deflate can expand by. */
const DEFLATE_RATIO = 1032;

/** Throws if `stored` cannot hold `length` bytes, before that much memory is taken. */
export function requirePossibleLength(stored: Uint8Array, length: number): void {
  if (length > DEFLATE_RATIO * stored.length) throw new Error(TOO_SHORT);
}
