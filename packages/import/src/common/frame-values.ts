import { type ImportContext, quote } from "./context.js";
import { LARGEST_VALUE, NumberScanner } from "./numbers.js";
import type { Lines } from "./text.js";

/** Reads the rows of numbers that frames are made of, and deals with values that are not numbers. */
export class FrameValues {
  /** Frames in which a value is held. */
  readonly gaps: number[] = [];
  private readonly scanner: NumberScanner;

  constructor(
    private readonly context: ImportContext,
    private readonly lines: Lines,
  ) {
    this.scanner = new NumberScanner(lines.bytes, true);
  }

  /** Scans the present line from `start` into `row`. Returns the number of values, or the word that is none. */
  scan(row: Float64Array, start = this.lines.start): number | string {
    return this.scanner.row(start, this.lines.end, row);
  }

  badWord(word: string): Error {
    const remedy = /[,;].*[,;]|[,;]$|;/.test(word) ? " Values must have spaces between them, and no other mark." : "";
    return this.context.error(
      "bad-number",
      `each value of a frame must be a number, not ${quote(word)}.${remedy}`,
      this.lines,
    );
  }

  /** Copies a scanned row over the previous one, which shows through where a value is not a number. */
  accept(row: Float64Array, values: Float64Array, frame: number): void {
    if (this.scanner.wasPlain && row.length === values.length) {
      values.set(row);
      return;
    }
    for (let i = 0; i < values.length; i++) {
      if (Math.abs(row[i]) <= LARGEST_VALUE) values[i] = row[i];
      else if (this.context.options.gaps !== "hold") {
        throw this.context.error(
          "not-a-number",
          `value ${i + 1} of frame ${frame} (from 0) is NaN or infinite. Fill the gap, or cut the clip there.`,
          this.lines,
        );
      } else if (this.gaps.at(-1) !== frame) this.gaps.push(frame);
    }
  }
}
