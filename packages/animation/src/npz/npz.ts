import type { ImportLimits } from "@ai4anim/import";
import {
  checkLimit,
  crc32,
  inflate,
  inflateInBackground,
  requireContent,
  resolveLimits,
} from "@ai4anim/import/internal";
import { InputError, messageOf } from "@ai4anim/math";
import { type DecodedNpy, decodeNpy, type NpyArray, writeNpy } from "./npy.js";
import { readZip, writeZip, type ZipMember } from "./zip.js";

/** Settings for reading an archive. */
export interface NpzOptions {
  /** Names the file in errors. */
  fileName?: string;
  limits?: Partial<ImportLimits>;
}

/** A NumPy `.npz` archive. Members are unpacked on request, so one that is not needed cannot fail the file. */
export class NpzArchive {
  readonly fileName: string;
  readonly keys: readonly string[];
  readonly limits: ImportLimits;
  private readonly members: readonly ZipMember[];
  private readonly unpacked = new Map<string, Uint8Array>();

  constructor(bytes: Uint8Array, options: NpzOptions = {}) {
    this.fileName = options.fileName ?? "archive.npz";
    this.limits = resolveLimits(options.limits);
    requireContent(bytes, "npz", this.fileName);
    if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) throw this.error("it is no NPZ archive");
    const members = this.unlessDamaged(() => readZip(bytes));
    if (!members) {
      const cause = `the file is truncated: it ends at offset ${bytes.length}, before its directory`;
      throw this.error(`${cause}. Copy or export it again`, "truncated");
    }
    this.members = members;
    checkLimit(
      this.limits,
      "decompressedBytes",
      members.reduce((total, member) => total + member.size, 0),
      this.fileName,
    );
    this.keys = members.map(({ name }) => name.replace(/\.npy$/, ""));
  }

  /** Unpacks members ahead, side by side where the platform can. A fault is left for the call that asks for them. */
  async prepare(keys: readonly string[]): Promise<void> {
    const unpack = async (key: string): Promise<void> => {
      const member = this.member(key);
      const { stored, isDeflated } = member.locate();
      if (isDeflated) this.unpacked.set(key, await inflateInBackground(stored, member.size));
    };
    await Promise.allSettled(keys.map(unpack));
  }

  array(key: string): DecodedNpy {
    const member = this.member(key);
    const { stored, isDeflated } = this.unlessDamaged(member.locate);
    const bytes = isDeflated
      ? (this.unpacked.get(key) ?? this.unlessDamaged(() => inflate(stored, member.size, "raw")))
      : stored;
    // The array takes over memory that was unpacked for it.
    this.unpacked.delete(key);
    if (crc32(bytes) !== member.crc)
      throw this.error(`it is damaged, since "${key}" does not match its checksum. Copy or export it again`);
    return decodeNpy(bytes, `${this.fileName}, array "${key}"`, !isDeflated);
  }

  /** A numeric member, which must have this shape; -1 allows any length. */
  numbers(key: string, shape: readonly number[]): Float32Array | Float64Array | Int32Array {
    const { data, shape: actual } = this.array(key);
    if (!ArrayBuffer.isView(data)) throw this.error(`"${key}" holds text where numbers belong`);
    if (actual.length !== shape.length || shape.some((length, axis) => length >= 0 && length !== actual[axis])) {
      throw this.error(
        `"${key}" has shape (${actual.join(", ")}) where (${shape.join(", ").replaceAll("-1", "any")}) is needed`,
      );
    }
    return data;
  }

  /** A text member. None becomes an empty string. */
  strings(key: string): string[] {
    const { data } = this.array(key);
    if (ArrayBuffer.isView(data)) throw this.error(`"${key}" holds numbers where text belongs`);
    return data.map((text) => text ?? "");
  }

  error(cause: string, code = "bad-npz"): InputError {
    return new InputError(code, `${this.fileName}: ${cause}.`);
  }

  private member(key: string): ZipMember {
    const member = this.members.findLast(({ name }) => name === `${key}.npy`);
    if (member) return member;
    throw this.error(`it has no "${key}" array, only: ${this.keys.slice(0, 20).join(", ") || "nothing"}`);
  }

  private unlessDamaged<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      throw this.error(`it is damaged (${messageOf(error)})`);
    }
  }
}

/** On one platform, equal arrays always give equal bytes. */
export function writeNpz(arrays: Readonly<Record<string, NpyArray>>, options: { compress?: boolean } = {}): Uint8Array {
  const members = Object.entries(arrays).map(([key, array]) => [`${key}.npy`, writeNpy(array)]);
  return writeZip(Object.fromEntries(members), options.compress ?? true);
}
