import type { ImportedFile, ImportedMesh } from "@ai4anim/import";
import { worldMatrix } from "@ai4anim/import/internal";
import { indices, jointMatrix, mat3, mat4, rotations, sum, vectors } from "@ai4anim/math";
import type { Skeleton } from "../hierarchy.js";
import { jointsOfNodes } from "../imported-joints.js";
import type { SkinnedBody, SkinnedPart } from "./skinned-body.js";

/** For each node of a mesh's skin: the joint that stands for it, and the matrix from the mesh into that joint. */
type Bindings = readonly { readonly joint: number; readonly matrix: mat4; readonly isOwn: boolean }[];

const multiply = (a: mat4, b: mat4): mat4 => mat4.multiply([], a, b);
const inverse = (matrix: mat4): mat4 => mat4.invert([], matrix) ?? mat4.identity([]);

/**
 * A file's meshes, bound to a skeleton made from that file; nothing if it has none. Joints are matched by name, and a node
 * that the skeleton lacks is stood in for by its nearest ancestor there. Rigid meshes that hang from no joint are scenery,
 * and are left out. Joints carry no scale, so each node's scale at the start of the first clip is baked in.
 */
export function bodyFromImport(file: ImportedFile, { hierarchy, rest }: Skeleton): SkinnedBody | undefined {
  const restMatrix = (joint: number): mat4 => jointMatrix([], rest, joint);
  const joints = jointsOfNodes(file, hierarchy);
  const standIn = (node: number): number =>
    node < 0 ? -1 : joints[node] >= 0 ? joints[node] : standIn(file.nodes[node].parent);
  const scaledRest = { ...file.rest, stretches: file.clips.length > 0 ? file.clips[0].stretches : file.rest.stretches };
  // All parts are brought to one bind pose where they allow it, since many tools can hold only one per skeleton.
  const shared = new Map<number, mat4>();

  const meshes = file.meshes.filter((mesh) => mesh.isSkinned || standIn(mesh.skin.nodes[0]) >= 0);
  const rebound = meshes
    .toSorted((a, b) => b.skin.nodes.length - a.skin.nodes.length)
    .map((mesh) => {
      const bindings: Bindings = mesh.skin.nodes.map((node, i) => {
        const joint = standIn(node) >= 0 ? standIn(node) : hierarchy.parentFirst[0];
        const atRest = multiply(
          worldMatrix(scaledRest, node),
          Array.from(mesh.skin.inverseBindMatrices.subarray(16 * i, 16 * i + 16)),
        );
        return {
          joint,
          matrix: multiply(inverse(restMatrix(joint)), atRest),
          isOwn: joint === joints[node],
        };
      });
      const byDepth = bindings.toSorted(
        (a, b) =>
          Number(b.isOwn) - Number(a.isOwn) ||
          hierarchy.ancestorsOf(a.joint).length - hierarchy.ancestorsOf(b.joint).length,
      );
      const anchor = byDepth.find(({ joint }) => shared.has(joint)) ?? byDepth[0];
      const toBindSpace = multiply(
        shared.has(anchor.joint) ? inverse(shared.get(anchor.joint) as mat4) : restMatrix(anchor.joint),
        anchor.matrix,
      );
      const own = new Map(
        byDepth.toReversed().map(({ joint, matrix }) => [joint, multiply(matrix, inverse(toBindSpace))]),
      );
      for (const [joint, matrix] of own) {
        const agreed = shared.get(joint) ?? matrix;
        shared.set(joint, agreed);
        if (Array.from(matrix).every((value, i) => Math.abs(value - agreed[i]) < 1e-5 * Math.max(1, Math.abs(value))))
          own.set(joint, agreed);
      }
      return { mesh, bindings, toBindSpace, own };
    });

  const parts = rebound.map(({ mesh, bindings, toBindSpace, own }): SkinnedPart => {
    const matrices = indices(hierarchy.count).flatMap((joint) =>
      Array.from(own.get(joint) ?? shared.get(joint) ?? inverse(restMatrix(joint))),
    );
    return {
      name: mesh.name,
      node: mesh.node,
      material: mesh.material,
      uvs: mesh.uvs,
      colors: mesh.colors,
      ...transformSurface(mesh, toBindSpace),
      ...remapWeights(mesh, bindings),
      inverseBindMatrices: Float32Array.from(matrices),
    };
  });
  return parts.length > 0 ? { parts } : undefined;
}

function transformSurface(
  mesh: ImportedMesh,
  matrix: mat4,
): Pick<SkinnedPart, "positions" | "normals" | "indices" | "morphTargets"> {
  const normals = mesh.normals.slice();
  const forNormals = mat3.normalFromMat4([], matrix);
  if (forNormals) vectors.normalize(normals, rotations.rotate(normals, forNormals, normals));
  // A mirror turns triangles inside out, unless two of their corners swap.
  const corners =
    mat4.determinant(matrix) < 0 ? mesh.indices.map((_, i) => mesh.indices[i + [0, 1, -1][i % 3]]) : mesh.indices;
  const axes = mat3.fromMat4([], matrix);
  const morphTargets = mesh.morphTargets?.map((target) => ({
    ...target,
    offsets: rotations.rotate(target.offsets.slice(), axes, target.offsets),
  }));
  return {
    positions: vectors.positionFrom(mesh.positions.slice(), mesh.positions, matrix),
    normals,
    indices: corners,
    morphTargets,
  };
}

/** Weights of nodes that share a joint are merged. */
function remapWeights(
  { skin }: ImportedMesh,
  bindings: Bindings,
): Pick<SkinnedPart, "influences" | "joints" | "weights"> {
  const influences = 4 * Math.ceil(skin.influences / 4);
  const vertexCount = skin.weights.length / skin.influences;
  const [joints, weights] = [new Uint16Array(influences * vertexCount), new Float32Array(influences * vertexCount)];
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    const merged = new Map<number, number>();
    for (let slot = vertex * skin.influences; slot < (vertex + 1) * skin.influences; slot++) {
      const { joint } = bindings[skin.joints[slot]];
      if (skin.weights[slot] > 0) merged.set(joint, (merged.get(joint) ?? 0) + skin.weights[slot]);
    }
    const total = sum([...merged.values()]);
    for (const [slot, [joint, weight]] of [...merged].sort((a, b) => b[1] - a[1]).entries()) {
      joints[vertex * influences + slot] = joint;
      weights[vertex * influences + slot] = weight / total;
    }
  }
  return { influences, joints, weights };
}
