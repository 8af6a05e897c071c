import { checkLimit, type ImportLimits, requireContent, resolveLimits } from "@ai4anim/import/core";
import { InputError, messageOf } from "@ai4anim/math";
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { type DecodedNpy, type NpyArray, readNpy, writeNpy } from "./npy.js";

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

  constructor(
    private readonly bytes: Uint8Array,
    options: NpzOptions = {},
  ) {
    this.fileName = options.fileName ?? "archive.npz";
    this.limits = resolveLimits(options.limits);
    requireContent(bytes, "npz", this.fileName);
    const members: UnzipFileInfo[] = [];
    this.unzip((member) => {
      members.push(member);
      return false;
    });
    checkLimit(
      this.limits,
      "decompressedBytes",
      members.reduce((total, member) => total + member.originalSize, 0),
      this.fileName,
    );
    this.keys = members.map(({ name }) => name.replace(/\.npy$/, ""));
  }

  array(key: string): DecodedNpy {
    const member = this.unzip(({ name }) => name === `${key}.npy`)[`${key}.npy`];
    if (!member) throw this.error(`it has no "${key}" array, only: ${this.keys.slice(0, 20).join(", ") || "nothing"}`);
    return readNpy(member, `${this.fileName}, array "${key}"`);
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

  private unzip(filter: (member: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
    const { bytes } = this;
    if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) throw this.error("it is no NPZ archive");
    // A ZIP file ends in a record that starts with these four bytes, and may have a comment of up to 64 KB.
    const tail = bytes.subarray(-65_558);
    if (
      !tail.some(
        (byte, i) =>
          byte === 0x50 && tail[i + 1] === 0x4b && tail[i + 2] === 5 && tail[i + 3] === 6 && i + 22 <= tail.length,
      )
    ) {
      throw this.error(
        `the file is truncated: it ends at offset ${bytes.length}, before its directory. Copy or export it again`,
        "truncated",
      );
    }
    try {
      return unzipSync(bytes, { filter });
    } catch (error) {
      throw this.error(`it is damaged (${messageOf(error)})`);
    }
  }
}

/** Equal arrays always give equal bytes. */
export function writeNpz(arrays: Readonly<Record<string, NpyArray>>, options: { compress?: boolean } = {}): Uint8Array {
  const members = Object.entries(arrays).map(([key, array]) => [`${key}.npy`, writeNpy(array)]);
  return zipSync(Object.fromEntries(members), {
    level: options.compress === false ? 0 : 6,
    mtime: new Date(2000, 0, 1),
  });
}
