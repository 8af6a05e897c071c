import { clamp, mat3, type ReadonlyQuat, type Vec3, v3, vec3, wrapAngle } from "@ai4anim/math";

/** Angles about Y, X and Z, in that order. Of all that give this rotation, the nearest to `previous`, so curves do not jump. */
export function eulerNear(rotation: ReadonlyQuat, previous: Vec3): Vec3 {
  const length = Math.hypot(...Array.from(rotation));
  const m = mat3.fromQuat(
    [],
    Array.from(rotation, (value) => value / length),
  );
  const cosX = Math.hypot(m[6], m[8]);
  const x = Math.atan2(clamp(-m[7], -1, 1), cosX);
  const [y, z] = cosX > 1e-7 ? [Math.atan2(m[6], m[8]), Math.atan2(m[1], m[4])] : [Math.atan2(-m[2], m[0]), 0];
  const [plain, flipped] = [v3(y, x, z), v3(y + Math.PI, Math.PI - x, z + Math.PI)].map(
    (angles) => angles.map((angle, i) => previous[i] + wrapAngle(angle - previous[i])) as Vec3,
  );
  return vec3.distance(plain, previous) <= vec3.distance(flipped, previous) ? plain : flipped;
}
