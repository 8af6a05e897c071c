import type { ImportedFile } from "@ai4anim/import";
import {
  angleBetween,
  compose,
  indices,
  inverted,
  localOffset,
  type Pose,
  type Quat,
  quatAt,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { gatherJoints } from "./edit-motion.js";
import type { Hierarchy, Skeleton } from "./hierarchy.js";
import { hierarchyOfNodes } from "./imported-joints.js";
import { Motion } from "./motion.js";

/** Which nodes of an imported file become joints. */
export interface FromImportOptions {
  /** The nodes to keep as joints, in order. BVH End Sites may be listed, as `<parent>Site`. */
  joints?: readonly string[];
  /**
   * What to keep when no list is given:
   * - "skeleton" (the default): joints, nodes that move, and the ancestors of both. Where there are no joints, every node.
   * - "skeleton-and-ends": End Sites too.
   * - "all": every node, with meshes, cameras and lights.
   */
  nodes?: "skeleton" | "skeleton-and-ends" | "all";
}

/** The skeleton of an imported file, and its clips on that skeleton. */
export function characterFromImport(
  file: ImportedFile,
  options: FromImportOptions = {},
): { skeleton: Skeleton; clips: Motion[] } {
  const isRaw = options.joints?.some((name) => name.startsWith("#")) ?? options.nodes === "all";
  const whole = hierarchyOfNodes(file, isRaw);
  const kept = options.joints ? whole.indicesOf(options.joints) : chooseNodes(file, whole, options.nodes ?? "skeleton");
  const hierarchy = whole.select(kept);
  const rest = gatherJoints(file.rest, whole.count, kept);
  const keepsAll = kept.length === whole.count && kept.every((node, i) => node === i);
  const clips = file.clips.map(
    (clip) =>
      new Motion({
        ...(keepsAll ? clip : gatherJoints(clip, whole.count, kept)),
        name: clip.name,
        framerate: clip.fps,
        hierarchy,
        rest,
      }),
  );
  return { skeleton: { hierarchy, rest }, clips };
}

/** The clips of an imported file. */
export function motionsFromImport(file: ImportedFile, options?: FromImportOptions): Motion[] {
  return characterFromImport(file, options).clips;
}

function chooseNodes(file: ImportedFile, hierarchy: Hierarchy, wanted: FromImportOptions["nodes"]): number[] {
  const all = indices(hierarchy.count);
  if (wanted === "all") return all;
  const shown = all.filter((node) => !file.nodes[node].isOutsideScene);
  if (!shown.some((node) => file.nodes[node].kind === "joint")) return shown;
  const weighted = new Set(file.meshes.flatMap((mesh) => (mesh.isSkinned ? mesh.skin.nodes : [])));
  const needed = shown.filter((node) => {
    const { kind } = file.nodes[node];
    return kind === "object"
      ? weighted.has(node) || isAnimated(file, node)
      : kind === "joint" || wanted === "skeleton-and-ends";
  });
  const kept = new Set(needed.flatMap((node) => [node, ...hierarchy.ancestorsOf(node)]));
  return all.filter((node) => kept.has(node));
}

/** Whether a node ever leaves its rest place relative to its parent. */
function isAnimated({ nodes, rest, clips }: ImportedFile, node: number): boolean {
  const { parent } = nodes[node];
  const local = (pose: Pose, base: number): [vec3, Quat] => {
    const rotation = quatAt(pose.rotations, base + node);
    if (parent < 0) return [vec3At(pose.positions, base + node), rotation];
    return [
      localOffset(pose, base + parent, base + node),
      compose(inverted(quatAt(pose.rotations, base + parent)), rotation),
    ];
  };
  const [restOffset, restRotation] = local(rest, 0);
  return clips.some((clip) =>
    indices(clip.frameCount).some((frame) => {
      const [offset, rotation] = local(clip, frame * nodes.length);
      return vec3.distance(offset, restOffset) > 1e-4 || angleBetween(rotation, restRotation) > 1e-4;
    }),
  );
}
