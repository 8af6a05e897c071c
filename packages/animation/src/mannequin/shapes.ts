import {
  between,
  clamp,
  lerp,
  type Quat,
  quatLook,
  type ReadonlyVec3,
  unrotated,
  type Vec3,
  v3,
  vec3,
} from "@ai4anim/math";

/** A solid, given by the signed distance to its surface: negative inside. */
export interface Shape {
  /** The joint that it moves with. */
  readonly joint: number;
  /** How far from its surface it melts into its neighbours. */
  readonly blend: number;
  /** A sphere around it. */
  readonly centre: ReadonlyVec3;
  readonly reach: number;
  distance(x: number, y: number, z: number): number;
}

/** Shapes that melt into one surface. */
export interface Piece {
  readonly shapes: readonly Shape[];
  /** The size of the grid that it is meshed on. */
  readonly cell: number;
  readonly material: "body" | "accent";
}

/** A rod with round ends, tapering from one radius to the other. */
export function rod(
  joint: number,
  from: ReadonlyVec3,
  to: ReadonlyVec3,
  radii: readonly [number, number],
  blend: number,
): Shape {
  const [dx, dy, dz] = between(from, to);
  const squaredLength = dx * dx + dy * dy + dz * dz;
  return {
    joint,
    blend,
    centre: vec3.lerp(v3(), from, to, 0.5),
    reach: Math.sqrt(squaredLength) / 2 + Math.max(...radii),
    distance: (x, y, z) => {
      const px = x - from[0];
      const py = y - from[1];
      const pz = z - from[2];
      const t = squaredLength > 0 ? clamp((px * dx + py * dy + pz * dz) / squaredLength) : 0;
      return Math.sqrt((px - t * dx) ** 2 + (py - t * dy) ** 2 + (pz - t * dz) ** 2) - lerp(radii[0], radii[1], t);
    },
  };
}

/** An ellipsoid whose radii lie along the axes of `rotation`. Its distance is an estimate, exact on the surface. */
export function ellipsoid(joint: number, centre: ReadonlyVec3, rotation: Quat, radii: Vec3, blend: number): Shape {
  const [ex, ey, ez] = [v3(1, 0, 0), v3(0, 1, 0), v3(0, 0, 1)].map((axis) => unrotated(axis, rotation));
  return {
    joint,
    blend,
    centre,
    reach: Math.max(...radii),
    distance: (x, y, z) => {
      let [scaled, slope] = [0, 0];
      for (let axis = 0; axis < 3; axis++) {
        const along =
          (ex[axis] * (x - centre[0]) + ey[axis] * (y - centre[1]) + ez[axis] * (z - centre[2])) / radii[axis];
        scaled += along * along;
        slope += (along / radii[axis]) ** 2;
      }
      return slope > 0 ? (scaled - Math.sqrt(scaled)) / Math.sqrt(slope) : -Math.min(...radii);
    },
  };
}

/** Axes at a joint, in which a body part is sculpted: X, Y and Z, with lengths multiplied by `size`. */
export class Frame {
  readonly rotation: Quat;

  constructor(
    private readonly joint: number,
    private readonly origin: ReadonlyVec3,
    z: ReadonlyVec3,
    y: ReadonlyVec3,
    private readonly size: number,
  ) {
    this.rotation = quatLook(z, y);
  }

  point(local: Vec3): vec3 {
    return vec3.scaleAndAdd(v3(), this.origin, vec3.transformQuat(v3(), local, this.rotation), this.size);
  }

  rod(from: Vec3, to: Vec3, radii: readonly [number, number], blend: number): Shape {
    return rod(
      this.joint,
      this.point(from),
      this.point(to),
      [radii[0] * this.size, radii[1] * this.size],
      blend * this.size,
    );
  }

  ellipsoid(centre: Vec3, radii: Vec3, blend: number): Shape {
    return ellipsoid(
      this.joint,
      this.point(centre),
      this.rotation,
      vec3.scale(v3(), radii, this.size) as Vec3,
      blend * this.size,
    );
  }
}

/** The union of two distances, rounded where they are within `blend` of each other. */
export function smoothUnion(a: number, b: number, blend: number): number {
  const overlap = Math.max(0, blend - Math.abs(a - b));
  return Math.min(a, b) - (overlap * overlap) / (4 * blend);
}
