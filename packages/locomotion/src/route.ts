import {
  between,
  clamp,
  InputError,
  type ReadonlyVec3,
  requirePositive,
  unit,
  type Vec3,
  v3,
  vec3,
} from "@ai4anim/math";

/** In seconds: how far ahead on the path the character aims, and how far it coasts once told to stop. */
const [LOOK_AHEAD, COASTING] = [0.45, 0.2];
/** In metres and m/s, at human size. Below that speed it would shuffle. */
const [LEAST_LOOK_AHEAD, NEAR_ENOUGH, LEAST_SPEED] = [0.3, 0.04, 0.8];
/** The speed for each metre that is left. */
const BRAKING = 2.5;

/** A stop is seldom exact. Up to this far from the end it is put right with small steps, at this speed per metre. */
const [SHUFFLE_REACH, SHUFFLING] = [0.6, 2.5];

/** A way to walk, to pass in a command: to one point, or through several. It remembers how far its character has come. */
export class Route {
  /** True from when the character begins to stop at the end. */
  hasArrived = false;
  /** In m/s. Default 1.3. */
  speed: number;
  private readonly points: Vec3[];
  /** Where the present stretch starts: the last point that was passed, or at first the character. */
  private from: ReadonlyVec3 | undefined;
  private next = 0;
  private isShuffling = false;

  /** Points are world (x, z). */
  constructor(points: readonly ArrayLike<number>[], { speed = 1.3 }: { speed?: number } = {}) {
    requirePositive("A route's speed", speed);
    this.speed = speed;
    this.points = points.map((point) => v3(point[0], 0, point[1]));
    if (
      points.length === 0 ||
      points.some((point) => point.length !== 2 || !Number.isFinite(Math.fround(point[0] + point[1])))
    )
      throw new InputError(
        "bad-argument",
        "A route needs one or more points, each as two finite numbers: [[x, z], …].",
      );
  }

  /** The last point, at y = 0. */
  get end(): ReadonlyVec3 {
    return this.points[this.points.length - 1];
  }

  /** The velocity that a character of this scale should have now. A controller calls this on every tick. */
  steer(position: ReadonlyVec3, velocity: ReadonlyVec3, scale = 1): Vec3 {
    const gap = between(vec3.scaleAndAdd(v3(), position, velocity, COASTING), this.end);
    if (this.hasArrived) {
      const off = vec3.length(gap) / scale;
      // It starts later than it ends, or the character would fidget for ever.
      this.isShuffling = off > (this.isShuffling ? 1 : 2) * NEAR_ENOUGH && off < SHUFFLE_REACH;
      return vec3.scale(gap, gap, this.isShuffling ? SHUFFLING : 0) as Vec3;
    }
    const reach = Math.max(LEAST_LOOK_AHEAD * scale, LOOK_AHEAD * vec3.length(velocity));
    const aim = this.advance(position, reach);
    const toAim = between(position, aim);
    if (this.next < this.points.length - 1) return vec3.scale(toAim, unit(toAim), this.speed) as Vec3;

    const isPassing = vec3.dot(gap, velocity) < 0 && vec3.length(gap) < 4 * NEAR_ENOUGH * scale;
    this.hasArrived = vec3.length(gap) < NEAR_ENOUGH * scale || isPassing;
    const speed = Math.min(this.speed, Math.max(LEAST_SPEED * scale, BRAKING * vec3.length(gap)));
    return vec3.scale(toAim, unit(aim === this.end ? gap : toAim), this.hasArrived ? 0 : speed) as Vec3;
  }

  /** Passes the points that are within reach, and returns the place on the path to aim at. */
  private advance(position: ReadonlyVec3, reach: number): ReadonlyVec3 {
    this.from ??= v3(position[0], 0, position[2]);
    for (;;) {
      const to = this.points[this.next];
      const stretch = between(this.from, to);
      const along = vec3.dot(between(this.from, position), unit(stretch)) + reach;
      if (along < vec3.length(stretch)) return vec3.lerp(v3(), this.from, to, clamp(along / vec3.length(stretch)));
      const isFarOff = vec3.distance(position, to) > 3 * reach;
      if (this.next === this.points.length - 1 || isFarOff) return to;
      this.from = to;
      this.next++;
    }
  }
}
