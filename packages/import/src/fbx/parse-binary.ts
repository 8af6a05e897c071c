import { messageOf } from "@ai4anim/math";
import type { ImportContext } from "../common/context.js";
import { inflate } from "../deflate.js";
import { type FbxDocument, FbxRecord, type FbxValue } from "./record.js";

const HEADER_LENGTH = 27;
const ITEM_SIZES: Readonly<Record<string, number>> = { b: 1, c: 1, i: 4, f: 4, l: 8, d: 8 };

export function parseBinaryFbx(context: ImportContext, bytes: Uint8Array): FbxDocument {
  return new BinaryParser(context, bytes).run();
}

class BinaryParser {
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private readonly isLittleEndian: boolean;
  private position = HEADER_LENGTH - 4;
  private version = 0;

  constructor(
    private readonly context: ImportContext,
    bytes: Uint8Array,
  ) {
    // Views of a plain array are cheaper to make than those of Node's Buffer.
    this.bytes = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.isLittleEndian = bytes[22] === 0;
  }

  run(): FbxDocument {
    this.version = this.u32();
    const root = new FbxRecord("", { offset: 0 });
    for (let record = this.record(1); record; record = this.record(1)) root.children.push(record);
    return { version: this.version, root };
  }

  /** Nothing for the empty record that ends a list. */
  private record(depth: number): FbxRecord | undefined {
    const place = { offset: this.position };
    this.context.check("depth", depth, place);
    const [end, valueCount, valueBytes] = [this.size(), this.size(), this.size()];
    const name = this.name();
    if (end === 0) return undefined;
    if (end > this.bytes.length) throw this.truncated(place.offset);
    const valuesEnd = this.position + valueBytes;
    if (valuesEnd > end || valueCount > valueBytes)
      throw this.damaged("a record's sizes contradict each other", place.offset);
    const record = new FbxRecord(name, place);
    for (let i = 0; i < valueCount; i++) record.values.push(this.value());
    if (this.position > valuesEnd) throw this.damaged("a record's values run past its end", place.offset);
    for (this.position = valuesEnd; this.position < end; ) {
      const child = this.record(depth + 1);
      if (!child) break;
      record.children.push(child);
    }
    if (this.position > end) throw this.damaged("a record's children run past its end", place.offset);
    this.position = end;
    return record;
  }

  private value(): FbxValue {
    const { view, isLittleEndian } = this;
    const type = String.fromCharCode(this.byte());
    switch (type) {
      case "B":
      case "Z":
        return view.getInt8(this.skip(1));
      case "C": {
        // Version 6100 writes the letters of its key types this way; later ones only booleans.
        const code = this.byte();
        return code > 32 ? String.fromCharCode(code) : code;
      }
      case "Y":
        return view.getInt16(this.skip(2), isLittleEndian);
      case "I":
        return view.getInt32(this.skip(4), isLittleEndian);
      case "F":
        return view.getFloat32(this.skip(4), isLittleEndian);
      case "D":
        return view.getFloat64(this.skip(8), isLittleEndian);
      case "L": {
        const value = view.getBigInt64(this.skip(8), isLittleEndian);
        return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
      }
      case "S":
      case "R":
        return this.take(this.u32());
      default:
        return this.array(type);
    }
  }

  private array(type: string): FbxValue {
    const offset = this.position - 1;
    const itemSize = ITEM_SIZES[type];
    if (itemSize === undefined) throw this.damaged(`a value has the unknown type ${type.charCodeAt(0)}`, offset);
    const [length, isCompressed] = [this.u32() * itemSize, this.u32() === 1];
    const stored = this.take(this.u32());
    if (isCompressed) this.context.claimDecompressed(length, { offset });
    if (!isCompressed && length !== stored.length) throw this.damaged("an array is not as long as it claims", offset);
    const data = isCompressed ? this.inflate(stored, length, offset) : new Uint8Array(stored);
    if (!this.isLittleEndian) for (let at = 0; at < length; at += itemSize) data.subarray(at, at + itemSize).reverse();
    const place = [data.buffer, data.byteOffset, length / itemSize] as const;
    if (type === "l") return this.toDoubles(new Int32Array(data.buffer, data.byteOffset, length / 4));
    if (type === "d") return new Float64Array(...place);
    return type === "f" ? new Float32Array(...place) : type === "i" ? new Int32Array(...place) : data;
  }

  /** From the halves of 64-bit integers, which is far faster than through BigInt. */
  private toDoubles(halves: Int32Array): Float64Array {
    const doubles = new Float64Array(halves.length / 2);
    for (let i = 0; i < doubles.length; i++) doubles[i] = (halves[2 * i] >>> 0) + 2 ** 32 * halves[2 * i + 1];
    return doubles;
  }

  private inflate(stored: Uint8Array, length: number, offset: number): Uint8Array {
    try {
      return inflate(stored, length, "zlib");
    } catch (error) {
      throw this.damaged(`a compressed array cannot be unpacked (${messageOf(error)})`, offset);
    }
  }

  /** Sizes have 64 bits from version 7500 on. */
  private size(): number {
    const first = this.u32();
    if (this.version < 7500) return first;
    return this.isLittleEndian ? first + 2 ** 32 * this.u32() : 2 ** 32 * first + this.u32();
  }

  private name(): string {
    let name = "";
    for (let at = this.skip(this.byte()); at < this.position; at++) name += String.fromCharCode(this.bytes[at]);
    return name;
  }

  private byte(): number {
    return this.bytes[this.skip(1)];
  }

  private u32(): number {
    return this.view.getUint32(this.skip(4), this.isLittleEndian);
  }

  private take(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.position);
  }

  /** Returns where it was. */
  private skip(length: number): number {
    if (this.position + length > this.bytes.length) throw this.truncated(Math.min(this.position, this.bytes.length));
    this.position += length;
    return this.position - length;
  }

  private truncated(offset: number): Error {
    return this.context.error(
      "truncated",
      `the file is truncated: it ends after ${this.bytes.length} bytes, inside a record. Copy or export it again.`,
      { offset },
    );
  }

  private damaged(cause: string, offset: number): Error {
    return this.context.error("syntax", `the file is damaged: ${cause}.`, { offset });
  }
}
