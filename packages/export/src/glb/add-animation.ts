import type { Motion } from "@ai4anim/animation";
import { type Quat, q4, quat, quatAt, setQuatAt } from "@ai4anim/math";
import type { Document, Node } from "@gltf-transform/core";
import { localFrames } from "../local-frames.js";
import { addAccessor } from "./accessors.js";

/** In metres. A joint that stays this near to its rest offset gets no translation channel. */
const STILL = 1e-5;

/** A key per frame for each joint's rotation, and for the translations that leave the rest pose. */
export function addAnimation(document: Document, motion: Motion, joints: readonly Node[]): void {
  const frames = localFrames(motion);
  // glTF has no frame rate, and removing redundant keys hides it.
  const animation = document.createAnimation(motion.name || "Animation").setExtras({ fps: motion.framerate });
  const times = addAccessor(document, "SCALAR", Float32Array.from(motion.frameTimes()));
  const addChannel = (node: Node, path: "translation" | "rotation", keys: Float32Array): void => {
    const values = addAccessor(document, path === "rotation" ? "VEC4" : "VEC3", keys);
    const sampler = document.createAnimationSampler().setInput(times).setOutput(values).setInterpolation("LINEAR");
    animation
      .addSampler(sampler)
      .addChannel(document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler));
  };
  for (const [joint, node] of joints.entries()) {
    const translations = new Float32Array(3 * motion.frameCount).map(
      (_, i) => frames.positions[3 * (Math.floor(i / 3) * joints.length + joint) + (i % 3)],
    );
    const restOffset = node.getTranslation();
    if (translations.some((value, i) => Math.abs(value - restOffset[i % 3]) > STILL))
      addChannel(node, "translation", translations);

    const rotations = new Float32Array(4 * motion.frameCount);
    let previous = q4();
    for (let frame = 0; frame < motion.frameCount; frame++) {
      const key = unitQuat(frames.rotations, frame * joints.length + joint);
      // q and -q are one rotation, but players that blend component-wise would spin between them.
      if (quat.dot(key, previous) < 0) quat.scale(key, key, -1);
      setQuatAt(rotations, frame, key);
      previous = key;
    }
    addChannel(node, "rotation", rotations);
  }
}

export function unitQuat(rotations: Float32Array, index: number): Quat {
  const rotation = quatAt(rotations, index);
  quat.normalize(rotation, rotation);
  return rotation;
}
