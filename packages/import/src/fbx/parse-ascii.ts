import { type ImportContext, quote } from "../common/context.js";
import { NumberScanner } from "../common/numbers.js";
import { decodeText, isBlankByte, toSingleByteText } from "../common/text.js";
import { type FbxDocument, type FbxValue, PlainRecord } from "./record.js";

const [LINE_FEED, RETURN, QUOTE, STAR, COMMA, COLON, SEMICOLON, OPEN, CLOSE] = Array.from('\n\r"*,:;{}', (mark) =>
  mark.charCodeAt(0),
);
const ESCAPES: Readonly<Record<string, string>> = { "&quot;": '"', "&lf;": "\n", "&cr;": "\r" };

export function parseAsciiFbx(context: ImportContext, source: Uint8Array): FbxDocument {
  const bytes = toSingleByteText(source);
  const root = new AsciiParser(context, bytes).run();
  const [, major, minor] = /^\s*; FBX (\d)\.(\d)/.exec(decodeText(bytes.subarray(0, 40))) ?? [];
  const version =
    root.child("FBXHeaderExtension")?.child("FBXVersion")?.number() ||
    1000 * Number(major) + 100 * Number(minor) ||
    7400;
  return { version, root };
}

/** Layout plays no part: a record is a name and a colon, values with commas between them, and perhaps a block. */
class AsciiParser {
  private readonly scanner: NumberScanner;
  private position = 0;
  private line = 1;

  constructor(
    private readonly context: ImportContext,
    private readonly bytes: Uint8Array,
  ) {
    this.scanner = new NumberScanner(bytes, false);
  }

  run(): PlainRecord {
    const root = new PlainRecord("", { line: 1 });
    while (this.peek() !== undefined) root.children.push(this.record(1));
    return root;
  }

  private record(depth: number): PlainRecord {
    this.context.check("depth", depth, { line: this.line });
    const record = new PlainRecord(this.word(), { line: this.line });
    if (!record.name || this.peek() !== COLON) throw this.unexpected("a name and a colon", record.name);
    this.position++;
    if (this.peek() === STAR) return this.array(record);
    this.values(record.values);
    if (this.accept(OPEN)) while (!this.accept(CLOSE)) record.children.push(this.record(depth + 1));
    return record;
  }

  /** `*count { a: … }`. The count is only checked, so a false one allocates nothing. */
  private array(record: PlainRecord): PlainRecord {
    const declared = Number(this.word().slice(1));
    if (!this.accept(OPEN)) throw this.unexpected("{");
    const items: FbxValue[] = [];
    if (this.peek() !== CLOSE && (this.word() !== "a" || !this.accept(COLON))) throw this.unexpected('"a:"');
    this.values(items);
    if (!this.accept(CLOSE)) throw this.unexpected("a comma or }");
    if (items.length !== declared)
      throw this.context.error(
        "syntax",
        `"${record.name}" has ${items.length} values where it declares ${declared}.`,
        record.place,
      );
    record.values.push(Float64Array.from(items, Number));
    return record;
  }

  private values(out: FbxValue[]): void {
    // Embedded files start with a comma, and long lists may break on either side of one.
    this.accept(COMMA);
    do {
      const value = this.value();
      if (value === undefined) return;
      out.push(value);
    } while (this.accept(COMMA));
  }

  private value(): FbxValue | undefined {
    const { bytes, scanner } = this;
    if (this.peek() === QUOTE) return this.quoted();
    const start = this.position;
    scanner.position = start;
    const number = scanner.number();
    if (scanner.position > start && this.endsWord(bytes[scanner.position]) && bytes[scanner.position] !== COLON) {
      this.position = scanner.position;
      return Math.abs(number) < 2 ** 53 ? number : decodeText(bytes.subarray(start, this.position));
    }
    const word = this.word();
    if (word && bytes[this.position] !== COLON) return word;
    // It was the name of the next record.
    this.position = start;
    return undefined;
  }

  private quoted(): string {
    const end = this.bytes.indexOf(QUOTE, this.position + 1);
    if (end < 0) throw this.truncated();
    const text = decodeText(this.bytes.subarray(this.position + 1, end));
    this.line += text.split("\n").length - 1;
    this.position = end + 1;
    return text.replace(/&(quot|lf|cr);/g, (entity) => ESCAPES[entity]);
  }

  private word(): string {
    this.peek();
    const start = this.position;
    while (!this.endsWord(this.bytes[this.position])) this.position++;
    return decodeText(this.bytes.subarray(start, Math.min(this.position, start + 1000)));
  }

  private endsWord(byte: number | undefined): boolean {
    return (
      byte === undefined ||
      isBlankByte(byte) ||
      byte === COMMA ||
      byte === COLON ||
      byte === OPEN ||
      byte === CLOSE ||
      byte === SEMICOLON ||
      byte === QUOTE
    );
  }

  private accept(mark: number): boolean {
    if (this.peek() !== mark) return false;
    this.position++;
    return true;
  }

  /** The next byte that is neither blank nor in a comment. */
  private peek(): number | undefined {
    const { bytes } = this;
    for (let inComment = false; this.position < bytes.length; this.position++) {
      const byte = bytes[this.position];
      if (byte === LINE_FEED || (byte === RETURN && bytes[this.position + 1] !== LINE_FEED))
        [this.line, inComment] = [this.line + 1, false];
      else if (byte === SEMICOLON) inComment = true;
      else if (!inComment && !isBlankByte(byte)) return byte;
    }
    return undefined;
  }

  private unexpected(wanted: string, found?: string): Error {
    const next = this.peek();
    if (next === undefined && this.line > 1) return this.truncated();
    const cause = `expected ${wanted} but found ${quote(found || this.word() || String.fromCharCode(next ?? 32))}. Is this an FBX file?`;
    return this.context.error("syntax", cause, { line: this.line });
  }

  private truncated(): Error {
    return this.context.error(
      "truncated",
      "the file is truncated: it ends before its blocks close. Copy or export it again.",
      { line: this.line },
    );
  }
}
