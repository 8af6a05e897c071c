import type { ImportContext } from "../common/context.js";
import { decodeText } from "../common/text.js";

const POOL_BYTES = 1 << 16;

/** Steps through a binary file, and throws where it ends too soon. */
export class ByteCursor {
  protected readonly bytes: Uint8Array;
  protected readonly view: DataView;
  protected position = 0;
  private pool = new ArrayBuffer(0);
  private poolUsed = 0;
  /** Names repeat thousands of times. By a hash of their bytes. */
  private readonly knownTexts = new Map<number, string>();

  constructor(
    protected readonly context: ImportContext,
    bytes: Uint8Array,
    protected readonly isLittleEndian: boolean,
  ) {
    // Views of a plain array are cheaper to make than those of Node's Buffer.
    this.bytes = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** A copy that any typed array can view. Short ones share their memory, since a buffer for each is costly. */
  protected aligned(stored: Uint8Array): Uint8Array {
    if (this.poolUsed + stored.length > this.pool.byteLength) {
      this.pool = new ArrayBuffer(Math.max(POOL_BYTES, stored.length));
      this.poolUsed = 0;
    }
    const copy = new Uint8Array(this.pool, this.poolUsed, stored.length);
    copy.set(stored);
    this.poolUsed += 8 * Math.ceil(stored.length / 8);
    return copy;
  }

  protected text(length: number): string {
    const { bytes } = this;
    const start = this.skip(length);
    let hash = length;
    for (let i = 0; i < length; i++) hash = (31 * hash + bytes[start + i]) & 0xffffff;
    let text = this.knownTexts.get(hash);
    let isSame = text?.length === length;
    for (let i = 0; isSame && i < length; i++)
      isSame = bytes[start + i] < 128 && text?.charCodeAt(i) === bytes[start + i];
    if (text === undefined || !isSame) {
      text = decodeText(bytes.subarray(start, start + length));
      this.knownTexts.set(hash, text);
    }
    return text;
  }

  protected byte(): number {
    return this.bytes[this.skip(1)];
  }

  protected u32(): number {
    return this.view.getUint32(this.skip(4), this.isLittleEndian);
  }

  protected take(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.position);
  }

  /** Returns where it was. */
  protected skip(length: number): number {
    if (this.position + length > this.bytes.length) throw this.truncated(Math.min(this.position, this.bytes.length));
    this.position += length;
    return this.position - length;
  }

  protected truncated(offset: number): Error {
    return this.context.error(
      "truncated",
      `the file is truncated: it ends after ${this.bytes.length} bytes, inside a record. Copy or export it again.`,
      { offset },
    );
  }
}
