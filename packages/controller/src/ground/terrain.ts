import { v3 } from "@ai4anim/math";
import { readVector, type Vector } from "../command.js";

/** The height of the ground at a place. */
export type Ground = (x: number, z: number) => number;

/** Where a ray met the ground. Without a normal, the slope is found by asking nearby. */
export interface GroundHit {
  readonly height: number;
  readonly normal?: Vector | null;
}

/**
 * The first ground below the height `from` at a place, as a ray that is cast down from there finds it. `null` or
 * `undefined` says that there is none, and NaN that it is not known. A height field may ignore `from`.
 */
export type GroundQuery = (x: number, z: number, from: number) => number | GroundHit | null | undefined;

/** In leg lengths: the most that is stepped up or down. Beyond that is a wall or a ledge. */
export const HIGHEST_STEP = 0.65;

/** The game's ground, in the model's units. */
export class Terrain {
  query: GroundQuery | undefined;
  /** Of the last answer. Its y is 0 if that had none. */
  readonly normal = v3(0.5);

  /** Whether `heightNear` last met a wall. */
  isWall = false;
  private readonly step: number;

  constructor(
    private readonly scale: number,
    legLength: number,
  ) {
    this.step = HIGHEST_STEP * legLength;
  }

  /** The ground if it is within a step of `near`, or else that height: a ledge or a wall must not tear a leg away. */
  heightNear(x: number, z: number, near: number): number {
    const height = this.heightAt(x, z, near);
    this.isWall = height - near >= this.step;
    return Math.abs(height - near) < this.step ? height : near;
  }

  /** Sought from just over a step above `near`. -Infinity where there is no ground, and NaN where it is not known. */
  heightAt(x: number, z: number, near: number): number {
    const { scale } = this;
    const answer = this.query?.(x * scale, z * scale, (near + 1.05 * this.step) * scale);
    this.normal[1] = 0;
    if (answer === null || answer === undefined) return Number.NEGATIVE_INFINITY;
    if (typeof answer === "object") readVector(this.normal, answer.normal);
    const height = typeof answer === "object" ? answer.height : answer;
    return height < Number.POSITIVE_INFINITY ? height / scale : Number.NaN;
  }
}
