import { between, clampMagnitude, flat, type ReadonlyVec3, setVec3At, v3, vec3At } from "@ai4anim/math";

/** Pulls each position to within a horizontal `radius` of `pivot`, keeping its height. */
export function clampDistance(positions: Float32Array, pivot: ReadonlyVec3, radius: number): void {
  for (let i = 0; i < positions.length / 3; i++) {
    const position = vec3At(positions, i);
    const offset = clampMagnitude(v3(), flat(between(pivot, position)), radius);
    setVec3At(positions, i, [pivot[0] + offset[0], position[1], pivot[2] + offset[2]]);
  }
}
