import { PlainNumbers } from "./plain-numbers.js";
import { decodeText, isBlankByte } from "./text.js";

const [PLUS, COMMA, MINUS, POINT, ZERO, LOWER_E] = [43, 44, 45, 46, 48, 101];
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => 10 ** power);
/** How C libraries, Python and .NET print values that are not finite. */
const NOT_FINITE = /^[+-]?(nan(\(\w*\))?|inf(inity)?|1[.,]#(inf|ind|qnan|snan|qo|io|j|r)\d*)$/i;

/** Reads numbers straight from bytes, since most of a motion file is numbers. */
export class NumberScanner {
  position = 0;
  /** Whether the last row held only plain numbers, which are all finite and small. */
  wasPlain = false;
  private readonly plain: PlainNumbers;

  /** With `decimalComma`, a comma may stand for the decimal point. */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly decimalComma: boolean,
  ) {
    this.plain = new PlainNumbers(bytes);
  }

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
    this.wasPlain = true;
    for (this.position = start; this.position < end; count++) {
      count = this.plain.read(this.position, end, out, count);
      this.position = this.plain.position;
      if (this.position >= end) break;
      this.wasPlain = false;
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
