import { mat4, indices as range } from "@ai4anim/math";
import { type Material, type Node, Primitive } from "@gltf-transform/core";
import type { Transform } from "@gltf-transform/extensions";
import type { ImportContext } from "../common/context.js";
import { type Binding, finishMesh, type Influence, PLAIN_MATERIAL, packSkin } from "../common/meshes.js";
import type { ImportedMaterial, ImportedMesh } from "../imported.js";
import { floatsOf } from "./accessors.js";

/** Every triangle primitive, once per node that shows it. Morph targets are not applied. */
export function readMeshes(context: ImportContext, indexOf: ReadonlyMap<Node, number>): ImportedMesh[] {
  return [...indexOf].flatMap(([node, index]) => {
    const matrices = floatsOf(node.getSkin()?.getInverseBindMatrices());
    const bindings = (node.getSkin()?.listJoints() ?? []).map(
      (joint, i): Binding => [
        indexOf.get(joint) as number,
        matrices.length > 0 ? matrices.slice(16 * i, 16 * i + 16) : mat4.create(),
      ],
    );
    return (node.getMesh()?.listPrimitives() ?? []).flatMap((primitive) => {
      const positions = floatsOf(primitive.getAttribute("POSITION"));
      context.claimDecompressed(16 * positions.length);
      const indices = trianglesOf(primitive, positions.length / 3);
      if (indices.length === 0) return [];
      const isSkinned = bindings.length > 0 && primitive.getAttribute("JOINTS_0") !== null;
      return finishMesh(context, {
        name: node.getName() || node.getMesh()?.getName() || `#${index}`,
        positions,
        normals: floatsOf(primitive.getAttribute("NORMAL")),
        uvs: uvsOf(primitive),
        indices,
        material: materialOf(primitive.getMaterial()),
        isSkinned,
        skin: packSkin(
          context,
          isSkinned ? bindings : [],
          [index, mat4.create()],
          influencesOf(isSkinned ? primitive : undefined, positions.length / 3),
        ),
      });
    });
  });
}

function trianglesOf(primitive: Primitive, vertexCount: number): Uint32Array {
  const corners = primitive.getIndices()?.getArray() ?? range(vertexCount);
  const mode = primitive.getMode();
  if (mode === Primitive.Mode.TRIANGLES)
    return Uint32Array.from(corners.slice(0, corners.length - (corners.length % 3)));
  if (mode !== Primitive.Mode.TRIANGLE_STRIP && mode !== Primitive.Mode.TRIANGLE_FAN) return new Uint32Array(0);
  const triangle = (i: number): number[] =>
    mode === Primitive.Mode.TRIANGLE_FAN ? [0, i + 1, i + 2] : [i, i + 1 + (i % 2), i + 2 - (i % 2)];
  return Uint32Array.from(range(Math.max(0, corners.length - 2)).flatMap(triangle), (corner) => corners[corner]);
}

function influencesOf(primitive: Primitive | undefined, vertexCount: number): Influence[][] {
  const sets: Float32Array[][] = [];
  while (primitive?.getAttribute(`JOINTS_${sets.length}`))
    sets.push(["JOINTS", "WEIGHTS"].map((name) => floatsOf(primitive.getAttribute(`${name}_${sets.length}`))));
  return range(vertexCount).map((vertex) =>
    sets.flatMap(([joints, weights]) =>
      range(4).map((slot): Influence => [joints[4 * vertex + slot], weights[4 * vertex + slot]]),
    ),
  );
}

/** The set that the base colour uses, with its texture transform applied, which quantised files rely on. */
function uvsOf(primitive: Primitive): Float32Array {
  const info = primitive.getMaterial()?.getBaseColorTextureInfo();
  const transform = info?.getExtension<Transform>("KHR_texture_transform");
  const uvs = floatsOf(primitive.getAttribute(`TEXCOORD_${transform?.getTexCoord() ?? info?.getTexCoord() ?? 0}`));
  if (!transform) return uvs;
  const [offset, scale, sin, cos] = [
    transform.getOffset(),
    transform.getScale(),
    Math.sin(transform.getRotation()),
    Math.cos(transform.getRotation()),
  ];
  return uvs.map((_, i) => {
    const [u, v] = [uvs[i - (i % 2)] * scale[0], uvs[i - (i % 2) + 1] * scale[1]];
    return i % 2 === 0 ? offset[0] + cos * u + sin * v : offset[1] - sin * u + cos * v;
  });
}

function materialOf(material: Material | null): ImportedMaterial {
  if (!material) return PLAIN_MATERIAL;
  const texture = material.getBaseColorTexture();
  const bytes = texture?.getImage();
  return {
    name: material.getName(),
    color: material.getBaseColorFactor(),
    texture: texture && bytes?.length ? { mimeType: texture.getMimeType(), bytes } : undefined,
  };
}
