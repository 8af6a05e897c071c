import { type ReadonlyVec3, vec3 } from "gl-matrix";
import { approachWeight, SNAP_DISTANCE } from "./scalar.js";

export type Vec3 = [x: number, y: number, z: number];
export type Axis = "x" | "y" | "z";

export const ZERO: ReadonlyVec3 = [0, 0, 0];
/** A character's left. */
export const LEFT: ReadonlyVec3 = [1, 0, 0];
export const UP: ReadonlyVec3 = [0, 1, 0];
export const FORWARD: ReadonlyVec3 = [0, 0, 1];

/** A new vector. It is a plain array, which is far cheaper to make than gl-matrix's Float32Array. */
export function v3(x = 0, y = 0, z = 0): Vec3 {
  return [x, y, z];
}

/** A copy of vector number `index` of a flat array. */
export function vec3At(values: ArrayLike<number>, index: number, out?: Vec3): Vec3 {
  if (!out) return [values[3 * index], values[3 * index + 1], values[3 * index + 2]];
  out[0] = values[3 * index];
  out[1] = values[3 * index + 1];
  out[2] = values[3 * index + 2];
  return out;
}

export function setVec3At(values: Float32Array, index: number, value: ReadonlyVec3): void {
  values[3 * index] = value[0];
  values[3 * index + 1] = value[1];
  values[3 * index + 2] = value[2];
}

/** The vector from one point to another. */
export function between(from: ReadonlyVec3, to: ReadonlyVec3): Vec3 {
  return [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
}

/** A copy of length 1; zero stays zero. */
export function unit(vector: ReadonlyVec3): Vec3 {
  const factor = 1 / (vec3.length(vector) || 1);
  return [vector[0] * factor, vector[1] * factor, vector[2] * factor];
}

/** A copy on the ground plane. */
export function flat(vector: ReadonlyVec3): Vec3 {
  return [vector[0], 0, vector[2]];
}

/** The part of `vector` at right angles to the unit vector `axis`. */
export function rejectAxis(vector: ReadonlyVec3, axis: ReadonlyVec3): Vec3 {
  const along = vec3.dot(vector, axis);
  return [vector[0] - along * axis[0], vector[1] - along * axis[1], vector[2] - along * axis[2]];
}

/** A unit vector at right angles to `vector`, as near to +Y as can be. */
export function perpendicular(vector: ReadonlyVec3): Vec3 {
  const axis = unit(vector);
  return unit(rejectAxis(Math.abs(axis[1]) < 0.999 ? UP : FORWARD, axis));
}

/** The angle from `a` to `b` about the unit vector `axis`. Neither is projected first. */
export function signedAngle(a: ReadonlyVec3, b: ReadonlyVec3, axis: ReadonlyVec3 = UP): number {
  return Math.atan2(vec3.dot(vec3.cross(v3(), a, b), axis), vec3.dot(a, b));
}

/** The angle about +Y from +Z to `direction`. */
export function yawOf(direction: ReadonlyVec3): number {
  return Math.atan2(direction[0], direction[2]);
}

/** A copy turned about +Y. */
export function turnedByYaw(vector: ReadonlyVec3, yaw: number): Vec3 {
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  return [cos * vector[0] + sin * vector[2], vector[1], cos * vector[2] - sin * vector[0]];
}

export function clampMagnitude(out: vec3, vector: ReadonlyVec3, max: number): vec3 {
  const length = vec3.length(vector);
  return vec3.scale(out, vector, length > max ? max / length : 1);
}

/** Turns direction `a` towards `b` by `weight` of their angle, giving a unit vector. Opposites turn about +Y. */
export function slerpDirection(out: vec3, a: ReadonlyVec3, b: ReadonlyVec3, weight: number): vec3 {
  const [from, to] = [unit(a), unit(b)];
  if (vec3.squaredLength(from) === 0) return vec3.copy(out, to);
  const across = rejectAxis(to, from);
  const angle = Math.atan2(vec3.length(across), vec3.dot(from, to)) * weight;
  const side = vec3.length(across) > 1e-7 ? unit(across) : vec3.cross(v3(), perpendicular(from), from);
  return vec3.scaleAndAdd(out, vec3.scale(from, from, Math.cos(angle)), side, Math.sin(angle));
}

/** {@link approach} for a vector. */
export function approachVector(out: vec3, value: ReadonlyVec3, goal: ReadonlyVec3, dt: number, rate: number): vec3 {
  if (rate === 0) return vec3.copy(out, value);
  return snap(vec3.lerp(out, value, goal, approachWeight(dt, rate)), goal);
}

/** {@link approach} for a direction, along the arc. */
export function approachDirection(out: vec3, value: ReadonlyVec3, goal: ReadonlyVec3, dt: number, rate: number): vec3 {
  if (rate === 0) return vec3.copy(out, value);
  return snap(slerpDirection(out, value, goal, approachWeight(dt, rate)), goal);
}

function snap(value: vec3, goal: ReadonlyVec3): vec3 {
  return vec3.distance(value, goal) < SNAP_DISTANCE ? vec3.copy(value, goal) : value;
}
