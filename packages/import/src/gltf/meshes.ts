import { mat4, indices as range } from "@ai4anim/math";
import type { Material, Mesh, Node, Texture } from "@gltf-transform/core";
import type { Transform } from "@gltf-transform/extensions";
import { Primitive } from "#gltf-transform";
import type { ImportContext } from "../common/context.js";
import { type Binding, finishMesh, type Influence, PLAIN_MATERIAL, packSkin } from "../common/meshes.js";
import type { ImportedMaterial, ImportedMesh, ImportedMorphTarget, ImportedTexture } from "../imported.js";
import { floatsOf } from "./accessors.js";

/** Every triangle primitive, once per node of the scene that shows it. */
export function readMeshes(
  context: ImportContext,
  indexOf: ReadonlyMap<Node, number>,
  shown: ReadonlySet<number>,
): ImportedMesh[] {
  return [...indexOf].flatMap(([node, index]) => {
    const mesh = node.getMesh();
    if (!mesh || !shown.has(index)) return [];
    const matrices = floatsOf(node.getSkin()?.getInverseBindMatrices());
    const bindings = (node.getSkin()?.listJoints() ?? []).map(
      (joint, i): Binding => [
        indexOf.get(joint) as number,
        matrices.length > 0 ? matrices.slice(16 * i, 16 * i + 16) : mat4.create(),
      ],
    );
    return mesh.listPrimitives().flatMap((primitive) => {
      const positions = floatsOf(primitive.getAttribute("POSITION"));
      context.claimDecompressed((16 + 4 * primitive.listTargets().length) * positions.length);
      const indices = trianglesOf(primitive, positions.length / 3);
      if (indices.length === 0) return [];
      const isSkinned = bindings.length > 0 && primitive.getAttribute("JOINTS_0") !== null;
      return finishMesh(context, {
        name: node.getName() || mesh.getName() || `#${index}`,
        node: index,
        positions,
        normals: floatsOf(primitive.getAttribute("NORMAL")),
        uvs: uvsOf(primitive),
        colors: colorsOf(primitive),
        morphTargets: morphTargetsOf(node, mesh, primitive, positions.length),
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

function colorsOf(primitive: Primitive): Float32Array {
  const accessor = primitive.getAttribute("COLOR_0");
  const colors = floatsOf(accessor);
  if (accessor?.getElementSize() !== 3) return colors;
  return new Float32Array(4 * accessor.getCount()).map((_, i) => (i % 4 === 3 ? 1 : colors[i - Math.floor(i / 4)]));
}

function morphTargetsOf(node: Node, mesh: Mesh, primitive: Primitive, length: number): ImportedMorphTarget[] {
  return primitive.listTargets().map((target, i) => {
    const offsets = floatsOf(target.getAttribute("POSITION"));
    return {
      name: target.getName(),
      offsets: offsets.length === length ? offsets : new Float32Array(length),
      weight: node.getWeights()[i] ?? mesh.getWeights()[i] ?? 0,
    };
  });
}

function materialOf(material: Material | null): ImportedMaterial {
  if (!material) return PLAIN_MATERIAL;
  return {
    name: material.getName(),
    color: material.getBaseColorFactor(),
    texture: imageOf(material.getBaseColorTexture()),
    alphaMode: material.getAlphaMode(),
    alphaCutoff: material.getAlphaCutoff(),
    doubleSided: material.getDoubleSided(),
    metallic: material.getMetallicFactor(),
    roughness: material.getRoughnessFactor(),
    emissive: material.getEmissiveFactor(),
    emissiveTexture: imageOf(material.getEmissiveTexture()),
    normalTexture: imageOf(material.getNormalTexture()),
    occlusionTexture: imageOf(material.getOcclusionTexture()),
    metallicRoughnessTexture: imageOf(material.getMetallicRoughnessTexture()),
  };
}

function imageOf(texture: Texture | null): ImportedTexture | undefined {
  const bytes = texture?.getImage();
  return texture && bytes?.length ? { mimeType: texture.getMimeType(), bytes } : undefined;
}
