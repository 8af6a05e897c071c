import { createPose, type Pose } from "@ai4anim/math";
import type { ImportedFile } from "../imported.js";

/** Our BVH writer puts the OFFSET of a joint that slides in a joint of its own above it, whose name ends in this. */
export const OFFSET_SUFFIX = "__offset";

/** The file without such joints. No other joint moves. */
export function withoutOffsetJoints(file: ImportedFile): ImportedFile {
  const { nodes } = file;
  const holders = new Set(
    nodes.flatMap(({ name, parent }) => (nodes[parent]?.name === name + OFFSET_SUFFIX ? parent : [])),
  );
  if (holders.size === 0) return file;
  const kept = [...nodes.keys()].filter((node) => !holders.has(node));
  const placeOf = (node: number): number => (holders.has(node) ? placeOf(nodes[node].parent) : kept.indexOf(node));
  const gather = ({ positions, rotations }: Pose, frameCount: number): Pose => {
    const pose = createPose(frameCount * kept.length);
    for (let to = 0; to < frameCount * kept.length; to++) {
      const from = Math.floor(to / kept.length) * nodes.length + kept[to % kept.length];
      pose.positions.set(positions.subarray(3 * from, 3 * from + 3), 3 * to);
      pose.rotations.set(rotations.subarray(4 * from, 4 * from + 4), 4 * to);
    }
    return pose;
  };
  return {
    ...file,
    nodes: kept.map((node) => ({ ...nodes[node], parent: placeOf(nodes[node].parent) })),
    rest: gather(file.rest, 1),
    clips: file.clips.map((clip) => ({ ...clip, ...gather(clip, clip.frameCount) })),
  };
}
