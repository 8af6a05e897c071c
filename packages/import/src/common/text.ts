import { windows1252toString } from "@exodus/bytes/single-byte.js";

const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];
const STRICT_UTF8 = new TextDecoder("utf-8", { fatal: true });

/** UTF-8, or else Windows-1252, in which older Windows tools write names. Node's own decoder for that varies by version. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return STRICT_UTF8.decode(bytes);
  } catch {
    return windows1252toString(bytes as Uint8Array<ArrayBuffer>);
  }
}

/** Text without its byte order mark, and with UTF-16 turned into UTF-8, so that it can be scanned byte by byte. */
export function toSingleByteText(source: Uint8Array | string): Uint8Array {
  if (typeof source === "string") return toSingleByteText(new TextEncoder().encode(source));
  if (source[0] === 0xef && source[1] === 0xbb && source[2] === 0xbf) return toSingleByteText(source.subarray(3));
  const encoding = utf16Encoding(source);
  if (!encoding) return source;
  // In pieces, since a long file does not fit in one string.
  const PIECE = 1 << 24;
  const decoder = new TextDecoder(encoding);
  const pieces: Uint8Array[] = [];
  for (let at = 0; at < source.length; at += PIECE)
    pieces.push(new TextEncoder().encode(decoder.decode(source.subarray(at, at + PIECE), { stream: true })));
  return joinBytes(pieces);
}

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let end = 0;
  for (const piece of pieces) {
    joined.set(piece, end);
    end += piece.length;
  }
  return joined;
}

/** By its mark, or else by its zeros, since each motion format starts with ASCII. */
function utf16Encoding([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a > 0 && b === 0 && c > 0 && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b > 0 && c === 0 && d > 0)) return "utf-16be";
  return undefined;
}

/** White space, and what editors and interrupted copies leave at the end of a file. */
export function isBlankByte(byte: number): boolean {
  return byte === 32 || (byte >= 9 && byte <= 13) || byte === 0 || byte === 26;
}

/** Steps through the lines of a text that are not blank, without making strings of them. */
export class Lines {
  /** Of the present line, from 1. */
  line = 0;
  /** The present line's bytes, without the blanks around them. */
  start = 0;
  end = 0;
  private position = 0;
  /** Where the next of each kind of line end was found. A search for it is far faster than a loop. */
  private feed = -1;
  private carriageReturn = -1;

  constructor(readonly bytes: Uint8Array) {}

  /** False at the end of the text. */
  next(): boolean {
    const { bytes } = this;
    while (this.position < bytes.length) {
      let start = this.position;
      if (this.feed < start) this.feed = this.find(LINE_FEED);
      if (this.carriageReturn < start) this.carriageReturn = this.find(CARRIAGE_RETURN);
      let end = Math.min(this.feed, this.carriageReturn);
      this.position = end + (bytes[end] === CARRIAGE_RETURN && bytes[end + 1] === LINE_FEED ? 2 : 1);
      this.line++;
      while (start < end && isBlankByte(bytes[start])) start++;
      while (start < end && isBlankByte(bytes[end - 1])) end--;
      this.start = start;
      this.end = end;
      if (start < end) return true;
    }
    return false;
  }

  /** The present line. One that is absurdly long is cut. */
  text(): string {
    return decodeText(this.bytes.subarray(this.start, Math.min(this.end, this.start + (1 << 24)))).trim();
  }

  /** A second reader at the same place. */
  fork(): Lines {
    return Object.assign(new Lines(this.bytes), this);
  }

  private find(byte: number): number {
    // Node's Buffer searches faster still, but not beyond 2 GiB.
    const { indexOf } = this.bytes.length < 2 ** 31 ? this.bytes : Uint8Array.prototype;
    const found = indexOf.call(this.bytes, byte, this.position);
    return found < 0 ? this.bytes.length : found;
  }
}

/** A path's last part, without its extension. */
export function fileStem(path: string): string {
  return path.replace(/^.*[/\\]/s, "").replace(/(?<=.)\.[^.]*$/, "");
}
