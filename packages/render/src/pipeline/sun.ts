import { mat4, type ReadonlyVec3, UP, unit, v3, vec3, ZERO } from "@ai4anim/math";

/** High, and over the left shoulder of the camera as it starts. */
export const TO_SUN: ReadonlyVec3 = unit([-0.62, 0.85, 0.42]);

/** The depth of the sun's box, for each metre of its side. */
export const SHADOW_DEPTH = 3;

/** From positions relative to the eye into the sun's box around `focus`. The box moves by whole texels, so that edges do not crawl. */
export function shadowMatrix(focus: ReadonlyVec3, eye: ReadonlyVec3, side: number, mapSize: number): mat4 {
  const toSunSpace = mat4.lookAt([], TO_SUN, ZERO, UP);
  const texel = side / mapSize;
  const [x, y, z] = Array.from(
    vec3.transformMat4(v3(), focus, toSunSpace),
    (value) => texel * Math.round(value / texel),
  );
  const [half, deep] = [side / 2, (SHADOW_DEPTH * side) / 2];
  const box = mat4.ortho([], x - half, x + half, y - half, y + half, -z - deep, -z + deep);
  return mat4.translate([], mat4.multiply([], box, toSunSpace), eye);
}
