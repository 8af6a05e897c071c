import type { Color, Vec2 } from "@ai4anim/ecs";
import { sum } from "@ai4anim/math";
import type { Device, Resource, ShaderSource, Size } from "../device.js";
import { FloatTable, TABLE_GLSL } from "../float-table.js";
import { GlyphAtlas, PHASES } from "../text/glyph-atlas.js";
import { advanceOf, X_HEIGHT } from "../text/outlines.js";
import { intersect, type Rect } from "./rect.js";
import { FONT_SIZE, RADIUS } from "./theme.js";

/** From the bottom up. */
export const LAYERS = ["world", "panels", "menus"] as const;
export type Layer = (typeof LAYERS)[number];

/**
 * Centre and half size; a glyph's place in the atlas, or else a direction and a corner radius; colour; the corners
 * of what may be drawn on. All in pixels.
 */
const QUAD_FLOATS = 16;
const EVERYWHERE: Rect = { x: 0, y: 0, width: 1e5, height: 1e5 };

const QUADS: ShaderSource = {
  name: "GUI",
  vertex: `
${TABLE_GLSL}
uniform vec2 targetSize;
out vec2 offset;
flat out vec2 halfSize;
flat out vec4 detail;
flat out vec4 tint;
out vec4 clipGaps;

void main() {
  int texel = 4 * (gl_VertexID / 6), corner = gl_VertexID % 6;
  vec4 box = tableAt(texel);
  halfSize = box.zw;
  detail = tableAt(texel + 1);
  tint = tableAt(texel + 2);
  bool isGlyph = detail.w > 0.0;
  offset = vec2(corner % 2 == 0 ? -1.0 : 1.0, corner == 2 || corner > 3 ? 1.0 : -1.0) * (halfSize + (isGlyph ? 0.0 : 1.0));
  vec2 way = isGlyph ? vec2(1.0, 0.0) : detail.xy;
  vec2 at = box.xy + offset.x * way + offset.y * vec2(-way.y, way.x);
  vec4 clip = tableAt(texel + 3);
  clipGaps = vec4(at - clip.xy, clip.zw - at);
  at /= targetSize;
  gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}`,
  fragment: `
uniform sampler2D atlas;
in vec2 offset;
flat in vec2 halfSize;
flat in vec4 detail;
flat in vec4 tint;
in vec4 clipGaps;
out vec4 color;

void main() {
  vec2 beyond = abs(offset) - halfSize + detail.z;
  float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - detail.z;
  float cover = detail.w > 0.0 ? texelFetch(atlas, ivec2(detail.xy + halfSize + offset), 0).r : clamp(0.5 - outside, 0.0, 1.0);
  color = vec4(tint.rgb, 1.0) * tint.a * cover * float(all(greaterThan(clipGaps, vec4(0.0))));
}`,
};

/** Flat drawing in the GUI's units: rounded boxes, strokes and text, all in one call. */
export class Canvas {
  layer: Layer = "panels";
  /** Nothing is drawn outside it. */
  clip: Rect = EVERYWHERE;
  private quads: Record<Layer, number[]> = { world: [], panels: [], menus: [] };
  private pixelsPerUnit = 1;
  private pixelsPerEm = FONT_SIZE;
  private gpu: { atlas: GlyphAtlas; table: FloatTable; shader: Resource };

  constructor(private readonly device: Device) {
    this.gpu = this.createResources();
  }

  /** After the device has lost all that was on it. */
  restore(): void {
    this.gpu = this.createResources();
  }

  begin(pixelsPerUnit: number): void {
    this.quads = { world: [], panels: [], menus: [] };
    this.pixelsPerUnit = pixelsPerUnit;
    // Lower-case letters get a whole number of pixels, so that their tops are sharp.
    this.pixelsPerEm = Math.max(4, Math.round(FONT_SIZE * X_HEIGHT * pixelsPerUnit)) / X_HEIGHT;
    this.gpu.atlas.tidy();
  }

  /** Free of any panel's clipping. */
  onLayer(layer: Layer, paint: () => void): void {
    const before = [this.layer, this.clip] as const;
    [this.layer, this.clip] = [layer, EVERYWHERE];
    paint();
    [this.layer, this.clip] = before;
  }

  within(area: Rect, paint: () => void): void {
    const before = this.clip;
    this.clip = intersect(before, area);
    paint();
    this.clip = before;
  }

  /** Replaces the clipping, which `within` only narrows. */
  clipTo(area: Rect = EVERYWHERE): void {
    this.clip = area;
  }

  box({ x, y, width, height }: Rect, color: Color, radius: number = RADIUS): void {
    const [left, top, right, bottom] = [x, y, x + width, y + height].map((at) => Math.round(at * this.pixelsPerUnit));
    const [across, down] = [(right - left) / 2, (bottom - top) / 2];
    if (across > 0 && down > 0)
      this.add(
        [left + across, top + down, across, down, 1, 0, Math.min(radius * this.pixelsPerUnit, across, down), 0],
        color,
      );
  }

  stroke(from: Readonly<Vec2>, to: Readonly<Vec2>, color: Color, width = 1.5): void {
    const [x, y, endX, endY, radius] = [...from, ...to, width / 2].map((at) => at * this.pixelsPerUnit);
    const [length, angle] = [Math.hypot(endX - x, endY - y), Math.atan2(endY - y, endX - x)];
    this.add(
      [(x + endX) / 2, (y + endY) / 2, length / 2 + radius, radius, Math.cos(angle), Math.sin(angle), radius, 0],
      color,
    );
  }

  measure(text: string): number {
    return (sum([...text].map(advanceOf)) * this.pixelsPerEm) / this.pixelsPerUnit;
  }

  /** One line, in the middle of the area's height. `align` is 0 for left and 1 for right. What does not fit loses its middle. */
  text(text: string, area: Rect, color: Color, align = 0): void {
    const line = this.shortened(text.normalize().replace(/\p{Cc}/gu, " "), area.width);
    const baseline = Math.round((area.y + area.height / 2) * this.pixelsPerUnit + 0.36 * this.pixelsPerEm);
    let pen = (area.x + align * (area.width - this.measure(line))) * this.pixelsPerUnit;
    for (const character of line) {
      const steps = Math.round(pen * PHASES);
      const pixel = Math.floor(steps / PHASES);
      const { u, v, left, top, width, height } = this.gpu.atlas.get(
        character,
        this.pixelsPerEm,
        steps - pixel * PHASES || 0,
      );
      if (width > 0)
        this.add([pixel + left + width / 2, baseline + top + height / 2, width / 2, height / 2, u, v, 0, 1], color);
      pen += advanceOf(character) * this.pixelsPerEm;
    }
  }

  /** Breaks at spaces, and inside words that are too long, such as paths. */
  wrap(text: string, width: number): string[] {
    return text.split("\n").flatMap((paragraph) => {
      const lines = [""];
      for (const word of paragraph.normalize().split(/(?<= )/)) {
        for (const piece of this.measure(word) > width ? word : [word]) {
          const line = lines[lines.length - 1];
          if (line && this.measure((line + piece).trimEnd()) > width) lines.push(piece);
          else lines[lines.length - 1] += piece;
        }
      }
      return lines.map((line) => line.trimEnd());
    });
  }

  flush(screen: Size): void {
    const { table, atlas, shader } = this.gpu;
    table.clear();
    for (const layer of LAYERS) table.push(this.quads[layer]);
    const count = (4 * table.texelCount) / QUAD_FLOATS;
    if (count === 0) return;
    const uniforms = { table: table.upload(), atlas: atlas.upload(), targetSize: [screen.width, screen.height] };
    this.device.beginPass(screen);
    this.device.draw({ shader, geometry: 6 * count, uniforms, blend: true });
  }

  dispose(): void {
    for (const resource of Object.values(this.gpu)) resource.dispose();
  }

  private createResources(): typeof this.gpu {
    const { device } = this;
    return { atlas: new GlyphAtlas(device), table: new FloatTable(device), shader: device.createShader(QUADS) };
  }

  private shortened(text: string, width: number): string {
    if (this.measure(text) <= width + 0.01) return text;
    const characters = [...text];
    const cut = (kept: number): string =>
      [
        ...characters.slice(0, Math.ceil(kept / 2)),
        "…",
        ...characters.slice(characters.length - Math.floor(kept / 2)),
      ].join("");
    let kept = Math.min(characters.length - 1, Math.floor(width / 4));
    while (kept > 0 && this.measure(cut(kept)) > width) kept--;
    return kept > 0 ? cut(kept) : "";
  }

  private add(shape: readonly number[], color: Color): void {
    if (!shape.every(Number.isFinite)) return;
    const { x, y, width, height } = this.clip;
    const corners = [x, y, x + width, y + height].map((at) => Math.round(at * this.pixelsPerUnit));
    this.quads[this.layer].push(...shape, ...color.map((byte) => byte / 255), ...corners);
  }
}
