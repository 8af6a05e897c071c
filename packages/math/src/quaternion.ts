import { quat, type ReadonlyMat3, type ReadonlyQuat, type ReadonlyVec3, vec3 } from "gl-matrix";
import { type Axis, FORWARD, perpendicular, UP, unit, type Vec3, v3 } from "./vector.js";

export type Quat = [x: number, y: number, z: number, w: number];

export const IDENTITY: ReadonlyQuat = [0, 0, 0, 1];

/** A new identity quaternion, as a plain array. */
export function q4(): Quat {
  return [0, 0, 0, 1];
}

/** A copy of quaternion number `index` of a flat array. */
export function quatAt(values: ArrayLike<number>, index: number, out: Quat = q4()): Quat {
  for (let i = 0; i < 4; i++) out[i] = values[4 * index + i];
  return out;
}

export function setQuatAt(values: Float32Array, index: number, value: ReadonlyQuat): void {
  for (let i = 0; i < 4; i++) values[4 * index + i] = value[i];
}

/** `a` times `b`: `b` acts first. */
export function compose(a: ReadonlyQuat, b: ReadonlyQuat): Quat {
  return quat.multiply(q4(), a, b) as Quat;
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
  const [x, y, z, w] = compose(inverted(a), b);
  return 2 * Math.atan2(Math.sqrt(x * x + y * y + z * z), Math.abs(w));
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
  const [a, b] = [unit(from), unit(to)];
  const w = 1 + vec3.dot(a, b);
  if (w < 1e-12) return [...perpendicular(a), 0];
  const [x, y, z] = vec3.cross(v3(), a, b);
  return quat.normalize(q4(), [x, y, z, w]) as Quat;
}

/** From a column-major rotation matrix. The component of largest magnitude comes out positive. */
export function quatFromMatrix(m: ReadonlyMat3): Quat {
  const squares = [m[0] - m[4] - m[8], m[4] - m[0] - m[8], m[8] - m[0] - m[4], m[0] + m[4] + m[8]];
  let largest = 3;
  for (let i = 0; i < 3; i++) if (squares[i] > squares[largest]) largest = i;
  const square = 1 + squares[largest];
  const out = q4();
  if (largest === 0) quat.set(out, square, m[1] + m[3], m[2] + m[6], m[5] - m[7]);
  else if (largest === 1) quat.set(out, m[1] + m[3], square, m[5] + m[7], m[6] - m[2]);
  else if (largest === 2) quat.set(out, m[2] + m[6], m[5] + m[7], square, m[1] - m[3]);
  else quat.set(out, m[5] - m[7], m[6] - m[2], m[1] - m[3], square);
  return quat.normalize(out, out) as Quat;
}

/** The rotation whose Z axis is along `forward` and whose Y axis is as near to `up` as can be. Always a true rotation. */
export function quatLook(forward: ReadonlyVec3, up: ReadonlyVec3 = UP): Quat {
  const z = unit(vec3.squaredLength(forward) > 0 ? forward : FORWARD);
  const across = vec3.cross(v3(), unit(up), z);
  const x = unit(vec3.squaredLength(across) > 1e-16 ? across : vec3.cross(across, perpendicular(z), z));
  const y = vec3.cross(v3(), z, x);
  return quatFromMatrix([x[0], x[1], x[2], y[0], y[1], y[2], z[0], z[1], z[2]]);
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
