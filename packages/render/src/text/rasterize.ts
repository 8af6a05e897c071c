import type { Vec2 } from "@ai4anim/ecs";

/** How much of each pixel a shape covers. `left` and `top` place it in the shape's own pixels. */
interface Coverage {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

const SCANS_PER_ROW = 8;

/** Fills closed polygons by the non-zero rule: exactly along each scan line, of which a row has several. */
export function rasterize(contours: readonly (readonly Vec2[])[]): Coverage {
  const edges = contours.flatMap((points) => points.map((from, i) => [from, points[(i + 1) % points.length]]));
  if (edges.length === 0) return { left: 0, top: 0, width: 0, height: 0, values: new Float32Array() };
  const [xs, ys] = [0, 1].map((axis) => edges.map(([from]) => from[axis]));
  const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const [width, height] = [Math.ceil(Math.max(...xs)) - left, Math.ceil(Math.max(...ys)) - top];
  const values = new Float32Array(width * height);
  for (let scan = 0; scan < height * SCANS_PER_ROW; scan++) {
    const y = top + (scan + 0.5) / SCANS_PER_ROW;
    const crossings = edges
      .filter(([from, to]) => from[1] <= y !== to[1] <= y)
      .map(([from, to]) => ({
        x: from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1]) - left,
        turn: Math.sign(to[1] - from[1]),
      }))
      .sort((a, b) => a.x - b.x);
    const row = Math.floor(scan / SCANS_PER_ROW) * width;
    let winding = 0;
    for (const [i, { x: start, turn }] of crossings.entries()) {
      winding += turn;
      const end = winding === 0 ? start : crossings[i + 1].x;
      for (let x = Math.floor(start); x < Math.min(end, width); x++)
        values[row + x] += (Math.min(end, x + 1) - Math.max(start, x)) / SCANS_PER_ROW;
    }
  }
  return { left, top, width, height, values };
}
