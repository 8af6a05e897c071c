import { parentFirstOrder } from "@ai4anim/math";
import type { ImportedNode } from "../imported.js";
import type { ImportContext } from "./context.js";

/**
 * Numbers repeated names: `_1`, `_2`… or for ends `2`, `3`…. A name that stands in the file is never taken from its
 * owner, which is a joint before any other node.
 */
export function withUniqueNames(nodes: readonly ImportedNode[], context: ImportContext): ImportedNode[] {
  const written = new Set(nodes.filter((node) => node.kind !== "end").map((node) => node.name));
  const ofJoints = new Set(nodes.filter((node) => node.kind === "joint").map((node) => node.name));
  const used = new Set<string>();
  const counters = new Map<string, number>();
  return nodes.map(({ name: wanted, ...node }) => {
    const { kind } = node;
    let name = wanted;
    const mustYield = kind === "end" || (kind === "object" && ofJoints.has(wanted));
    while (used.has(name) || (written.has(name) && (mustYield || name !== wanted))) {
      const count = (counters.get(wanted) ?? 0) + 1;
      counters.set(wanted, count);
      name = kind === "end" ? `${wanted}${count + 1}` : `${wanted}_${count}`;
    }
    used.add(name);
    if (name !== wanted && kind === "joint")
      context.warn("repeated-name", `a second joint "${wanted}" is renamed "${name}".`);
    return { name, ...node };
  });
}

/** All nodes, each after its parent. Refuses loops, and trees that are too large or too deep. */
export function orderNodes(parents: readonly number[], context: ImportContext): number[] {
  context.check("nodes", parents.length);
  if (parents.length === 0) throw context.error("no-nodes", "it holds no joints or other objects.");
  let order: number[];
  try {
    order = parentFirstOrder(parents);
  } catch {
    throw context.error("bad-hierarchy", "some nodes are their own ancestors.");
  }
  const depths: number[] = [];
  for (const node of order) {
    depths[node] = (depths[parents[node]] ?? 0) + 1;
    context.check("depth", depths[node]);
  }
  return order;
}
