import { messageOf } from "@ai4anim/math";
import { inflate } from "#deflate";
import type { ImportContext } from "../common/context.js";
import type { Place } from "../import-error.js";
import { ByteCursor } from "./byte-cursor.js";
import { type FbxDocument, FbxRecord, type FbxValue, PlainRecord } from "./record.js";

const HEADER_LENGTH = 27;
/** In bytes. Longer text stays undecoded until it is asked for. */
const LONGEST_NAME = 64;
const ITEM_SIZES: Readonly<Record<string, number>> = { b: 1, c: 1, i: 4, f: 4, l: 8, d: 8 };

export function parseBinaryFbx(context: ImportContext, bytes: Uint8Array): FbxDocument {
  return new BinaryParser(context, bytes, bytes[22] === 0).run();
}

/** Most of a file is never asked for, so values and children are read on first use. */
class BinaryRecord extends FbxRecord {
  private readValues: FbxValue[] | undefined;
  private readChildren: FbxRecord[] | undefined;

  constructor(
    private readonly parser: BinaryParser,
    readonly name: string,
    readonly offset: number,
    readonly depth: number,
    readonly valueCount: number,
    readonly valuesStart: number,
    readonly valuesEnd: number,
    readonly end: number,
  ) {
    super();
  }

  get place(): Place {
    return { offset: this.offset };
  }

  get values(): FbxValue[] {
    this.readValues ??= this.parser.valuesOf(this);
    return this.readValues;
  }

  get children(): FbxRecord[] {
    this.readChildren ??= this.parser.childrenOf(this);
    return this.readChildren;
  }

  override release(): void {
    this.readValues = undefined;
    this.readChildren = undefined;
  }
}

class BinaryParser extends ByteCursor {
  private version = 0;

  run(): FbxDocument {
    this.position = HEADER_LENGTH - 4;
    this.version = this.u32();
    const root = new PlainRecord("", { offset: 0 });
    for (let record = this.record(1); record; record = this.record(1)) root.children.push(record);
    return { version: this.version, root };
  }

  valuesOf({ valueCount, valuesStart, valuesEnd, offset }: BinaryRecord): FbxValue[] {
    const values = new Array<FbxValue>(valueCount);
    this.position = valuesStart;
    for (let i = 0; i < valueCount; i++) values[i] = this.value();
    if (this.position > valuesEnd) throw this.damaged("a record's values run past its end", offset);
    return values;
  }

  childrenOf({ valuesEnd, end, depth, offset }: BinaryRecord): FbxRecord[] {
    const children: FbxRecord[] = [];
    if (valuesEnd < end) this.context.check("depth", depth + 1, { offset });
    for (this.position = valuesEnd; this.position < end; ) {
      const child = this.record(depth + 1);
      if (!child) break;
      children.push(child);
    }
    if (this.position > end) throw this.damaged("a record's children run past its end", offset);
    return children;
  }

  /** Reads a record's head, and moves past the record. Nothing for the empty one that ends a list. */
  private record(depth: number): FbxRecord | undefined {
    const offset = this.position;
    const end = this.size();
    const valueCount = this.size();
    const valueBytes = this.size();
    const name = this.text(this.byte());
    if (end === 0) return undefined;
    if (end > this.bytes.length) throw this.truncated(offset);
    const valuesStart = this.position;
    if (valuesStart + valueBytes > end || valueCount > valueBytes)
      throw this.damaged("a record's sizes contradict each other", offset);
    this.position = end;
    return new BinaryRecord(this, name, offset, depth, valueCount, valuesStart, valuesStart + valueBytes, end);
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
        const rounded = Number(value);
        return Number.isSafeInteger(rounded) ? rounded : `${value}`;
      }
      case "S": {
        const length = this.u32();
        return length <= LONGEST_NAME ? this.text(length) : this.take(length);
      }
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
    const data = isCompressed ? this.inflate(stored, length, offset) : this.aligned(stored);
    if (!this.isLittleEndian) for (let at = 0; at < length; at += itemSize) data.subarray(at, at + itemSize).reverse();
    const place = [data.buffer, data.byteOffset, length / itemSize] as const;
    if (type === "l") return toDoubles(new Int32Array(data.buffer, data.byteOffset, length / 4));
    if (type === "d") return new Float64Array(...place);
    return type === "f" ? new Float32Array(...place) : type === "i" ? new Int32Array(...place) : data;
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

  private damaged(cause: string, offset: number): Error {
    return this.context.error("syntax", `the file is damaged: ${cause}.`, { offset });
  }
}

/** Turns 64-bit integers into doubles in place, from their halves, which is far faster than through BigInt. */
function toDoubles(halves: Int32Array): Float64Array {
  const doubles = new Float64Array(halves.buffer, halves.byteOffset, halves.length / 2);
  for (let i = 0; i < doubles.length; i++) doubles[i] = (halves[2 * i] >>> 0) + 2 ** 32 * halves[2 * i + 1];
  return doubles;
}
