import { ImportError } from "../imported.js";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** The lines of a BVH file, and errors that point at them. */
export class BvhText {
  readonly lines: string[];
  readonly fileName: string;

  constructor(source: Uint8Array | string, fileName: string) {
    const text = typeof source === "string" ? source : decode(source);
    this.lines = text.split(/\r\n|\n|\r/).map((line) => line.trim());
    this.fileName = fileName;
  }

  /** `line` counts from 0 here, and from 1 in the message. */
  error(code: string, line: number | undefined, cause: string): ImportError {
    return new ImportError(code, this.fileName, cause, line === undefined ? undefined : line + 1);
  }

  number(word: string | undefined, line: number, what: string): number {
    const value = word !== undefined && NUMBER.test(word) ? Number(word) : Number.NaN;
    if (Number.isFinite(Math.fround(value))) return value;
    throw this.error("bad-number", line, `${what} must be a finite number, not ${quote(word)}.`);
  }
}

/** A word from the file, fit to show: short, with control characters escaped. */
export function quote(word: string | undefined): string {
  return word === undefined ? "nothing" : JSON.stringify(word.slice(0, 40));
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Older Windows tools write joint names in their code page.
    return new TextDecoder("latin1").decode(bytes);
  }
}
