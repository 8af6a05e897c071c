import { quat, type ReadonlyMat3, type ReadonlyQuat, type ReadonlyVec3, vec3 } from "gl-matrix";
import { type Axis, FORWARD, perpendicular, UP, unit, type Vec3, v3 } from "./vector.js";

export type Quat = [x: number, y: number, z: number, w: number];

export const IDENTITY: ReadonlyQuat = [0, 0, 0, 1];

/** A new identity quaternion, as a plain array. */
export function q4(): Quat {
  return [0, 0, 0, 1];
}

/** A copy of quaternion number `index` of a flat array. */
export function quatAt(values: ArrayLike<number>, index: number, out?: Quat): Quat {
  const at = 4 * index;
  if (!out) return [values[at], values[at + 1], values[at + 2], values[at + 3]];
  for (let i = 0; i < 4; i++) out[i] = values[at + i];
  return out;
}

export function setQuatAt(values: Float32Array, index: number, value: ReadonlyQuat): void {
  values[4 * index] = value[0];
  values[4 * index + 1] = value[1];
  values[4 * index + 2] = value[2];
  values[4 * index + 3] = value[3];
}

/** `a` times `b`: `b` acts first. */
export function compose(a: ReadonlyQuat, b: ReadonlyQuat): Quat {
  return quat.multiply(q4(), a, b) as Quat;
}

function normalized(x: number, y: number, z: number, w: number): Quat {
  const factor = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
  return [x * factor, y * factor, z * factor, w * factor];
}

/** The inverse of a unit quaternion. */
export function inverted(rotation: ReadonlyQuat): Quat {
  return [-rotation[0], -rotation[1], -rotation[2], rotation[3]];
}

/** A direction taken out of the space that `rotation` describes: local to world. */
export function rotated(vector: ReadonlyVec3, rotation: ReadonlyQuat): Vec3 {
  return vec3.transformQuat(v3(), vector, rotation) as Vec3;
}

/** A direction taken into the space that `rotation` describes: world to local. */
export function unrotated(vector: ReadonlyVec3, rotation: ReadonlyQuat): Vec3 {
  return rotated(vector, inverted(rotation));
}

/** The angle between two unit quaternions, from 0 to π. */
export function angleBetween(a: ReadonlyQuat, b: ReadonlyQuat): number {
  const turn = compose(inverted(a), b);
  return 2 * Math.atan2(Math.sqrt(turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2]), Math.abs(turn[3]));
}

export function quatFromYaw(yaw: number): Quat {
  return [0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)];
}

/** The axis need not have length 1. */
export function quatFromAngleAxis(angle: number, axis: ReadonlyVec3): Quat {
  return quat.setAxisAngle(q4(), unit(axis), angle) as Quat;
}

/** Euler angles (x, y, z) mean Ry·Rx·Rz: Z acts first and Y last. */
export function quatFromEuler(angles: ReadonlyVec3): Quat {
  const out = quatFromYaw(angles[1]);
  quat.rotateZ(out, quat.rotateX(out, out, angles[0]), angles[2]);
  return out;
}

/** The shortest arc. Opposite directions give a half turn; a zero vector gives the identity. */
export function quatFromTo(from: ReadonlyVec3, to: ReadonlyVec3): Quat {
  const a = unit(from);
  const b = unit(to);
  const w = 1 + vec3.dot(a, b);
  if (w < 1e-12) return [...perpendicular(a), 0];
  return normalized(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0], w);
}

/** From a column-major rotation matrix. The component of largest magnitude comes out positive. */
export function quatFromMatrix(m: ReadonlyMat3): Quat {
  const x = m[0] - m[4] - m[8];
  const y = m[4] - m[0] - m[8];
  const z = m[8] - m[0] - m[4];
  const w = m[0] + m[4] + m[8];
  if (w >= x && w >= y && w >= z) return normalized(m[5] - m[7], m[6] - m[2], m[1] - m[3], 1 + w);
  if (x >= y && x >= z) return normalized(1 + x, m[1] + m[3], m[2] + m[6], m[5] - m[7]);
  if (y >= z) return normalized(m[1] + m[3], 1 + y, m[5] + m[7], m[6] - m[2]);
  return normalized(m[2] + m[6], m[5] + m[7], 1 + z, m[1] - m[3]);
}

/** The rotation whose Z axis is along `forward` and whose Y axis is as near to `up` as can be. Always a true rotation. */
export function quatLook(forward: ReadonlyVec3, up: ReadonlyVec3 = UP): Quat {
  const length = vec3.length(forward);
  if (!(length > 1e-100 && length < Number.POSITIVE_INFINITY)) return quatLook(FORWARD, up);
  const zx = forward[0] / length;
  const zy = forward[1] / length;
  const zz = forward[2] / length;
  let xx = up[1] * zz - up[2] * zy;
  let xy = up[2] * zx - up[0] * zz;
  let xz = up[0] * zy - up[1] * zx;
  const across = xx * xx + xy * xy + xz * xz;
  if (!(across > 1e-16 * vec3.squaredLength(up))) return quatLook(forward, perpendicular(forward));
  const factor = 1 / Math.sqrt(across);
  xx *= factor;
  xy *= factor;
  xz *= factor;
  return quatFromMatrix([xx, xy, xz, zy * xz - zz * xy, zz * xx - zx * xz, zx * xy - zy * xx, zx, zy, zz]);
}

/** Blends the Z and Y axes of two rotations, which equals blending their matrices and normalising. */
export function blendAxes(a: ReadonlyQuat, b: ReadonlyQuat, weight: number): Quat {
  const blend = (axis: ReadonlyVec3): vec3 => vec3.lerp(v3(), rotated(axis, a), rotated(axis, b), weight);
  return quatLook(blend(FORWARD), blend(UP));
}

/** The rotation as seen in a mirror that negates `axis`. */
export function mirroredQuat(rotation: ReadonlyQuat, axis: Axis): Quat {
  const out = inverted(rotation);
  out["xyz".indexOf(axis)] *= -1;
  return out;
}
