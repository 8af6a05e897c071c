import { clamp } from "@ai4anim/math";
import type { Terrain } from "./terrain.js";

/** In leg lengths: half the span that a slope is measured over, and the least break in the ground that is a step. */
const [PROBE, LEAST_STEP] = [0.03, 0.035];
const STEEPEST_SLOPE = 0.85;
const STEP_SAMPLES = 16;

/** A point of the ground, and its rise along X and Z. */
export interface Slope {
  slopeX: number;
  slopeZ: number;
}

/** Questions about the ground that a foot can reach, in world space and the model's units. */
export class Survey {
  constructor(
    readonly terrain: Terrain,
    readonly legLength: number,
  ) {}

  /** From the query's normal, or else the gentler of the slopes to each side. So the edge of a step counts as level. */
  findSlope(out: Slope, x: number, z: number, near: number): void {
    const here = this.terrain.heightNear(x, z, near);
    const { normal } = this.terrain;
    const hasNormal = normal[1] > 0;
    const slopeX = hasNormal ? -normal[0] / normal[1] : this.slopeAlong(x, z, here, 1, 0);
    const slopeZ = hasNormal ? -normal[2] / normal[1] : this.slopeAlong(x, z, here, 0, 1);
    out.slopeX = clamp(slopeX, -STEEPEST_SLOPE, STEEPEST_SLOPE);
    out.slopeZ = clamp(slopeZ, -STEEPEST_SLOPE, STEEPEST_SLOPE);
  }

  /** Whether the ground breaks, or meets a wall, anywhere on a line that starts near a height. */
  hasStep(x: number, z: number, alongX: number, alongZ: number, near: number): boolean {
    let last = near;
    let lastRise = 0;
    for (let i = 0; i <= STEP_SAMPLES; i++) {
      const height = this.terrain.heightNear(x + (alongX * i) / STEP_SAMPLES, z + (alongZ * i) / STEP_SAMPLES, last);
      if (this.terrain.isWall) return true;
      if (i > 1 && Math.abs(height - last - lastRise) > LEAST_STEP * this.legLength * 2) return true;
      lastRise = height - last;
      last = height;
    }
    return false;
  }

  /** Whether two heights are on different steps, where they are this far apart. */
  isStep(rise: number, apart: number): boolean {
    return rise > LEAST_STEP * this.legLength + 0.15 * apart;
  }

  private slopeAlong(x: number, z: number, here: number, alongX: number, alongZ: number): number {
    const probe = PROBE * this.legLength;
    const ahead = this.terrain.heightNear(x + alongX * probe, z + alongZ * probe, here) - here;
    const behind = here - this.terrain.heightNear(x - alongX * probe, z - alongZ * probe, here);
    return clamp(0, Math.min(ahead, behind), Math.max(ahead, behind)) / probe;
  }
}
