import type { SkinnedBody, SkinnedPart } from "@ai4anim/animation";
import type { ImportedMaterial, ImportedTexture } from "@ai4anim/import";
import { freeName } from "./scene.js";

/** Parts that are written as one mesh. They have the same bind pose and the same morph targets. */
export interface BodyMesh {
  readonly name: string;
  /** Of the imported file. */
  readonly node: number | undefined;
  readonly parts: SkinnedPart[];
}

/** The places in a material that hold an image. */
export const TEXTURE_SLOTS = [
  "texture",
  "normalTexture",
  "emissiveTexture",
  "occlusionTexture",
  "metallicRoughnessTexture",
] as const;
export type TextureSlot = (typeof TEXTURE_SLOTS)[number];

/** A mesh for each node that the parts came from, named unlike any joint. Parts that came from none make up "Body". */
export function meshesOf({ parts }: SkinnedBody, jointNames: readonly string[]): BodyMesh[] {
  const meshes = new Map<string, BodyMesh>();
  const taken = new Set(jointNames);
  for (const part of parts) {
    const { node, inverseBindMatrices, morphTargets = [] } = part;
    const key = `${node} ${morphTargets.length} ${inverseBindMatrices}`;
    if (!meshes.has(key))
      meshes.set(key, { name: freeName(node === undefined ? "Body" : part.name, taken), node, parts: [] });
    meshes.get(key)?.parts.push(part);
  }
  return [...meshes.values()];
}

/** A function that makes something once for each different material, or for each different image. */
export function onceEach<Key extends ImportedMaterial | ImportedTexture, Made>(
  make: (key: Key) => Made,
): (key: Key) => Made {
  const made = new Map<string, Made>();
  const images = new Map<Uint8Array, number>();
  const numbered = (_: string, value: unknown): unknown => {
    const bytes = (value as Partial<ImportedTexture> | undefined)?.bytes;
    if (bytes && !images.has(bytes)) images.set(bytes, images.size);
    return bytes ? images.get(bytes) : value;
  };
  return (key) => {
    const text = JSON.stringify(key, numbered);
    if (!made.has(text)) made.set(text, make(key));
    return made.get(text) as Made;
  };
}

/** The images of a body that a format has no place for, in words. */
export function listUnwritten(
  body: SkinnedBody | undefined,
  canHold: (slot: TextureSlot, mimeType: string) => boolean,
): string[] {
  return (body?.parts ?? []).flatMap(({ material }) =>
    TEXTURE_SLOTS.flatMap((slot) => {
      const image = material[slot];
      const kind = slot.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      return image && !canHold(slot, image.mimeType) ? `the ${kind} of "${material.name}" (${image.mimeType})` : [];
    }),
  );
}
