import type { SkinnedPart } from "@ai4anim/animation";
import { messageOf } from "@ai4anim/math";
import type { GeometryData, Resource, Texture } from "../device.js";
import type { Surface } from "../surface.js";

interface GpuPart {
  readonly geometry: Resource;
  readonly image: Texture | undefined;
}

/** Keeps on the GPU the meshes and images that are in use, and frees them when a frame goes by without them. */
export class MeshCache {
  private readonly parts = new Map<SkinnedPart, GpuPart>();
  /** By their encoded bytes, which parts share. Nothing for one that does not decode. */
  private readonly images = new Map<Uint8Array, Texture | undefined>();

  constructor(
    private readonly surface: Surface,
    private readonly warn: (message: string) => void,
  ) {}

  get(part: SkinnedPart): GpuPart {
    return this.parts.get(part) as GpuPart;
  }

  async keepOnly(parts: readonly SkinnedPart[]): Promise<void> {
    const wanted = new Set<unknown>(parts.flatMap((part) => [part, part.material.texture?.bytes]));
    for (const [part, { geometry }] of this.parts) if (!wanted.has(part) && this.parts.delete(part)) geometry.dispose();
    for (const [bytes, image] of this.images) if (!wanted.has(bytes) && this.images.delete(bytes)) image?.dispose();
    for (const part of parts) {
      if (this.parts.has(part)) continue;
      const image = await this.imageOf(part);
      this.parts.set(part, { image, geometry: this.surface.device.createGeometry(geometryOf(part)) });
    }
  }

  private async imageOf({ material: { name, texture }, uvs }: SkinnedPart): Promise<Texture | undefined> {
    if (!texture || !uvs) return undefined;
    if (!this.images.has(texture.bytes)) {
      const pixels = await this.surface.decodeImage(texture.bytes, texture.mimeType).catch((error) => {
        this.warn(`The ${texture.mimeType} texture of "${name}" is left out: ${messageOf(error)}`);
        return undefined;
      });
      this.images.set(texture.bytes, pixels && this.surface.device.createImage(pixels));
    }
    return this.images.get(texture.bytes);
  }
}

/** Each vertex keeps its four heaviest joints. */
function geometryOf(part: SkinnedPart): GeometryData {
  const count = part.positions.length / 3;
  const [joints, weights] = [new Float32Array(4 * count), new Float32Array(4 * count)];
  for (let vertex = 0; vertex < count; vertex++) {
    const first = vertex * part.influences;
    let total = 0;
    for (let slot = 0; slot < 4; slot++) total += part.weights[first + slot];
    for (let slot = 0; slot < 4; slot++) {
      joints[4 * vertex + slot] = part.joints[first + slot];
      weights[4 * vertex + slot] = part.weights[first + slot] / total;
    }
  }
  const attributes = [
    { values: part.positions, width: 3 },
    { values: joints, width: 4 },
    { values: weights, width: 4 },
    { values: part.normals, width: 3 },
    { values: part.uvs ?? new Float32Array(2 * count), width: 2 },
    { values: part.colors ?? new Float32Array(4 * count).fill(1), width: 4 },
  ];
  return { attributes, indices: part.indices };
}
