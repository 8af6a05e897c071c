import type { GLTF } from "@gltf-transform/core";
import type { GltfFile } from "./gltf-file.js";

/** An object, and the key under which it holds an index. */
type Reference = readonly [owner: Record<string, number>, key: string];

/** Keeps only these animations, and frees the data that only the others used. */
export function keepAnimations({ json }: GltfFile, kept: readonly number[]): void {
  const [accessors, views] = [accessorReferences(json), referencesNamed(json, ["bufferView"])];
  json.animations = json.animations?.filter((_, index) => kept.includes(index));
  json.accessors = withoutAbandoned(json.accessors, accessors, accessorReferences(json));
  json.bufferViews = withoutAbandoned(json.bufferViews, views, referencesNamed(json, ["bufferView"]));
}

/** Drops the items that were referred to and no longer are, and renumbers the references that are left. */
function withoutAbandoned<Item>(
  items: readonly Item[],
  before: readonly Reference[],
  after: readonly Reference[],
): Item[] {
  const [wasUsed, isUsed] = [before, after].map((references) => new Set(references.map(([owner, key]) => owner[key])));
  const kept = [...items.keys()].filter((index) => isUsed.has(index) || !wasUsed.has(index));
  const places = new Map(kept.map((index, place) => [index, place]));
  for (const [owner, key] of after) owner[key] = places.get(owner[key]) ?? owner[key];
  return kept.map((index) => items[index]);
}

function accessorReferences({ meshes = [], nodes = [], skins, animations }: GLTF.IGLTF): Reference[] {
  const tables = [
    ...meshes.flatMap((mesh) => mesh.primitives.flatMap(({ attributes, targets = [] }) => [attributes, ...targets])),
    ...nodes.map(
      ({ extensions }) => (extensions?.EXT_mesh_gpu_instancing as GLTF.IMeshPrimitive | undefined)?.attributes ?? {},
    ),
  ];
  return [
    ...tables.flatMap((table) => Object.keys(table).map((key): Reference => [table, key])),
    ...referencesNamed([meshes, skins, animations], ["indices", "inverseBindMatrices", "input", "output"]),
  ];
}

/** Extensions use the same words as the core, so theirs are found too. */
function referencesNamed(value: unknown, keys: readonly string[]): Reference[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]): Reference[] => {
    if (keys.includes(key) && typeof inner === "number") return [[value as Record<string, number>, key]];
    return key === "extras" ? [] : referencesNamed(inner, keys);
  });
}
