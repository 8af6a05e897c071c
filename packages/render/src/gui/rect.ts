import type { Vec2 } from "@ai4anim/ecs";

/** In the GUI's units, from the top left. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function contains({ x, y, width, height }: Rect, point: Readonly<Vec2>): boolean {
  return point[0] >= x && point[0] < x + width && point[1] >= y && point[1] < y + height;
}

export function inset({ x, y, width, height }: Rect, across: number, down = 0): Rect {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

export function squareAround([x, y]: Readonly<Vec2>, radius: number): Rect {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

/** Row number `index` of rows of one height, from the top of `area`. */
export function rowOf(area: Rect, index: number, height: number): Rect {
  return { ...area, y: area.y + index * height, height };
}

export function intersect(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

export function scaled({ x, y, width, height }: Rect, scale: number): Rect {
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

export function centerOf({ x, y, width, height }: Rect): Vec2 {
  return [x + width / 2, y + height / 2];
}

export function isSame(a: Rect, b: Rect | undefined): boolean {
  return a.x === b?.x && a.y === b.y && a.width === b.width && a.height === b.height;
}
