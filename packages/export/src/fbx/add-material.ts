import type { ImportedMaterial, ImportedTexture } from "@ai4anim/import";
import { onceEach, TEXTURE_SLOTS, type TextureSlot } from "../body-meshes.js";
import { record } from "./encode-records.js";
import { animatable, type Objects, properties, real } from "./objects.js";

const MAPS: Partial<Record<TextureSlot, string>> = {
  texture: "DiffuseColor",
  normalTexture: "NormalMap",
  emissiveTexture: "EmissiveColor",
};
const EXTENSIONS: Readonly<Record<string, string>> = { "image/png": "png", "image/jpeg": "jpg" };

export function canHoldImage(slot: TextureSlot, mimeType: string): boolean {
  return slot in MAPS && Object.hasOwn(EXTENSIONS, mimeType);
}

/** A function that gives the id of a Phong material, with its images embedded. */
export function materialAdder(objects: Objects): (material: ImportedMaterial) => bigint {
  let imageCount = 0;
  const textureOf = onceEach((image: ImportedTexture) => addTexture(objects, image, `texture_${++imageCount}`));
  return onceEach((material: ImportedMaterial) => {
    const { name, color, alphaMode = "OPAQUE", emissive = [0, 0, 0], roughness = 0.55 } = material;
    const alpha = alphaMode === "BLEND" ? color[3] : 1;
    const shininess = 2 / Math.max(roughness, 0.1) ** 4 - 2;
    const id = objects.add("Material", name, "", [
      record("Version", 102),
      record("ShadingModel", "phong"),
      record("MultiLayer", 0),
      properties(
        animatable("DiffuseColor", "Color", color.slice(0, 3)),
        animatable("EmissiveColor", "Color", emissive),
        animatable("SpecularColor", "Color", [0.2, 0.2, 0.2]),
        animatable("ShininessExponent", "Number", [shininess]),
        real("Shininess", shininess),
        animatable("ReflectionFactor", "Number", [0]),
        animatable("TransparentColor", "Color", [1, 1, 1].fill(Number(alpha < 1))),
        animatable("TransparencyFactor", "Number", [1 - alpha]),
        real("Opacity", alpha),
      ),
    ]);
    for (const slot of TEXTURE_SLOTS) {
      const image = material[slot];
      if (!image || !canHoldImage(slot, image.mimeType)) continue;
      objects.connect(textureOf(image), id, MAPS[slot]);
      if (slot === "texture" && alphaMode !== "OPAQUE") objects.connect(textureOf(image), id, "TransparencyFactor");
    }
    return id;
  });
}

function addTexture(objects: Objects, { bytes, mimeType }: ImportedTexture, name: string): bigint {
  const path = `${name}.${EXTENSIONS[mimeType]}`;
  const video = objects.add("Video", name, "Clip", [
    record("Type", "Clip"),
    properties(["Path", "KString", "XRefUrl", "", path]),
    record("UseMipMap", 0),
    record("Filename", path),
    record("RelativeFilename", path),
    record("Content", bytes),
  ]);
  const texture = objects.add("Texture", name, "", [
    record("Type", "TextureVideoClip"),
    record("Version", 202),
    record("TextureName", `${name}\0\x01Texture`),
    properties(["UseMaterial", "bool", "", "", 1]),
    record("Media", `${name}\0\x01Video`),
    record("FileName", path),
    record("RelativeFilename", path),
  ]);
  objects.connect(video, texture);
  return texture;
}
