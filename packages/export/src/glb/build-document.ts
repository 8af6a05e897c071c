import type { Motion, SkinnedBody, SkinnedPart } from "@ai4anim/animation";
import type { ImportedMaterial, ImportedTexture } from "@ai4anim/import";
import { clamp, quat, quatAt, vec3At, worldToLocal } from "@ai4anim/math";
import {
  type Accessor,
  Document,
  Format,
  type GLTF,
  Logger,
  type Material,
  type Node,
  type Primitive,
  type Skin,
  type Texture,
  type TypedArray,
  WebIO,
} from "@gltf-transform/core";
import { EXTTextureWebP } from "@gltf-transform/extensions";
import { type BodyMesh, meshesOf, onceEach, TEXTURE_SLOTS, type TextureSlot } from "../body-meshes.js";
import { scaledRest } from "../local-frames.js";
import { freeName } from "../scene.js";
import { GltfFile } from "./gltf-file.js";

export const IMAGE_TYPES: readonly string[] = ["image/png", "image/jpeg", "image/webp"];

/** A new glTF with no animation. Its first nodes are the clip's joints, and those of `meshes` follow. */
export async function buildDocument(
  motion: Motion,
  body: SkinnedBody | undefined,
): Promise<{ file: GltfFile; meshes: BodyMesh[] }> {
  const { hierarchy } = motion;
  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  document.getRoot().getAsset().generator = "ai4anim";
  const rest = worldToLocal(scaledRest(motion), scaledRest(motion), hierarchy.parents);
  const joints = hierarchy.names.map((name, joint) => {
    const rotation = quatAt(rest.rotations, joint);
    quat.normalize(rotation, rotation);
    return document.createNode(name).setTranslation(vec3At(rest.positions, joint)).setRotation(rotation);
  });
  const meshes = body ? meshesOf(body, hierarchy.names) : [];
  const shown = addMeshes(document, meshes, joints);
  // A skin is what tells readers that nodes are joints.
  if (!body) addSkin(document, joints);

  const scene = document.createScene();
  document.getRoot().setDefaultScene(scene);
  // A skin's joints need a common ancestor.
  const hasOneRoot = hierarchy.parents.filter((parent) => parent < 0).length === 1;
  const names = new Set([...joints, ...shown].map((node) => node.getName()));
  const top = hasOneRoot ? undefined : document.createNode(freeName("Armature", names));
  for (const [joint, parent] of hierarchy.parents.entries()) (joints[parent] ?? top ?? scene).addChild(joints[joint]);
  for (const node of top ? [top, ...shown] : shown) scene.addChild(node);
  const { json, resources } = await new WebIO()
    .registerExtensions([EXTTextureWebP])
    .writeJSON(document, { format: Format.GLB });
  return { file: new GltfFile(json, resources), meshes };
}

function addMeshes(document: Document, meshes: readonly BodyMesh[], joints: readonly Node[]): Node[] {
  const skins = new Map<string, Skin>();
  const textureOf = onceEach(({ bytes, mimeType }: ImportedTexture) => {
    if (mimeType === "image/webp") document.createExtension(EXTTextureWebP).setRequired(true);
    return IMAGE_TYPES.includes(mimeType) ? document.createTexture().setImage(bytes).setMimeType(mimeType) : null;
  });
  const materialOf = onceEach((material: ImportedMaterial) => createMaterial(document, material, textureOf));
  return meshes.map(({ name, parts }) => {
    const [{ inverseBindMatrices, morphTargets = [] }] = parts;
    const key = inverseBindMatrices.join();
    if (!skins.has(key)) {
      // Inversion leaves rounding errors in the last row, which glTF wants exact.
      const matrices = inverseBindMatrices.map((value, i) => (i % 4 === 3 ? Number(i % 16 === 15) : value));
      skins.set(key, addSkin(document, joints).setInverseBindMatrices(addAccessor(document, "MAT4", matrices)));
    }
    const mesh = document.createMesh(name).setWeights(morphTargets.map(({ weight }) => weight));
    for (const part of parts) mesh.addPrimitive(createPrimitive(document, part).setMaterial(materialOf(part.material)));
    return document
      .createNode(name)
      .setMesh(mesh)
      .setSkin(skins.get(key) as Skin);
  });
}

function addSkin(document: Document, joints: readonly Node[]): Skin {
  return joints.reduce((skin, joint) => skin.addJoint(joint), document.createSkin());
}

function addAccessor(document: Document, type: GLTF.AccessorType, values: ArrayBufferView): Accessor {
  const buffer = document.getRoot().listBuffers()[0] ?? document.createBuffer();
  return document
    .createAccessor()
    .setType(type)
    .setArray(values as TypedArray)
    .setBuffer(buffer);
}

function createPrimitive(document: Document, part: SkinnedPart): Primitive {
  const vertexCount = part.positions.length / 3;
  const primitive = document
    .createPrimitive()
    .setIndices(addAccessor(document, "SCALAR", vertexCount < 0xffff ? Uint16Array.from(part.indices) : part.indices))
    .setAttribute("POSITION", addAccessor(document, "VEC3", part.positions))
    .setAttribute("NORMAL", addAccessor(document, "VEC3", part.normals));
  // A texture without coordinates would make the file invalid.
  const uvs =
    part.uvs ?? (TEXTURE_SLOTS.some((slot) => part.material[slot]) ? new Float32Array(2 * vertexCount) : undefined);
  if (uvs) primitive.setAttribute("TEXCOORD_0", addAccessor(document, "VEC2", uvs));
  if (part.colors) primitive.setAttribute("COLOR_0", addAccessor(document, "VEC4", part.colors));
  for (let set = 0; set < part.influences / 4; set++) {
    const isInSet = (_: number, slot: number): boolean => Math.floor((slot % part.influences) / 4) === set;
    primitive.setAttribute(`JOINTS_${set}`, addAccessor(document, "VEC4", part.joints.filter(isInSet)));
    primitive.setAttribute(`WEIGHTS_${set}`, addAccessor(document, "VEC4", part.weights.filter(isInSet)));
  }
  for (const { name, offsets } of part.morphTargets ?? [])
    primitive.addTarget(
      document.createPrimitiveTarget(name).setAttribute("POSITION", addAccessor(document, "VEC3", offsets)),
    );
  return primitive;
}

function createMaterial(
  document: Document,
  source: ImportedMaterial,
  textureOf: (image: ImportedTexture) => Texture | null,
): Material {
  const {
    name,
    alphaMode = "OPAQUE",
    alphaCutoff = 0.5,
    doubleSided = false,
    metallic = 0,
    roughness = 0.55,
    emissive = [0, 0, 0],
  } = source;
  const [r, g, b, a] = source.color.map((value) => clamp(value));
  const texture = (slot: TextureSlot): Texture | null => (source[slot] ? textureOf(source[slot]) : null);
  return document
    .createMaterial(name)
    .setBaseColorFactor([r, g, b, a])
    .setAlphaMode(alphaMode)
    .setAlphaCutoff(alphaCutoff)
    .setDoubleSided(doubleSided)
    .setMetallicFactor(metallic)
    .setRoughnessFactor(roughness)
    .setEmissiveFactor(source.emissiveTexture && !texture("emissiveTexture") ? [0, 0, 0] : [...emissive])
    .setBaseColorTexture(texture("texture"))
    .setNormalTexture(texture("normalTexture"))
    .setEmissiveTexture(texture("emissiveTexture"))
    .setOcclusionTexture(texture("occlusionTexture"))
    .setMetallicRoughnessTexture(texture("metallicRoughnessTexture"));
}
