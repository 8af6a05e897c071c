import { clamp, DEGREE, mat3, type Quat, q4, quat, type ReadonlyQuat, type Vec3, v3 } from "@ai4anim/math";

/** Axes (0 to 2) in the order in which their turns act. */
export type EulerOrder = readonly number[];

export const XYZ: EulerOrder = [0, 1, 2];
export const ROTATE_ABOUT: readonly (typeof quat.rotateX)[] = [quat.rotateX, quat.rotateY, quat.rotateZ];

/** `degrees` is always (x, y, z), whatever the order. */
export function fromEulerDegrees(degrees: ArrayLike<number>, order: EulerOrder = XYZ): Quat {
  const rotation = q4();
  for (let i = order.length - 1; i >= 0; i--) ROTATE_ABOUT[order[i]](rotation, rotation, degrees[order[i]] * DEGREE);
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
