import { flat, mat3, mean, quantile, type ReadonlyVec3, type Vec3, v3, vec3 } from "@ai4anim/math";
import type { Motion } from "../motion.js";

/** The plane y = height + slopeX·x + slopeZ·z, in metres. */
export interface Floor {
  readonly height: number;
  readonly slopeX: number;
  readonly slopeZ: number;
}

/** A joint that bears weight, and how high it is above the floor when it does. */
export interface Sole {
  readonly joint: number;
  readonly height: number;
}

/** In m². Pulls the slope to zero along directions in which the performer hardly travels. */
const SLOPE_PRIOR = 0.1;
/** In metres. Points much further from the plane than this lose their say. */
const OUTLIER_SCALE = 0.01;

export function floorHeightAt(floor: Floor, point: ReadonlyVec3): number {
  return floor.height + floor.slopeX * point[0] + floor.slopeZ * point[2];
}

/** Fits the floor, which in real capture is often tilted, to the lowest sole of the frames where that is planted. */
export function findFloor(motion: Motion, soles: readonly Sole[]): Floor {
  const lowest = motion
    .frameTimes()
    .map((time) =>
      soles
        .map(({ joint, height }) => {
          const point = motion.positionAt(time, joint);
          point[1] -= height;
          return { point, speed: vec3.length(motion.velocityAt(time, joint)) };
        })
        .reduce((a, b) => (b.point[1] < a.point[1] ? b : a)),
    )
    .filter(({ point, speed }) => Number.isFinite(point[1] + speed));
  if (lowest.length === 0) return { height: 0, slopeX: 0, slopeZ: 0 };
  const plantedSpeed = Math.max(
    0.3,
    quantile(
      lowest.map(({ speed }) => speed),
      0.3,
    ),
  );
  const points = lowest.filter(({ speed }) => speed <= plantedSpeed).map(({ point }) => point);

  let floor: Floor = {
    height: quantile(
      points.map((point) => point[1]),
      0.5,
    ),
    slopeX: 0,
    slopeZ: 0,
  };
  for (let pass = 0; pass < 6; pass++) {
    const weights = points.map((point) => 1 / (1 + ((point[1] - floorHeightAt(floor, point)) / OUTLIER_SCALE) ** 2));
    floor = fitPlane(points, weights);
  }
  return floor;
}

function fitPlane(points: readonly Vec3[], weights: readonly number[]): Floor {
  const average = (value: (point: Vec3) => number): number =>
    mean(points.map((point, i) => weights[i] * value(point))) / mean(weights);
  const centre = v3(...([0, 1, 2].map((axis) => average((point) => point[axis])) as Vec3));
  const covariance = (a: number, b: number): number =>
    average((point) => (point[a] - centre[a]) * (point[b] - centre[b]));
  const spread: mat3 = [
    covariance(0, 0) + SLOPE_PRIOR,
    0,
    covariance(0, 2),
    0,
    1,
    0,
    covariance(0, 2),
    0,
    covariance(2, 2) + SLOPE_PRIOR,
  ];
  mat3.invert(spread, spread);
  const slope = vec3.transformMat3(v3(), [covariance(0, 1), 0, covariance(2, 1)], spread);
  return { height: centre[1] - vec3.dot(slope, flat(centre)), slopeX: slope[0], slopeZ: slope[2] };
}
