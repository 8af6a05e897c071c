import { clamp, type ReadonlyVec3 } from "@ai4anim/math";
import { encode } from "fast-png";

/** Rows of a 3x5 glyph, one octal digit each. */
const GLYPHS: Readonly<Record<string, string>> = {
  0: "75557",
  1: "26227",
  2: "71747",
  3: "71317",
  4: "55711",
  5: "74717",
  6: "74757",
  7: "71122",
  8: "75757",
  9: "75717",
  ".": "00002",
  s: "03636",
};

const LEVELS = 4095;
/** The byte for each square root of a linear value, which spaces the dark ones finely enough. */
const ENCODED = Uint8ClampedArray.from({ length: LEVELS + 1 }, (_, level) => 255 * (level / LEVELS) ** (2 / 2.2));

/** Linear RGB pixels. */
export class Picture {
  readonly pixels: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Float32Array(3 * width * height);
  }

  /** Copies `source` in at (left, top), averaging blocks of `factor` by `factor` pixels. */
  drawShrunk(source: Picture, left: number, top: number, factor: number): void {
    for (let y = 0; y < source.height; y++) {
      for (let x = 0; x < source.width; x++) {
        const target = 3 * ((top + Math.floor(y / factor)) * this.width + left + Math.floor(x / factor));
        for (let c = 0; c < 3; c++)
          this.pixels[target + c] += source.pixels[3 * (y * source.width + x) + c] / factor ** 2;
      }
    }
  }

  /** Digits, points and "s" only, each dot `size` pixels wide. */
  drawLabel(text: string, left: number, top: number, size: number, color: ReadonlyVec3): void {
    for (let y = 0; y < 5 * size && top + y < this.height; y++) {
      for (let x = 0; x < 4 * size * text.length && left + x < this.width; x++) {
        const column = Math.floor(x / size);
        const row = Number(GLYPHS[text[column >> 2]]?.[Math.floor(y / size)] ?? 0);
        if ((row << 1) & (8 >> (column % 4))) this.pixels.set(color, 3 * ((top + y) * this.width + left + x));
      }
    }
  }

  toPng(): Uint8Array {
    const { pixels } = this;
    const data = new Uint8ClampedArray(pixels.length);
    for (let i = 0; i < pixels.length; i++) data[i] = ENCODED[Math.round(LEVELS * Math.sqrt(clamp(pixels[i])))];
    return encode({ width: this.width, height: this.height, data, channels: 3, depth: 8 });
  }
}
