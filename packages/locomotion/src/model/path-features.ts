import { between, type ReadonlyVec3, turnedByYaw } from "@ai4anim/math";

/** A place on the ground and a heading, in world space. */
export interface Root {
  readonly position: ReadonlyVec3;
  readonly yaw: number;
}

export interface PathPoint extends Root {
  readonly velocity: ReadonlyVec3;
}

type PathFeatures = Record<"pathPositions" | "pathDirections" | "pathVelocities", number[]>;

/** A path as the network sees it from `root`. */
export function pathFeatures(root: Root, path: readonly PathPoint[]): PathFeatures {
  const features: PathFeatures = { pathPositions: [], pathDirections: [], pathVelocities: [] };
  for (const { position, velocity, yaw } of path) {
    const place = turnedByYaw(between(root.position, position), -root.yaw);
    const travel = turnedByYaw(velocity, -root.yaw);
    features.pathPositions.push(place[0], place[2]);
    features.pathDirections.push(Math.sin(yaw - root.yaw), Math.cos(yaw - root.yaw));
    features.pathVelocities.push(travel[0], travel[2]);
  }
  return features;
}
