import { messageOf, requirePositive } from "@ai4anim/math";
import { ImportError, type Place } from "../import-error.js";
import type { ImportOptions, ImportWarning } from "../imported.js";
import { checkLimit, type ImportLimits, resolveLimits } from "../limits.js";

/** Poses that any file may be sampled into, however small it is. */
const FREE_POSES = 2_000_000;

/** One file being read: its options, its warnings, and how much of the limits it has used. */
export class ImportContext {
  readonly fileName: string;
  readonly scale: number;
  readonly warnings: ImportWarning[] = [];
  private readonly limits: ImportLimits;
  private poses = 0;
  private decompressed = 0;

  constructor(
    readonly options: ImportOptions,
    defaultName: string,
    private byteCount: number,
  ) {
    this.fileName = options.fileName ?? defaultName;
    this.scale = options.scale ?? 1;
    this.limits = resolveLimits(options.limits);
    requirePositive("The scale", this.scale);
    for (const rate of [options.fps, options.amcFps]) if (rate !== undefined) requirePositive("The frame rate", rate);
    this.check("fileBytes", byteCount);
  }

  error(code: string, cause: string, place?: Place): ImportError {
    return new ImportError(code, this.fileName, cause, place);
  }

  /** A repeated warning is given once. */
  warn(code: string, cause: string): void {
    const message = `${this.fileName}: ${cause}`;
    if (this.warnings.length < 100 && !this.warnings.some((warning) => warning.message === message))
      this.warnings.push({ code, message });
  }

  check(limit: keyof ImportLimits, amount: number, place?: Place): void {
    checkLimit(this.limits, limit, amount, this.fileName, place);
  }

  /** Call before allocating a clip. */
  claimPoses(frameCount: number, nodeCount: number): void {
    this.poses += frameCount * nodeCount;
    this.check("frames", frameCount);
    this.check("poses", this.poses);
  }

  /** Call before sampling curves, whose length costs the file nothing. */
  claimSampledPoses(frameCount: number, nodeCount: number): void {
    this.claimPoses(frameCount, nodeCount);
    this.check("posesPerByte", (this.poses - FREE_POSES) / this.byteCount);
  }

  /** Call before allocating room for data that the file only describes. */
  claimDecompressed(bytes: number, place?: Place): void {
    this.decompressed += bytes;
    this.check("decompressedBytes", this.decompressed, place);
  }

  async readSibling(path: string): Promise<Uint8Array> {
    try {
      if (!this.options.siblings) throw new Error('pass the option "siblings", or load the file by its path');
      const bytes = await this.options.siblings.read(path);
      this.byteCount += bytes.length;
      return bytes;
    } catch (error) {
      throw this.error(
        "missing-sibling",
        `it needs ${quote(path, 200)}, which cannot be read: ${messageOf(error).replace(/\.$/, "")}.`,
      );
    }
  }
}

/** A word from the file, fit to show: short, with control characters escaped. */
export function quote(word: string | undefined, longest = 40): string {
  return word === undefined ? "nothing" : JSON.stringify(word.slice(0, longest));
}
