import { messageOf } from "@ai4anim/math";
import { Unzlib } from "fflate";
import type { ImportContext } from "../common/context.js";
import { type FbxDocument, FbxRecord, type FbxValue } from "./record.js";

const HEADER_LENGTH = 27;
/** Compressed data is fed in pieces this long, so that one which expands beyond its claim is stopped early. */
const PIECE = 16_384;
const ITEM_SIZES: Readonly<Record<string, number>> = { b: 1, c: 1, i: 4, f: 4, l: 8, d: 8 };
/** The most that deflate can expand by. */
const DEFLATE_RATIO = 1032;

export function parseBinaryFbx(context: ImportContext, bytes: Uint8Array): FbxDocument {
  return new BinaryParser(context, bytes).run();
}

class BinaryParser {
  private readonly view: DataView;
  private readonly isLittleEndian: boolean;
  private position = HEADER_LENGTH - 4;
  private version = 0;

  constructor(
    private readonly context: ImportContext,
    private readonly bytes: Uint8Array,
  ) {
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
    const name = String.fromCharCode(...this.take(this.take(1)[0]));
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
    const type = String.fromCharCode(this.take(1)[0]);
    switch (type) {
      case "B":
      case "Z":
        return view.getInt8(this.skip(1));
      case "C": {
        // Version 6100 writes the letters of its key types this way; later ones only booleans.
        const code = this.take(1)[0];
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
    if (isCompressed ? length > DEFLATE_RATIO * stored.length : length !== stored.length)
      throw this.damaged("an array is not as long as it claims", offset);
    const data = isCompressed ? this.inflate(stored, length, offset) : new Uint8Array(stored);
    if (!this.isLittleEndian) for (let at = 0; at < length; at += itemSize) data.subarray(at, at + itemSize).reverse();
    if (type === "l") return Float64Array.from(new BigInt64Array(data.buffer), Number);
    if (type === "d") return new Float64Array(data.buffer);
    return type === "f" ? new Float32Array(data.buffer) : type === "i" ? new Int32Array(data.buffer) : data;
  }

  private inflate(stored: Uint8Array, length: number, offset: number): Uint8Array {
    const data = new Uint8Array(length);
    let filled = 0;
    try {
      const stream = new Unzlib((piece) => {
        if (filled + piece.length > length) throw new Error("it is longer than it claims");
        data.set(piece, filled);
        filled += piece.length;
      });
      for (let at = 0; at < stored.length; at += PIECE)
        stream.push(stored.subarray(at, at + PIECE), at + PIECE >= stored.length);
      if (filled < length) throw new Error("it is shorter than it claims");
    } catch (error) {
      throw this.damaged(`a compressed array cannot be unpacked (${messageOf(error)})`, offset);
    }
    return data;
  }

  /** Sizes have 64 bits from version 7500 on. */
  private size(): number {
    return this.version >= 7500 ? Number(this.view.getBigUint64(this.skip(8), this.isLittleEndian)) : this.u32();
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
