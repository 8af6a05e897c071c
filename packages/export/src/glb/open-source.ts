import type { Hierarchy } from "@ai4anim/animation";
import { jointsOfNodes } from "@ai4anim/animation/internal";
import type { ImportedFile } from "@ai4anim/import";
import { IDENTITY, mat4, quatAt } from "@ai4anim/math";
import type { GLTF } from "@gltf-transform/core";
import { freeName, type SceneOptions } from "../scene.js";
import type { Targets } from "./add-animations.js";
import { GltfFile } from "./gltf-file.js";
import { NodeTree } from "./node-tree.js";

/** A file that was read from a glTF, with its meshes. */
export type GltfSource = ImportedFile & Required<Pick<ImportedFile, "document">>;

/**
 * The source, if its own document can be written back with this hierarchy's animation. The hierarchy must have all of its
 * joints, and nothing that is not in it but for one root above all.
 */
export function keptSource({ source, body, mesh = true }: SceneOptions, hierarchy?: Hierarchy): GltfSource | undefined {
  if (!source?.document || (mesh && (body || source.meshes.length === 0))) return undefined;
  if (!hierarchy) return { ...source, document: source.document };
  const joints = jointsOfNodes(source, hierarchy);
  const hasOneRoot = hierarchy.parents.filter((parent) => parent < 0).length === 1;
  const fits =
    source.nodes.every(({ kind, isOutsideScene }, node) => kind !== "joint" || isOutsideScene || joints[node] >= 0) &&
    hierarchy.parents.every((parent, joint) => joints.includes(joint) || (hasOneRoot && parent < 0));
  return fits ? { ...source, document: source.document } : undefined;
}

/** The source's own glTF, with a node above its scene for a scale that it was read with, and one for an added root. */
export function openSource(
  source: GltfSource,
  hierarchy: Hierarchy | undefined,
  hasMesh: boolean,
): { file: GltfFile; targets: Targets } {
  const { json, resources, scale } = source.document;
  const file = hasMesh ? new GltfFile(json, resources) : new GltfFile(onlySkeleton(json as GLTF.IGLTF), {});
  const names = source.nodes.map(({ name }) => name);
  const roots = source.nodes.flatMap(({ parent, isOutsideScene }, node) => (parent < 0 && !isOutsideScene ? node : []));
  const scaled =
    scale === 1
      ? undefined
      : addAbove(file, roots, { name: freeName("Scale", new Set(names)), scale: [scale, scale, scale] });
  const jointOf = hierarchy ? jointsOfNodes(source, hierarchy) : [];
  const joints = (hierarchy?.names ?? []).map((name, joint) => {
    const node = jointOf.indexOf(joint);
    if (node >= 0) return { node, restRotation: quatAt(source.rest.rotations, node) };
    const top = addAbove(file, scaled === undefined ? roots.filter((root) => jointOf[root] >= 0) : [scaled], { name });
    addToSkins(file, top, source);
    return { node: top, restRotation: IDENTITY };
  });
  return { file, targets: { joints, nodesShowing: (node) => (hasMesh ? [node] : []) } };
}

/** The nodes as they are, so that the animation fits the character's own file. */
function onlySkeleton({ asset, scene, scenes, nodes = [], skins }: GLTF.IGLTF): GLTF.IGLTF {
  return {
    asset,
    scene,
    scenes: scenes?.map(({ name, nodes: roots }) => ({ name, nodes: roots })),
    nodes: nodes.map(({ mesh, skin, camera, weights, extensions, ...node }) => node),
    skins: skins?.map(({ name, joints, skeleton }) => ({ name, joints, skeleton })),
  };
}

function addAbove({ json }: GltfFile, children: number[], node: GLTF.INode): number {
  const top = json.nodes.push({ ...node, children }) - 1;
  for (const scene of json.scenes ?? [])
    scene.nodes &&= [...new Set(scene.nodes.map((root) => (children.includes(root) ? top : root)))];
  return top;
}

/** Engines take root motion from a bone, and a node is only that if a skin lists it. */
function addToSkins(file: GltfFile, top: number, { document }: GltfSource): void {
  const { parents, restWorlds } = new NodeTree(file.json.nodes);
  const isBelow = (node: number): boolean => node === top || (node >= 0 && isBelow(parents[node]));
  const all = document.inverseBindMatrices;
  for (const [index, skin] of (file.json.skins ?? []).entries()) {
    if (!skin.joints.every(isBelow)) continue;
    if (skin.inverseBindMatrices !== undefined) {
      // It binds the mesh where the first joint does at rest, so that tools which find the bind pose from these agree.
      const own = mat4.multiply([], restWorlds[skin.joints[0]], all[index].subarray(0, 16));
      const matrices = Float32Array.from([...all[index].subarray(0, 16 * skin.joints.length), ...own]);
      skin.inverseBindMatrices = file.addAccessor("MAT4", matrices);
    }
    skin.joints.push(top);
    if (skin.skeleton !== undefined) skin.skeleton = top;
  }
}
