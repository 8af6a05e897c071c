import { isBlankByte } from "./text.js";

const SCALES = Float64Array.from({ length: 10 }, (_, power) => 10 ** power);

/** The quick way through numbers like "-12.3456 ", which nearly all of a motion file consists of. */
export class PlainNumbers {
  /** Where `read` stopped. */
  position = 0;
  private readonly view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Adds to the `count` numbers in `out` until it is full, `end` is reached or something else comes. Returns the new count. */
  read(start: number, end: number, out: Float64Array, count: number): number {
    // A bundler makes variables of a module's constants, so these stand here, where the compiler can fold them.
    const MINUS = 45;
    const POINT = 46;
    const ZERO = 48;
    const NINE = 57;
    const SPACE = 32;
    const { bytes, view } = this;
    // A row that ends the file is left alone, so that nothing beyond it is read.
    while (start < end && count < out.length && end + 4 < bytes.length) {
      // 1 for a minus sign, found without a branch that the processor would have to guess.
      const signLength = ((bytes[start] ^ MINUS) - 1) >>> 31;
      const first = start + signLength;
      let at = first;
      let byte = bytes[at];
      let whole = 0;
      for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) whole = (10 * whole + byte - ZERO) | 0;
      const point = at;
      let fraction = 0;
      if (byte === POINT) {
        const four = fourDigits(view.getInt32(at + 1, true));
        if (four >= 0) {
          fraction = four;
          at += 4;
        }
        for (byte = bytes[++at]; byte >= ZERO && byte <= NINE; byte = bytes[++at])
          fraction = (10 * fraction + byte - ZERO) | 0;
      }
      const decimals = Math.max(0, at - point - 1);
      // With up to 6 and 9 digits, each part fits 32 bits, and both together fit a double exactly.
      if (point === first || point - first > 6 || decimals > 9 || !(byte === SPACE || isBlankByte(byte))) break;
      out[count++] = ((1 - 2 * signLength) * (whole * SCALES[decimals] + fraction)) / SCALES[decimals] + 0;
      for (start = at + 1; start < end && bytes[start] <= SPACE && isBlankByte(bytes[start]); ) start++;
    }
    this.position = start;
    return count;
  }
}

/** The number that four bytes spell, the first in the lowest bits; -1 unless all are digits. */
function fourDigits(bytes: number): number {
  const digits = bytes ^ 0x30303030;
  if ((((digits + 0x06060606) | digits) & 0xf0f0f0f0) !== 0) return -1;
  const pairs = (Math.imul(digits, 10) + (digits >> 8)) & 0x00ff00ff;
  return 100 * (pairs & 0xff) + (pairs >> 16);
}
