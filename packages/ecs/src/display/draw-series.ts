import type { MotionSeries, RootSeries } from "@ai4anim/animation";
import { indices, quatAt, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";
import { COLORS, type Color, withOpacity } from "./color.js";
import type { Draw } from "./draw.js";

/** More arrows than this along a path would hide each other. */
const MOST_ARROWS = 5;

/** A dotted path in world space, with orange headings and green velocities. `scale` is 1 for a character of human size. */
export function drawRootSeries(draw: Draw, series: RootSeries, scale = 1): void {
  const points = indices(series.timeSeries.count).map((sample) => vec3At(series.positions, sample));
  for (const point of points) point[1] += 0.01 * scale;
  draw.lineStrip(points, COLORS.black);
  const gap = Math.max(1, Math.ceil((points.length - 1) / (MOST_ARROWS - 1)));
  for (const [sample, point] of points.entries()) {
    draw.sphere(point, 0.014 * scale, COLORS.black);
    if (sample % gap > 0) continue;
    draw.vector(point, vec3.scale(v3(), series.direction(sample), 0.16 * scale), COLORS.orange, 0.02 * scale);
    const stride = vec3.scale(v3(), vec3At(series.velocities, sample), 0.15);
    draw.vector(point, stride, withOpacity(COLORS.green, 0.5), 0.012 * scale);
  }
}

/** The path of each joint in world space, which ends in that joint's axes. `scale` is 1 at human size. */
export function drawMotionSeries(draw: Draw, series: MotionSeries, color: Color, scale = 1): void {
  const { names, timeSeries } = series;
  for (const joint of names.keys()) {
    const items = indices(timeSeries.count).map((sample) => sample * names.length + joint);
    const points = items.map((item): Vec3 => vec3At(series.positions, item));
    draw.lineStrip(points, withOpacity(color, 0.7));
    for (const point of points) draw.sphere(point, 0.008 * scale, color);
    draw.axes(points[points.length - 1], quatAt(series.rotations, items[items.length - 1]), 0.06 * scale);
  }
}

/** A green ball at a world point, which is small and dark at a weight of 0. `scale` is 1 at human size. */
export function drawContact(draw: Draw, point: Readonly<Vec3>, weight: number, scale = 1): void {
  const color = weight > 0.5 ? withOpacity(COLORS.green, 0.75) : withOpacity(COLORS.black, 0.6);
  draw.sphere(point, (0.02 + 0.03 * weight) * scale, color);
}
