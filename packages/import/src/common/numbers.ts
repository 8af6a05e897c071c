import { decodeText, isBlankByte } from "./text.js";

const PLUS = 43;
const COMMA = 44;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const NINE = 57;
const LOWER_E = 101;
/** Each part of a plain number fits 32 bits, and both together fit a double exactly. */
const MOST_WHOLE_DIGITS = 6;
const MOST_DECIMALS = 9;
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => 10 ** power);
/** How C libraries, Python and .NET print values that are not finite. */
const NOT_FINITE = /^[+-]?(nan(\(\w*\))?|inf(inity)?|1[.,]#(inf|ind|qnan|snan|qo|io|j|r)\d*)$/i;

/** Reads numbers straight from bytes, since most of a motion file is numbers. */
export class NumberScanner {
  position = 0;

  /** With `decimalComma`, a comma may stand for the decimal point. */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly decimalComma: boolean,
  ) {}

  /** Moves past a number and returns it. Where there is none, it stays put and returns NaN. */
  number(): number {
    const { bytes } = this;
    let at = this.position;
    const sign = bytes[at] === MINUS ? -1 : 1;
    if (sign < 0 || bytes[at] === PLUS) at++;
    let mantissa = 0;
    let digits = 0;
    let exponent = 0;
    for (let digit = bytes[at] - ZERO; digit >= 0 && digit <= 9; digit = bytes[++at] - ZERO, digits++)
      mantissa = 10 * mantissa + digit;
    if (bytes[at] === POINT || (this.decimalComma && bytes[at] === COMMA)) {
      for (let digit = bytes[++at] - ZERO; digit >= 0 && digit <= 9; digit = bytes[++at] - ZERO, digits++) {
        if (mantissa > 1e18) continue;
        mantissa = 10 * mantissa + digit;
        exponent--;
      }
    }
    if (digits === 0) return Number.NaN;
    if ((bytes[at] | 32) === LOWER_E) {
      let end = bytes[at + 1] === MINUS || bytes[at + 1] === PLUS ? at + 2 : at + 1;
      const first = end;
      let written = 0;
      for (let digit = bytes[end] - ZERO; digit >= 0 && digit <= 9; digit = bytes[++end] - ZERO)
        written = 10 * written + digit;
      if (end > first) [exponent, at] = [exponent + (bytes[at + 1] === MINUS ? -written : written), end];
    }
    this.position = at;
    const power = POWERS_OF_TEN[Math.abs(exponent)] ?? 10 ** Math.abs(exponent);
    return mantissa === 0 ? 0 : sign * (exponent < 0 ? mantissa / power : mantissa * power);
  }

  /**
   * Reads the numbers up to `end` into `out`, and returns how many there are, also if more than fit. A value written as
   * NaN or infinity becomes NaN. Returns the word instead if one is no number.
   */
  row(start: number, end: number, out: Float64Array): number | string {
    const { bytes } = this;
    let count = 0;
    for (this.position = start; this.position < end; count++) {
      count = this.plainNumbers(end, out, count);
      if (this.position >= end) break;
      const first = this.position;
      let value = this.number();
      // Fixed-width writers leave no space before a minus sign.
      if (
        this.position === first ||
        (this.position < end && !isBlankByte(bytes[this.position]) && bytes[this.position] !== MINUS)
      ) {
        while (this.position < end && !isBlankByte(bytes[this.position])) this.position++;
        const word = decodeText(bytes.subarray(first, Math.min(this.position, first + 60)));
        if (!NOT_FINITE.test(word)) return word;
        value = Number.NaN;
      }
      if (count < out.length) out[count] = value;
      while (this.position < end && isBlankByte(bytes[this.position])) this.position++;
    }
    return count;
  }

  /** Reads on for as long as numbers look like "-12.345 ", as nearly all do, and returns the new count. */
  private plainNumbers(end: number, out: Float64Array, count: number): number {
    const { bytes } = this;
    // A row that ends the file is left to the careful way, so that no byte beyond it is read.
    if (end >= bytes.length) return count;
    let start = this.position;
    while (start < end && count < out.length) {
      const isNegative = bytes[start] === MINUS;
      const first = isNegative ? start + 1 : start;
      let at = first;
      let byte = bytes[at];
      let whole = 0;
      for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) whole = (10 * whole + byte - ZERO) | 0;
      const point = at;
      let fraction = 0;
      if (byte === POINT)
        for (byte = bytes[++at]; byte >= ZERO && byte <= NINE; byte = bytes[++at])
          fraction = (10 * fraction + byte - ZERO) | 0;
      const decimals = Math.max(0, at - point - 1);
      if (point === first || point - first > MOST_WHOLE_DIGITS || decimals > MOST_DECIMALS || !isBlankByte(byte)) break;
      const size = (whole * POWERS_OF_TEN[decimals] + fraction) / POWERS_OF_TEN[decimals];
      out[count++] = isNegative ? 0 - size : size;
      for (start = at + 1; start < end && isBlankByte(bytes[start]); ) start++;
    }
    this.position = start;
    return count;
  }
}

/** Beyond this no length or angle is real, and sums of them would overflow float32. */
export const LARGEST_VALUE = 1e15;

/** One number of a header, with a decimal point or comma. NaN if the word is anything else. */
export function parseNumber(word: string | undefined): number {
  const value =
    word !== undefined && /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(word)
      ? Number(word.replace(",", "."))
      : Number.NaN;
  return Math.abs(value) <= LARGEST_VALUE ? value : Number.NaN;
}
