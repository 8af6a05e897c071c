import type { SkinnedBody, SkinnedPart } from "@ai4anim/animation";
import type { ImportedMaterial } from "@ai4anim/import";
import { clamp } from "@ai4anim/math";
import type { Document, Material, Node, Primitive } from "@gltf-transform/core";
import { addAccessor } from "./accessors.js";

/** All that glTF allows without an extension. */
const IMAGE_TYPES = ["image/png", "image/jpeg"];

/** One skinned node for each distinct bind pose; most bodies have one. */
export function addBody(document: Document, body: SkinnedBody, joints: readonly Node[]): Node[] {
  const nodes = new Map<string, Node>();
  const taken = new Set(joints.map((joint) => joint.getName()));
  for (const part of body.parts) {
    // Inversion leaves rounding errors in the last row, which glTF wants exact.
    const matrices = part.inverseBindMatrices.map((value, i) => (i % 4 === 3 ? Number(i % 16 === 15) : value));
    const key = matrices.join();
    if (!nodes.has(key)) {
      const skin = document.createSkin().setInverseBindMatrices(addAccessor(document, "MAT4", matrices));
      for (const joint of joints) skin.addJoint(joint);
      const name = freeName("Body", taken);
      nodes.set(key, document.createNode(name).setMesh(document.createMesh(name)).setSkin(skin));
    }
    nodes.get(key)?.getMesh()?.addPrimitive(createPrimitive(document, part));
  }
  return [...nodes.values()];
}

/** Takes a name that no other node has, since readers find joints by name. */
export function freeName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let n = 1; taken.has(name); n++) name = `${wanted}_${n}`;
  taken.add(name);
  return name;
}

function createPrimitive(document: Document, part: SkinnedPart): Primitive {
  const vertexCount = part.positions.length / 3;
  const primitive = document
    .createPrimitive()
    .setMaterial(createMaterial(document, part.material, part.uvs !== undefined))
    .setIndices(addAccessor(document, "SCALAR", vertexCount < 0xffff ? Uint16Array.from(part.indices) : part.indices))
    .setAttribute("POSITION", addAccessor(document, "VEC3", part.positions))
    .setAttribute("NORMAL", addAccessor(document, "VEC3", part.normals));
  if (part.uvs) primitive.setAttribute("TEXCOORD_0", addAccessor(document, "VEC2", part.uvs));
  for (let set = 0; set < part.influences / 4; set++) {
    const isInSet = (_: number, slot: number): boolean => Math.floor((slot % part.influences) / 4) === set;
    primitive.setAttribute(`JOINTS_${set}`, addAccessor(document, "VEC4", part.joints.filter(isInSet)));
    primitive.setAttribute(`WEIGHTS_${set}`, addAccessor(document, "VEC4", part.weights.filter(isInSet)));
  }
  return primitive;
}

function createMaterial(document: Document, { name, color, texture }: ImportedMaterial, hasUvs: boolean): Material {
  const [r, g, b, a] = color.map((value) => clamp(value));
  const material = document
    .createMaterial(name)
    .setBaseColorFactor([r, g, b, a])
    .setMetallicFactor(0)
    .setRoughnessFactor(0.55);
  if (texture && hasUvs && IMAGE_TYPES.includes(texture.mimeType))
    material.setBaseColorTexture(document.createTexture().setImage(texture.bytes).setMimeType(texture.mimeType));
  return material;
}
