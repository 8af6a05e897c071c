import { InputError, type ReadonlyVec3, requirePositive, type Vec3, v3 } from "@ai4anim/math";
import { requirePlace, type Vector } from "../command.js";

/** In seconds: how far ahead on the path the character aims, and how far it coasts once told to stop. */
const [LOOK_AHEAD, COASTING] = [0.45, 0.22];
/** In metres and m/s, for a character of scale 1. Below that speed the last step would take long. */
const [LEAST_LOOK_AHEAD, NEAR_ENOUGH, LEAST_SPEED] = [0.3, 0.03, 0.4];
/** The speed for each metre that is left. */
const BRAKING = 4;

/** How far along a route its character has come. */
export interface RouteProgress {
  /** The point that is being walked to, or -1 before the start. */
  next: number;
  /** Where the present stretch starts: the last point that was passed, or at first the character. */
  fromX: number;
  fromZ: number;
  hasArrived: boolean;
}

/** A way to walk, to pass in a command: to one point, or through several. It remembers how far its character has come. */
export class Route implements RouteProgress {
  /** True from when the character begins to stop at the end. */
  hasArrived = false;
  /** In m/s. Default 1.3. */
  speed: number;
  /** @internal */
  readonly points: readonly Vec3[];
  /** @internal */
  next = -1;
  /** @internal */
  fromX = 0;
  /** @internal */
  fromZ = 0;

  /** Points are in world space, and their heights do not count. */
  constructor(points: readonly Vector[], { speed = 1.3 }: { speed?: number } = {}) {
    requirePositive("A route's speed", speed);
    if (points.length === 0)
      throw new InputError(
        "bad-argument",
        "A route needs one or more points, each as two finite numbers: [[x, z], …].",
      );
    this.speed = speed;
    this.points = points.map((point) => {
      const [x, , z] = requirePlace(v3(), point, "Each point of a route needs at least two finite numbers, unlike");
      return v3(x, 0, z);
    });
  }

  /** The last point, at y = 0. */
  get end(): ReadonlyVec3 {
    return this.points[this.points.length - 1];
  }

  /** The velocity that a character of this scale should have now. A controller calls this on every tick. */
  steer(position: ReadonlyVec3, velocity: ReadonlyVec3, scale = 1, out: Vec3 = v3()): Vec3 {
    const { end } = this;
    out[0] = out[1] = out[2] = 0;
    if (this.hasArrived) return out;
    const speed = Math.sqrt(velocity[0] * velocity[0] + velocity[2] * velocity[2]);
    const isEndInReach = this.aim(out, position, Math.max(LEAST_LOOK_AHEAD * scale, LOOK_AHEAD * speed));
    let wanted = this.speed;
    if (this.next === this.points.length - 1) {
      const gapX = end[0] - position[0] - COASTING * velocity[0];
      const gapZ = end[2] - position[2] - COASTING * velocity[2];
      const gap = Math.sqrt(gapX * gapX + gapZ * gapZ);
      const isPassing = gapX * velocity[0] + gapZ * velocity[2] < 0 && gap < 3 * NEAR_ENOUGH * scale;
      this.hasArrived = gap < NEAR_ENOUGH * scale || isPassing;
      wanted = this.hasArrived ? 0 : Math.min(wanted, Math.max(LEAST_SPEED * scale, BRAKING * gap));
      if (isEndInReach) {
        out[0] = gapX;
        out[2] = gapZ;
      }
    }
    const factor = wanted / (Math.sqrt(out[0] * out[0] + out[2] * out[2]) || 1);
    out[0] *= factor;
    out[2] *= factor;
    return out;
  }

  /** Passes the points that are within reach, and writes the way to the place to aim at. True if that is one of the points. */
  private aim(out: Vec3, position: ReadonlyVec3, reach: number): boolean {
    if (this.next < 0) {
      this.next = 0;
      this.fromX = position[0];
      this.fromZ = position[2];
    }
    for (;;) {
      const to = this.points[this.next];
      const x = to[0] - this.fromX;
      const z = to[2] - this.fromZ;
      const length = Math.sqrt(x * x + z * z);
      const along = ((position[0] - this.fromX) * x + (position[2] - this.fromZ) * z) / (length || 1) + reach;
      const share = along < length ? Math.max(0, along) / (length || 1) : 1;
      out[0] = this.fromX + share * x - position[0];
      out[2] = this.fromZ + share * z - position[2];
      const isFarOff = out[0] * out[0] + out[2] * out[2] > 9 * reach * reach;
      if (share < 1 || this.next === this.points.length - 1 || isFarOff) return share === 1;
      this.fromX = to[0];
      this.fromZ = to[2];
      this.next++;
    }
  }
}
