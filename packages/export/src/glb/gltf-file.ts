import { joinBytes } from "@ai4anim/import/internal";
import { Accessor, BufferUtils, GLB_BUFFER, type GLTF, ImageUtils } from "@gltf-transform/core";

/** A range of a buffer: a buffer view, or its compressed form. */
interface Range {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
}

const MESHOPT = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
const GLB_WORDS = { magic: 0x46546c67, json: 0x4e4f534a, binary: 0x004e4942 };

/**
 * A glTF as it is stored, to be added to. A glTF-Transform document would drop the extensions that it does not know, such
 * as VRM's, renumber what those refer to, and compress meshes a second time.
 */
export class GltfFile {
  readonly json: GLTF.IGLTF & Required<Pick<GLTF.IGLTF, "nodes" | "accessors" | "bufferViews">>;
  /** Nothing for a buffer that only stands in for compressed data. */
  private readonly buffers: (Uint8Array | undefined)[];

  constructor(json: object, resources: Readonly<Record<string, Uint8Array>>) {
    const source = structuredClone(json) as GLTF.IGLTF;
    const { nodes = [], accessors = [], bufferViews = [], buffers = [], images = [] } = source;
    this.json = { ...source, nodes, accessors, bufferViews };
    this.buffers = buffers.map(({ uri }, index) => resources[uri ?? (index === 0 ? GLB_BUFFER : "")]);
    for (const image of images) {
      const bytes = resources[image.uri ?? ""];
      if (!bytes?.length) continue;
      const { uri = "" } = image;
      image.mimeType ??=
        ImageUtils.getMimeType(bytes) ??
        /^data:([^;,]+)/.exec(uri)?.[1] ??
        ImageUtils.extensionToMimeType(uri.replace(/^.*\./s, ""));
      image.bufferView = this.addView(bytes);
      image.uri = undefined;
    }
  }

  addAccessor(type: GLTF.AccessorType, values: Float32Array, bounds: Pick<GLTF.IAccessor, "min" | "max"> = {}): number {
    const bufferView = this.addView(BufferUtils.toView(values));
    const count = values.length / Accessor.getElementSize(type);
    return (
      this.json.accessors.push({ bufferView, componentType: Accessor.ComponentType.FLOAT, count, type, ...bounds }) - 1
    );
  }

  /** One binary file, with all buffers and images in it. */
  toGlb(): Uint8Array {
    const json = structuredClone(this.json);
    const pieces: Uint8Array[] = [];
    const lengths = [0, 0];
    const place = (range: Range): void => {
      const { byteOffset = 0, byteLength } = range;
      const bytes = this.buffers[range.buffer]?.subarray(byteOffset, byteOffset + byteLength);
      if (bytes) pieces.push(BufferUtils.pad(bytes));
      range.buffer = bytes ? 0 : 1;
      range.byteOffset = lengths[range.buffer];
      lengths[range.buffer] += BufferUtils.padNumber(byteLength);
    };
    for (const view of json.bufferViews)
      for (const range of [view, ...MESHOPT.flatMap((name) => (view.extensions?.[name] as Range | undefined) ?? [])])
        place(range);
    const standIn = json.buffers?.find((_, index) => !this.buffers[index]);
    json.buffers = [{ byteLength: lengths[0] }, { ...standIn, byteLength: lengths[1] }].filter(
      ({ byteLength }) => byteLength > 0,
    );
    // glTF allows no empty list.
    const filled = Object.entries(json).filter(([, value]) => !Array.isArray(value) || value.length > 0);
    const text = BufferUtils.pad(BufferUtils.encodeText(JSON.stringify(Object.fromEntries(filled))), 0x20);
    const words = (...values: number[]): Uint8Array => BufferUtils.toView(Uint32Array.from(values));
    const binary = lengths[0] > 0 ? [words(lengths[0], GLB_WORDS.binary), ...pieces] : [];
    const total = 20 + text.length + (lengths[0] > 0 ? 8 + lengths[0] : 0);
    return joinBytes([words(GLB_WORDS.magic, 2, total, text.length, GLB_WORDS.json), text, ...binary]);
  }

  private addView(bytes: Uint8Array): number {
    return this.json.bufferViews.push({ buffer: this.buffers.push(bytes) - 1, byteLength: bytes.length }) - 1;
  }
}
