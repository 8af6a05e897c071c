import { InputError } from "@ai4anim/math";

/** A place in a file: a line, counted from 1, or a byte offset. */
export interface Place {
  readonly line?: number;
  readonly offset?: number;
}

/** A file that cannot be read. */
export class ImportError extends InputError implements Place {
  override readonly name: string = "ImportError";
  readonly fileName: string;
  readonly line: number | undefined;
  readonly offset: number | undefined;

  constructor(code: string, fileName: string, cause: string, { line, offset }: Place = {}) {
    const place = line !== undefined ? `, line ${line}` : offset !== undefined ? `, offset ${offset}` : "";
    super(code, `${fileName}${place}: ${cause}`);
    this.fileName = fileName;
    this.line = line;
    this.offset = offset;
  }
}
