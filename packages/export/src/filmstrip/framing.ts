import { clamp, indices, inverted, mean, type Quat, quantile, quaternions, type Vec3 } from "@ai4anim/math";
import type { Camera } from "./draw-pose.js";

/** Points of a body in world space, and the way that the camera is turned. */
interface Shot {
  readonly surface: Float32Array;
  readonly rotation: Quat;
}

/** Of a picture's width to its height. */
const [NARROWEST, WIDEST] = [0.7, 1.6];
const MARGIN = 1.2;

/** A camera for each shot, all at one scale that holds every body. The ground is at 0, unless the clip is plainly somewhere else. */
export function frameShots(shots: readonly Shot[]): { cameras: Camera[]; aspect: number } {
  const largest = (measure: (shot: Shot, index: number) => number): number => quantile(shots.map(measure), 1);
  const ends = ({ surface }: Shot, axis: number, share: number): number => quantile(coordinates(surface, axis), share);
  const [bottom, top] = [-largest((shot) => -ends(shot, 1, 0)), largest((shot) => ends(shot, 1, 1))];
  const breadths = [0, 2].map((axis) => largest((shot) => ends(shot, axis, 1) - ends(shot, axis, 0)));
  const size = Math.max(top - bottom, ...breadths) || 1;
  const ground = Math.abs(bottom) < 0.15 * size ? 0 : bottom - 0.015 * size;
  const targets = shots.map(
    ({ surface }): Vec3 => [mean(coordinates(surface, 0)), (ground + top) / 2, mean(coordinates(surface, 2))],
  );
  const seen = shots.map(({ surface, rotation }, i) => {
    const points = surface.map((value, k) => value - targets[i][k % 3]);
    return quaternions.rotate(points, inverted(rotation), points).map(Math.abs);
  });
  const [width, height] = indices(2).map((axis) => 2 * largest((_, i) => quantile(coordinates(seen[i], axis), 1)));
  const span = MARGIN * Math.max(height, top - ground, width / WIDEST);
  const square = 2 ** Math.round(Math.log2(size / 3));
  return {
    cameras: shots.map(({ rotation }, i) => ({ target: targets[i], rotation, span, ground, square })),
    aspect: clamp((1.05 * width) / span, NARROWEST, WIDEST),
  };
}

function coordinates(positions: Float32Array, axis: number): Float32Array {
  return positions.filter((_, i) => i % 3 === axis);
}
