import { clamp } from "@ai4anim/math";
import { imageType, PLAIN_MATERIAL } from "../common/meshes.js";
import type { ImportedMaterial } from "../imported.js";
import type { FbxObject, ObjectGraph } from "./objects.js";

/** What exporters and their shaders call the base colour. */
const BASE_COLOR = /^(DiffuseColor|Diffuse)$|\|(base_?color(_map)?|TEX_color_map)$/i;

/** Base colours and embedded textures. Textures that lie in other files are not read. */
export class MaterialReader {
  private readonly images = new Map<string, Uint8Array>();

  constructor(graph: ObjectGraph) {
    // An image that is used twice is embedded only once, so all are found by their paths.
    for (const video of graph.all("Video")) {
      const bytes = contentOf(video);
      if (bytes) this.images.set(pathOf(video), bytes);
    }
  }

  read(model: FbxObject, slot: number): ImportedMaterial {
    const material: FbxObject | undefined = model.sourcesOf("Material")[slot];
    if (!material) return PLAIN_MATERIAL;
    // Version 6100 connects textures to the model, and not to its materials.
    const linked =
      material.sources.find(({ property }) => BASE_COLOR.test(property))?.object ?? model.sourcesOf("Texture")[slot];
    const texture = linked?.type === "LayeredTexture" ? linked.sourcesOf("Texture")[0] : linked;
    const video = texture?.sourcesOf("Video")[0];
    const bytes = [video, texture].map((object) => object && this.images.get(pathOf(object))).find(Boolean);
    if (bytes) return { name: material.name, color: [1, 1, 1, 1], texture: { mimeType: imageType(bytes), bytes } };
    const { properties } = material;
    const [r, g, b] = properties
      .vector(properties.has("DiffuseColor") ? "DiffuseColor" : "Diffuse", 0.8)
      .map((value) => clamp(value) || 0);
    return { name: material.name, color: [r, g, b, 1] };
  }
}

function pathOf({ record, name }: FbxObject): string {
  return ["RelativeFilename", "Filename", "FileName"].map((key) => record.child(key)?.text()).find(Boolean) ?? name;
}

/** Raw in binary files, and pieces of base64 in ASCII ones. */
function contentOf(video: FbxObject): Uint8Array | undefined {
  const values = video.record.child("Content")?.values ?? [];
  if (values[0] instanceof Uint8Array) return values[0].length > 0 ? new Uint8Array(values[0]) : undefined;
  try {
    const binary = values.map((piece) => atob(`${piece}`)).join("");
    return binary ? Uint8Array.from(binary, (character) => character.charCodeAt(0)) : undefined;
  } catch {
    return undefined;
  }
}
