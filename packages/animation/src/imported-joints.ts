import type { ImportedFile } from "@ai4anim/import";
import { Hierarchy } from "./hierarchy.js";
import { HUMANOID_ROLES, type HumanoidRole } from "./rig/humanoid-rig.js";

/**
 * Each node's name in a skeleton. A joint keeps the name that a mesh repeats, since engines bind by it. Of joints with
 * one name, as in a second armature, the later are numbered.
 */
function jointNamesOf({ nodes }: ImportedFile): string[] {
  const taken = new Set(nodes.map((node) => node.name));
  const repeats = new Map<string, number>();
  return nodes.map(({ name, repeatedName, kind }) => {
    if (repeatedName === undefined || kind !== "joint") return name;
    const count = repeats.get(repeatedName) ?? 0;
    repeats.set(repeatedName, count + 1);
    const wanted = count === 0 ? repeatedName : `${repeatedName}_${count}`;
    if (taken.has(wanted)) return name;
    taken.add(wanted);
    return wanted;
  });
}

/** All nodes, with the roles that a VRM states. With `isRaw` they are named as the importer has them. */
export function hierarchyOfNodes(file: ImportedFile, isRaw = false): Hierarchy {
  const names = isRaw ? file.nodes.map((node) => node.name) : jointNamesOf(file);
  const stated = new Map(file.nodes.map(({ humanoidBone }, node) => [humanoidBone, names[node]]));
  // VRM calls the joint that carries the arms the chest, unless there are two.
  if (!stated.has("upperChest")) stated.delete("chest");
  const roles: Partial<Record<HumanoidRole, string>> = {};
  for (const role of HUMANOID_ROLES) if (stated.has(role)) roles[role] = stated.get(role);
  return new Hierarchy(
    names,
    file.nodes.map((node) => node.parent),
    roles,
  );
}

/** For each of a file's nodes, its joint in a skeleton made from that file, or -1. */
export function jointsOfNodes(file: ImportedFile, hierarchy: Hierarchy): number[] {
  return jointNamesOf(file).map((jointName, node) => {
    const name = [jointName, file.nodes[node].name].find((known) => hierarchy.has(known));
    return name === undefined ? -1 : hierarchy.indexOf(name);
  });
}
