import { between, clamp, mat4, type ReadonlyMat4, setVec3At, unit, v3, vec3, vec3At } from "@ai4anim/math";
import { allFinite } from "@ai4anim/math/internal";
import type { ImportedMaterial, ImportedMesh, ImportedSkin, MorphTrack } from "../imported.js";
import type { ImportContext } from "./context.js";

export type Influence = readonly [joint: number, weight: number];

export const PLAIN_MATERIAL: ImportedMaterial = { name: "default", color: [0.8, 0.8, 0.8, 1] };

/** A node and its inverse bind matrix. */
export type Binding = readonly [node: number, matrix: ReadonlyMat4];

/** Packs and normalises weights. A vertex with none follows `fallback`. */
export function packSkin(
  context: ImportContext,
  bindings: readonly Binding[],
  fallback: Binding,
  vertices: readonly (readonly Influence[])[],
): ImportedSkin {
  // Vertices that were split at a seam share one list.
  const lists = new Map([...new Set(vertices)].map((list) => [list, normalised(list)]));
  let [influences, hasBare] = [1, false];
  for (const { length } of lists.values()) {
    influences = Math.max(influences, length);
    hasBare ||= length === 0;
  }
  const all = hasBare ? [...bindings, fallback] : bindings;
  context.claimDecompressed(8 * influences * vertices.length);
  const joints = new Uint32Array(influences * vertices.length);
  const weights = new Float32Array(joints.length);
  const bare: readonly Influence[] = [[bindings.length, 1]];
  for (let vertex = 0; vertex < vertices.length; vertex++) {
    const list = lists.get(vertices[vertex]);
    const used = list?.length ? list : bare;
    for (let slot = 0; slot < used.length; slot++) {
      joints[vertex * influences + slot] = used[slot][0];
      weights[vertex * influences + slot] = used[slot][1];
    }
  }
  const scaling = mat4.fromScaling([], [context.scale, context.scale, context.scale]);
  const inverseBindMatrices = Float32Array.from(
    all.flatMap(([, matrix]) => Array.from(mat4.multiply([], scaling, matrix))),
  );
  return { nodes: all.map(([node]) => node), inverseBindMatrices, influences, joints, weights };
}

/** Those that count, heaviest first, with weights that sum to 1. */
function normalised(influences: readonly Influence[]): Influence[] {
  const used = influences.filter((influence) => influence[1] > 0 && Number.isFinite(influence[1]));
  const total = used.reduce((sum, influence) => sum + influence[1], 0);
  return used.sort((a, b) => b[1] - a[1]).map((influence) => [influence[0], influence[1] / total]);
}

/** Checks a mesh's numbers, and gives it smooth normals if it has none. */
export function finishMesh(
  context: ImportContext,
  mesh: Omit<ImportedMesh, "normals"> & { normals?: Float32Array },
): ImportedMesh {
  const { name, positions, indices, skin, uvs, colors, morphTargets = [] } = mesh;
  const isBroken =
    indices.some((vertex) => vertex >= positions.length / 3) ||
    skin.joints.some((joint) => joint >= skin.nodes.length) ||
    ![positions, skin.inverseBindMatrices, ...morphTargets.map(({ offsets }) => offsets)].every(allFinite);
  if (isBroken)
    throw context.error(
      "bad-mesh",
      `the mesh "${name}" is damaged: it has an index out of range, or a value that is not a number.`,
    );
  const given = mesh.normals?.length === positions.length && allFinite(mesh.normals) ? mesh.normals : undefined;
  const normals = given ?? sumFaceNormals(positions, indices);
  for (let vertex = 0; vertex < normals.length / 3; vertex++) {
    const normal = unit(vec3At(normals, vertex));
    setVec3At(normals, vertex, vec3.length(normal) > 0.5 ? normal : [0, 1, 0]);
  }
  return {
    ...mesh,
    normals,
    colors: colors?.length === (4 * positions.length) / 3 ? colors.map((value) => clamp(value) || 0) : undefined,
    uvs:
      uvs?.length === (2 * positions.length) / 3 ? uvs.map((value) => (Number.isFinite(value) ? value : 0)) : undefined,
  };
}

export function sampleMorphs(
  context: ImportContext,
  node: number,
  frameCount: number,
  weightsAt: (frame: number) => readonly number[],
): MorphTrack {
  const { length } = weightsAt(0);
  context.claimDecompressed(4 * length * frameCount);
  const weights = new Float32Array(length * frameCount);
  for (let frame = 0; frame < frameCount; frame++) weights.set(weightsAt(frame), frame * length);
  return { node, weights: weights.map((weight) => (Number.isFinite(weight) ? weight : 0)) };
}

function sumFaceNormals(positions: Float32Array, indices: Uint32Array): Float32Array {
  const normals = new Float32Array(positions.length);
  for (let i = 0; i < indices.length; i += 3) {
    const corners = [indices[i], indices[i + 1], indices[i + 2]];
    const [a, b, c] = corners.map((vertex) => vec3At(positions, vertex));
    const face = vec3.cross(v3(), between(a, b), between(a, c));
    for (const vertex of corners) setVec3At(normals, vertex, vec3.add(v3(), vec3At(normals, vertex), face));
  }
  return normals;
}
