import { clamp, mean, type Vec3 } from "@ai4anim/math";
import { PLAIN_MATERIAL } from "../common/meshes.js";
import type { ImportedMaterial, ImportedTexture } from "../imported.js";
import type { FbxObject } from "./objects.js";
import type { Textures } from "./textures.js";

/** What exporters and their shaders call the maps that glTF has a place for. */
export const MAPS: Readonly<Record<"color" | "normal" | "emissive" | "occlusion", RegExp>> = {
  color: /^(DiffuseColor|Diffuse)$|\|(base_?color(_map)?|TEX_color_map)$/i,
  normal: /^NormalMap$|\|(normalCamera|norm_map|TEX_normal_map)$/i,
  emissive: /^EmissiveColor$|\|(emissionColor|emit_color_map|TEX_emissive_map)$/i,
  occlusion: /\|(ao_map|TEX_ao_map)$/i,
};
export const ALPHA_MAP: RegExp = /^Transparen(tColor|cyFactor)$/;

export function mapOf(material: FbxObject, pattern: RegExp): FbxObject | undefined {
  return material.sources.find(({ property }) => pattern.test(property))?.object;
}

/** The material in one of a model's slots, as near as glTF's terms come to it. */
export function readMaterial(textures: Textures, model: FbxObject, slot: number): ImportedMaterial {
  const material: FbxObject | undefined = model.sourcesOf("Material")[slot];
  if (!material) return PLAIN_MATERIAL;
  const { name, properties } = material;
  const image = (pattern: RegExp): ImportedTexture | undefined => textures.imageOf(mapOf(material, pattern));
  const colorOf = (property: string, fallback: number, factor = 1): Vec3 =>
    properties.vector(property, fallback).map((value) => clamp(factor * value) || 0) as Vec3;
  // Version 6100 connects textures to the model, and not to its materials.
  const texture = textures.imageOf(mapOf(material, MAPS.color) ?? model.sourcesOf("Texture")[slot]);
  const color: Vec3 = texture ? [1, 1, 1] : colorOf(properties.has("DiffuseColor") ? "DiffuseColor" : "Diffuse", 0.8);
  const clearness = mean(colorOf("TransparentColor", 0, properties.number("TransparencyFactor", 0)));
  // Exporters disagree on which end is clear, and nobody means a material to be unseen.
  const alpha = clamp(properties.number("Opacity", 1 - clearness)) || 1;
  const emissiveTexture = image(MAPS.emissive);
  const shininess = properties.number("ShininessExponent", properties.number("Shininess", Number.NaN));
  return {
    name,
    color: [...color, alpha],
    texture,
    alphaMode: alpha < 1 ? "BLEND" : texture && image(ALPHA_MAP) === texture ? "MASK" : "OPAQUE",
    // The roughness whose highlight is as wide as Phong's.
    roughness: shininess >= 0 ? (2 / (shininess + 2)) ** 0.25 : undefined,
    emissive: emissiveTexture ? [1, 1, 1] : colorOf("EmissiveColor", 0, properties.number("EmissiveFactor", 1)),
    emissiveTexture,
    normalTexture: image(MAPS.normal),
    occlusionTexture: image(MAPS.occlusion),
  };
}
