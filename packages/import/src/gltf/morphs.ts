import type { Animation, Node } from "@gltf-transform/core";
import type { ImportContext } from "../common/context.js";
import { sampleMorphs } from "../common/meshes.js";
import type { MorphTrack } from "../imported.js";
import { Channel } from "./channels.js";

/** The morph weights that an animation plays, at each frame. */
export function readMorphs(
  context: ImportContext,
  animation: Animation,
  indexOf: ReadonlyMap<Node, number>,
  timing: { fps: number; frameCount: number },
): MorphTrack[] {
  return animation.listChannels().flatMap((source) => {
    const target = source.getTargetNode();
    if (source.getTargetPath() !== "weights" || !target?.getMesh()?.listPrimitives()[0]?.listTargets().length)
      return [];
    const channel = new Channel(context, source, indexOf.get(target) as number, "weights");
    return sampleMorphs(context, channel.node, timing.frameCount, (frame) => channel.at(frame / timing.fps));
  });
}
