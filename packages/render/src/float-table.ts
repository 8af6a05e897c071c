import type { Device, Texture } from "./device.js";

/** In texels of four floats. A million of them fit in the 2048 rows that every device allows. */
const WIDTH = 512;
const ROW = 4 * WIDTH;

/** GLSL that reads texel number `index` of a float table. */
export const TABLE_GLSL: string = `
uniform highp sampler2D table;
vec4 tableAt(int index) { return texelFetch(table, ivec2(index % ${WIDTH}, index / ${WIDTH}), 0); }
`;

/** A growing list of floats that shaders read from a texture. All that changes per frame goes to the GPU this way. */
export class FloatTable {
  private values = new Float32Array(2 * ROW);
  private length = 0;
  private texture: Texture | undefined;

  constructor(private readonly device: Device) {}

  get texelCount(): number {
    return this.length / 4;
  }

  clear(): void {
    this.length = 0;
  }

  /** Appends whole texels. */
  push(values: ArrayLike<number>): void {
    this.claim(values.length).set(values);
  }

  /** Appends whole texels, for the caller to fill before the next call. */
  claim(floats: number): Float32Array {
    while (this.length + floats > this.values.length) {
      const grown = new Float32Array(2 * this.values.length);
      grown.set(this.values);
      this.values = grown;
    }
    this.length += floats;
    return this.values.subarray(this.length - floats, this.length);
  }

  upload(): Texture {
    const height = this.values.length / ROW;
    if (this.texture?.height !== height) {
      this.texture?.dispose();
      this.texture = this.device.createTable({ width: WIDTH, height }, "floats");
    }
    if (this.length > 0)
      this.device.updateTable(this.texture, this.values.subarray(0, ROW * Math.ceil(this.length / ROW)));
    return this.texture;
  }

  dispose(): void {
    this.texture?.dispose();
    this.texture = undefined;
  }
}
