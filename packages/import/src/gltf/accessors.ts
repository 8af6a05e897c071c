import type { Accessor } from "@gltf-transform/core";
import { MathUtils } from "#gltf-transform";

/** An accessor's values as floats, whether they are stored so or quantised. */
export function floatsOf(accessor: Accessor | null | undefined): Float32Array {
  const stored: ArrayLike<number> | null | undefined = accessor?.getArray();
  if (!accessor || !stored) return new Float32Array(0);
  const type = accessor.getComponentType();
  return accessor.getNormalized()
    ? Float32Array.from(stored, (value) => MathUtils.decodeNormalizedInt(value, type))
    : Float32Array.from(stored);
}
