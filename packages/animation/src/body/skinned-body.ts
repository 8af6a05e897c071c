import type { ImportedMaterial, ImportedMorphTarget } from "@ai4anim/import";

/** Triangles of one material, bound to a skeleton's joints. */
export interface SkinnedPart {
  readonly name: string;
  /** The node of the imported file that shows it. Parts with the same one are written as one mesh. */
  readonly node?: number;
  readonly material: ImportedMaterial;
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly uvs?: Float32Array;
  /** Linear RGBA per vertex, which multiplies the material's colour. */
  readonly colors?: Float32Array;
  /** In the space of `positions`, to which they are not applied. */
  readonly morphTargets?: readonly ImportedMorphTarget[];
  readonly indices: Uint32Array;
  /** Joints and weights per vertex, a multiple of 4. The heaviest come first, and they sum to 1. */
  readonly influences: number;
  readonly joints: Uint16Array;
  readonly weights: Float32Array;
  /** A 4x4 matrix for every joint of the skeleton, from the vertices' space into the joint's. */
  readonly inverseBindMatrices: Float32Array;
}

/** A character's surface. The pose that its vertices are in need not be the skeleton's rest pose. */
export interface SkinnedBody {
  readonly parts: readonly SkinnedPart[];
}
