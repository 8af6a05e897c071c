import { mat4, setVec3At, vec3At } from "@ai4anim/math";
import type { ImportContext } from "../common/context.js";
import { type Binding, finishMesh, type Influence, packSkin } from "../common/meshes.js";
import type { ImportedMesh } from "../imported.js";
import { readPatches } from "./geometry.js";
import { readMaterial } from "./materials.js";
import type { FbxObject } from "./objects.js";
import { geometryOf, readShapes } from "./shapes.js";
import type { Textures } from "./textures.js";
import type { NodeTransform } from "./transforms.js";

export interface FbxScene {
  readonly textures: Textures;
  readonly indexOf: ReadonlyMap<FbxObject, number>;
  readonly transforms: readonly NodeTransform[];
  readonly metresPerUnit: number;
}

/** Every mesh, once per model that shows it and per material. */
export function readMeshes(
  context: ImportContext,
  { textures, indexOf, transforms, metresPerUnit }: FbxScene,
): ImportedMesh[] {
  const toMetres = mat4.fromScaling([], [metresPerUnit, metresPerUnit, metresPerUnit]);
  return [...indexOf].flatMap(([model, node]) => {
    const geometry = geometryOf(model);
    if (!geometry) return [];
    const points = geometry.record.numbers("Vertices");
    context.claimDecompressed(32 * geometry.record.numbers("PolygonVertexIndex").length, geometry.record.place);
    const bind = (matrix: mat4): mat4 =>
      mat4.multiply([], mat4.multiply([], toMetres, matrix), transforms[node].geometric);

    const bindings: Binding[] = [];
    const influences = new Map<number, Influence[]>();
    const [skin] = [geometry, model].flatMap((owner) => owner.sourcesOf("Deformer", "Skin"));
    for (const cluster of skin?.sourcesOf("Deformer", "Cluster") ?? []) {
      const joint = indexOf.get(cluster.sourcesOf("Model")[0]);
      // In the file, Transform leads from the mesh straight into the joint's space.
      const [vertices, weights, meshToJoint] = ["Indexes", "Weights", "Transform"].map((name) =>
        cluster.record.numbers(name),
      );
      if (joint === undefined || meshToJoint.length !== 16) continue;
      for (let i = 0; i < vertices.length; i++) {
        if (!influences.has(vertices[i])) influences.set(vertices[i], []);
        influences.get(vertices[i])?.push([bindings.length, weights[i]]);
      }
      bindings.push([joint, bind(Array.from(meshToJoint))]);
    }
    if (/^(DualQuaternion|Blend)$/.test(skin?.record.child("SkinningType")?.text() ?? "")) {
      context.warn("dual-quaternion", `"${model.name}" is made for dual-quaternion skinning, and is skinned linearly.`);
    }

    return [...readPatches(context, geometry.record)].map(([slot, patch]) =>
      finishMesh(context, {
        name: model.name,
        node,
        positions: positionsOf(patch.controlPoints, points),
        normals: new Float32Array(patch.normals),
        uvs: new Float32Array(patch.uvs).map((value, i) => (i % 2 === 0 ? value : 1 - value)),
        indices: new Uint32Array(patch.indices),
        material: readMaterial(textures, model, slot),
        colors: new Float32Array(patch.colors).map((value, i) => (i % 4 === 3 ? value : toLinear(value))),
        morphTargets: readShapes(context, model, patch.controlPoints),
        isSkinned: bindings.length > 0,
        skin: packSkin(
          context,
          bindings,
          [node, bind(mat4.identity([]))],
          patch.controlPoints.map((point) => influences.get(point) ?? []),
        ),
      }),
    );
  });
}

function toLinear(srgb: number): number {
  return srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4;
}

function positionsOf(vertices: readonly number[], points: ArrayLike<number>): Float32Array {
  const positions = new Float32Array(3 * vertices.length);
  for (let i = 0; i < vertices.length; i++) setVec3At(positions, i, vec3At(points, vertices[i]));
  return positions;
}
