import { between, FORWARD, type ReadonlyVec3, turnedByYaw } from "@ai4anim/math";

/** A place on the ground and a heading, in world space. */
export interface Root {
  readonly position: ReadonlyVec3;
  readonly yaw: number;
}

export interface PathPoint extends Root {
  readonly velocity: ReadonlyVec3;
}

/** A path as the network sees it from `root`. */
export function pathFeatures(
  root: Root,
  path: readonly PathPoint[],
): Record<"pathPositions" | "pathDirections" | "pathVelocities", number[]> {
  const local = (vector: ReadonlyVec3): number[] => {
    const [x, , z] = turnedByYaw(vector, -root.yaw);
    return [x, z];
  };
  return {
    pathPositions: path.flatMap(({ position }) => local(between(root.position, position))),
    pathDirections: path.flatMap(({ yaw }) => local(turnedByYaw(FORWARD, yaw))),
    pathVelocities: path.flatMap(({ velocity }) => local(velocity)),
  };
}
