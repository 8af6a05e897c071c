import type { JSONDocument } from "@gltf-transform/core";
import { Accessor, GLB_BUFFER } from "#gltf-transform";
import type { ImportContext } from "../common/context.js";

interface Compression {
  readonly count: number;
  readonly byteStride: number;
}

/** Holds every size that the JSON claims against the data and the limits, before anything is allocated for it. */
export function checkSizes(context: ImportContext, { json, resources }: JSONDocument): void {
  const requireSize = (value: number, what: string): number => {
    if (!(Number.isSafeInteger(value) && value >= 0))
      throw context.error("syntax", `${what} has the size or offset ${value}.`);
    return value;
  };
  const views = json.bufferViews ?? [];
  for (const [i, view] of views.entries()) {
    const packed = (view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression) as
      | Compression
      | undefined;
    if (packed) {
      context.claimDecompressed(requireSize(packed.count * packed.byteStride, `bufferViews[${i}]`));
      continue;
    }
    const uri = json.buffers?.[view.buffer]?.uri;
    const available = resources[uri ?? GLB_BUFFER]?.length ?? 0;
    const end = requireSize((view.byteOffset ?? 0) + view.byteLength, `bufferViews[${i}]`);
    if (end > available) {
      const buffer = uri === undefined || uri.startsWith("data:") ? "its buffer" : JSON.stringify(uri);
      throw context.error(
        "truncated",
        `bufferViews[${i}] needs ${end} bytes, and ${buffer} has ${available}, so that is truncated.`,
      );
    }
  }
  for (const [i, accessor] of (json.accessors ?? []).entries()) {
    const itemSize = Accessor.getElementSize(accessor.type) * Accessor.getComponentSize(accessor.componentType);
    context.claimDecompressed(
      itemSize * requireSize(Math.max(accessor.count, accessor.sparse?.count ?? 0), `accessors[${i}]`),
    );
    if (accessor.bufferView === undefined) continue;
    const view = views[accessor.bufferView];
    const end = (accessor.byteOffset ?? 0) + (view?.byteStride ?? itemSize) * (accessor.count - 1) + itemSize;
    if (!(end <= view?.byteLength))
      throw context.error("syntax", `accessors[${i}] runs past the end of its buffer view.`);
  }
}
