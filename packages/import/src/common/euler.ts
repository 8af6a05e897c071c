import { clamp, DEGREE, mat3, type Quat, q4, quat, type ReadonlyQuat, type Vec3, v3 } from "@ai4anim/math";

/** Axes (0 to 2) in the order in which their turns act. */
export type EulerOrder = readonly number[];

export const XYZ: EulerOrder = [0, 1, 2];

/** The sine of half an angle. Up to half a turn its Taylor series is right to 1e-11, and far faster than `Math.sin`. */
export function halfSine(degrees: number): number {
  const x = degrees * (Math.PI / 360);
  if (!(Math.abs(degrees) <= 180)) return Math.sin(x);
  const s = x * x;
  // In pairs of terms, which the processor can work on at once.
  const s2 = s * s;
  const low = 1 - s * (1 / 6) + s2 * (1 / 120 - s * (1 / 5040));
  const high = 1 / 362880 - s * (1 / 39916800) + s2 * (1 / 6227020800 - s * (1 / 1307674368000));
  return x * (low + s2 * s2 * high);
}

/** Likewise. */
export function halfCosine(degrees: number): number {
  return halfSine(180 - Math.abs(degrees));
}

/** `degrees` is always (x, y, z), whatever the order. */
export function fromEulerDegrees(degrees: ArrayLike<number>, order: EulerOrder = XYZ): Quat {
  const rotation = q4();
  for (let i = order.length - 1; i >= 0; i--) {
    const axis = order[i];
    if (degrees[axis] === 0) continue;
    const sine = halfSine(degrees[axis]);
    quat.multiply(rotation, rotation, [
      axis === 0 ? sine : 0,
      axis === 1 ? sine : 0,
      axis === 2 ? sine : 0,
      halfCosine(degrees[axis]),
    ]);
  }
  return rotation;
}

export function toEulerDegrees(rotation: ReadonlyQuat, [i, j, k]: EulerOrder): Vec3 {
  const matrix = mat3.fromQuat([], rotation);
  const at = (row: number, column: number): number => matrix[3 * column + row];
  const parity = (i + 1) % 3 === j ? 1 : -1;
  const isLocked = Math.hypot(at(i, i), at(j, i)) < 1e-9;
  const angles = v3();
  angles[i] = isLocked ? Math.atan2(-parity * at(j, k), at(j, j)) : Math.atan2(parity * at(k, j), at(k, k));
  angles[j] = Math.asin(clamp(-parity * at(k, i), -1, 1));
  angles[k] = isLocked ? 0 : Math.atan2(parity * at(j, i), at(i, i));
  return angles.map((angle) => angle / DEGREE) as Vec3;
}
