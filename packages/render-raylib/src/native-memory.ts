import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Pointer, type Raylib, RGBA_BYTES } from "./binding.js";

/** Writing this many words one by one takes as long as going through a file. */
const MOST_SINGLE_WORDS = 4096;

const bytesOf = (view: ArrayBufferView): Uint8Array => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** On Windows raylib's `fopen` takes only ASCII, and the usual temporary folder has the user's name in its path. */
export function temporaryRoot(): string {
  if (process.platform !== "win32") return tmpdir();
  const { ProgramData, PUBLIC } = process.env;
  return [tmpdir(), ProgramData, PUBLIC].find((folder) => folder && /^[ -~]+$/.test(folder)) ?? tmpdir();
}

/** Moves bytes to and from the addon, which takes no typed arrays: in bulk through a file, or else as pixels of four bytes. */
export class NativeMemory {
  private readonly folder = mkdtempSync(join(temporaryRoot(), "ai4anim-"));
  private readonly path = join(this.folder, "bytes");
  private readonly removeFolder = (): void => rmSync(this.folder, { recursive: true, force: true });

  constructor(private readonly raylib: Raylib) {
    process.once("exit", this.removeFolder);
  }

  /** The caller frees it with `MemFree`. */
  copyIn(data: ArrayBufferView): Pointer {
    writeFileSync(this.path, bytesOf(data));
    const length = this.raylib.MemAlloc(4);
    const pointer = this.raylib.LoadFileData(this.path, length);
    this.raylib.MemFree(length);
    if (pointer === 0 && data.byteLength > 0) throw new Error(`raylib could not read ${this.path}.`);
    return pointer;
  }

  lend<Result>(data: ArrayBufferView, use: (pointer: Pointer) => Result): Result {
    const pointer = this.copyIn(data);
    try {
      return use(pointer);
    } finally {
      this.raylib.MemFree(pointer);
    }
  }

  copyOut(pointer: Pointer, length: number): Buffer {
    if (!this.raylib.SaveFileData(this.path, pointer, length)) throw new Error(`raylib could not write ${this.path}.`);
    return readFileSync(this.path);
  }

  /** Makes the memory at `pointer`, which holds `known`, start with `data`. Returns where it is now. */
  patch(pointer: Pointer, known: Uint32Array, data: ArrayBufferView): Pointer {
    const words = new Uint32Array(data.buffer, data.byteOffset, data.byteLength / 4);
    const changed: number[] = [];
    for (let i = 0; i < words.length && changed.length <= MOST_SINGLE_WORDS; i++)
      if (words[i] !== known[i]) changed.push(i);
    known.set(words);
    if (changed.length > MOST_SINGLE_WORDS) {
      this.raylib.MemFree(pointer);
      return this.copyIn(known);
    }
    for (const i of changed) {
      const word = words[i];
      const color = { r: word & 255, g: (word >> 8) & 255, b: (word >> 16) & 255, a: word >>> 24 };
      this.raylib.SetPixelColor(pointer + 4 * i, color, RGBA_BYTES);
    }
    return pointer;
  }

  /** The strings of a `char **`. Each must lie in a buffer of `room` bytes. */
  readStrings(pointer: Pointer, count: number, room: number): string[] {
    const size = ["arm", "ia32"].includes(process.arch) ? 4 : 8;
    const addresses = this.copyOut(pointer, size * count);
    return Array.from({ length: count }, (_, i) => {
      const text = this.copyOut(addresses.readUIntLE(size * i, Math.min(size, 6)), room);
      return text.toString("utf8", 0, text.indexOf(0));
    });
  }

  dispose(): void {
    process.off("exit", this.removeFolder);
    this.removeFolder();
  }
}
