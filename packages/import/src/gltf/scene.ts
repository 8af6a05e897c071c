import type { GLTF } from "@gltf-transform/core";
import { type ImportContext, quote } from "../common/context.js";

/** The nodes of the default scene, with the trees that its skins are bound to. All nodes, where that scene is missing or empty. */
export function nodesInScene(context: ImportContext, json: GLTF.IGLTF): Set<number> {
  const { nodes = [], scenes = [], skins = [], scene = 0 } = json;
  const parents = new Map(nodes.flatMap(({ children = [] }, parent) => children.map((child) => [child, parent])));
  const shown = new Set(scenes[scene]?.nodes);
  if (shown.size === 0) return new Set(nodes.keys());
  for (const node of shown) {
    const { children = [], skin = -1 } = nodes[node];
    for (const next of [...children, ...(skins[skin]?.joints ?? []), parents.get(node) ?? node]) shown.add(next);
  }
  const others = scenes.flatMap(({ name, nodes: roots = [] }, i) =>
    roots.every((root) => shown.has(root)) ? [] : quote(name ?? `#${i}`),
  );
  if (others.length > 0)
    context.warn("other-scenes", `only its default scene is taken as the character, and not ${others.join(", ")}.`);
  return shown;
}
