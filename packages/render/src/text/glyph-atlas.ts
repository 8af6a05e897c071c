import type { Vec2 } from "@ai4anim/ecs";
import type { Device, Texture } from "../device.js";
import { outlineOf } from "./outlines.js";
import { rasterize } from "./rasterize.js";

/** In pixels: a place in the atlas, and its offset from the pen on the baseline. */
interface Glyph {
  readonly u: number;
  readonly v: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A glyph is drawn at this many offsets within a pixel, which keeps letters both sharp and evenly spaced. */
export const PHASES = 3;
const SIDE = 1024;

/** Glyphs at the screen's own resolution, drawn on first use. */
export class GlyphAtlas {
  private readonly pixels = new Uint8Array(4 * SIDE * SIDE);
  private readonly glyphs = new Map<string, Glyph>();
  private shelf = { x: 0, y: 0, height: 0 };
  private isChanged = false;
  private texture: Texture | undefined;

  constructor(private readonly device: Device) {}

  /** Call between frames. Starts afresh once half is full, as after many changes of size. */
  tidy(): void {
    if (this.shelf.y < SIDE / 2) return;
    this.glyphs.clear();
    this.shelf = { x: 0, y: 0, height: 0 };
  }

  get(character: string, pixelsPerEm: number, phase: number): Glyph {
    const key = `${pixelsPerEm} ${phase} ${character}`;
    const glyph = this.glyphs.get(key) ?? this.add(character, pixelsPerEm, phase);
    this.glyphs.set(key, glyph);
    return glyph;
  }

  upload(): Texture {
    this.texture ??= this.device.createTable({ width: SIDE, height: SIDE }, "bytes");
    const rows = Math.min(SIDE, this.shelf.y + this.shelf.height);
    if (this.isChanged && rows > 0) this.device.updateTable(this.texture, this.pixels.subarray(0, 4 * SIDE * rows));
    this.isChanged = false;
    return this.texture;
  }

  dispose(): void {
    this.texture?.dispose();
  }

  private add(character: string, pixelsPerEm: number, phase: number): Glyph {
    const { values, ...box } = rasterize(
      outlineOf(character).map((points) =>
        points.map(([x, y]): Vec2 => [x * pixelsPerEm + phase / PHASES, y * pixelsPerEm]),
      ),
    );
    if (this.shelf.x + box.width > SIDE) this.shelf = { x: 0, y: this.shelf.y + this.shelf.height, height: 0 };
    const { x: u, y: v } = this.shelf;
    for (const [i, cover] of values.entries())
      this.pixels[4 * ((v + Math.floor(i / box.width)) * SIDE + u + (i % box.width))] =
        255 * Math.min(1, cover) ** 0.85;
    this.shelf = { x: u + box.width, y: v, height: Math.max(this.shelf.height, box.height) };
    this.isChanged = true;
    return { u, v, ...box };
  }
}
