import { InputError, messageOf } from "@ai4anim/math";
import { unzipSync, zipSync } from "fflate";
import { type DecodedNpy, type NpyArray, readNpy, writeNpy } from "./npy.js";

/** A NumPy `.npz` archive. Members are decoded on request, so one that is not needed cannot fail the file. */
export class NpzArchive {
  private readonly members: Record<string, Uint8Array>;

  constructor(
    bytes: Uint8Array,
    readonly fileName = "archive.npz",
  ) {
    try {
      this.members = unzipSync(bytes);
    } catch (error) {
      throw this.error(`it is not an NPZ archive, or it is damaged (${messageOf(error)})`);
    }
  }

  get keys(): string[] {
    return Object.keys(this.members).map((name) => name.replace(/\.npy$/, ""));
  }

  array(key: string): DecodedNpy {
    const bytes = this.members[`${key}.npy`];
    if (!bytes) throw this.error(`it has no "${key}" array, only: ${this.keys.join(", ") || "nothing"}`);
    return readNpy(bytes, `${this.fileName}, array "${key}"`);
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

  error(cause: string): InputError {
    return new InputError("bad-npz", `${this.fileName}: ${cause}.`);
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
