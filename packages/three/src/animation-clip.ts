import type { Motion, RigFile } from "@ai4anim/animation";
import { describePerformer, HumanoidRetargeter } from "@ai4anim/retarget";
import { AnimationClip, type Object3D, Quaternion, QuaternionKeyframeTrack, Vector3, VectorKeyframeTrack } from "three";
import { BoneRig, keepVisible } from "./bone-rig.js";

/** Rig files for {@link toAnimationClip}. */
export interface AnimationClipOptions {
  /** For the model, and for the motion's skeleton, where they are not recognised. */
  rig?: RigFile;
  sourceRig?: RigFile;
}

/** In the bone's own units. A track that changes by less is left at one key. */
const STILL = 1e-5;

/**
 * Retargets a humanoid's motion, in metres with +Y up, onto a model, for an `AnimationMixer` on that model or a clone.
 * The model's skinned meshes are no longer frustum-culled.
 */
export function toAnimationClip(motion: Motion, model: Object3D, options: AnimationClipOptions = {}): AnimationClip {
  const bones = new BoneRig(model, options.rig);
  keepVisible(model);
  const moved = new HumanoidRetargeter(
    describePerformer([motion], { rig: options.sourceRig }),
    bones.character,
  ).retarget(motion);
  const times = moved.frameTimes();
  const locals = bones.nodes.map(() => ({ position: new Vector3(), quaternion: new Quaternion() }));
  const keys = bones.nodes.map(() => ({ position: [] as number[], quaternion: [] as number[] }));
  for (const frame of times.keys()) {
    bones.toLocal(locals, moved.frame(frame));
    for (const [joint, { position, quaternion }] of locals.entries()) {
      keys[joint].position.push(...position);
      keys[joint].quaternion.push(...quaternion);
    }
  }
  const { names } = bones.character.skeleton.hierarchy;
  const tracks = bones.nodes.flatMap((node, joint) => {
    const name = names[joint] === node.name && !/[[\].:/]/.test(node.name) ? node.name : node.uuid;
    return (["position", "quaternion"] as const).flatMap((property) => {
      const [Track, width] = property === "position" ? [VectorKeyframeTrack, 3] : [QuaternionKeyframeTrack, 4];
      const values = keys[joint][property];
      const isStill = values.every((value, i) => Math.abs(value - values[i % width]) < STILL);
      const isAtRest = isStill && node[property].toArray().every((value, i) => Math.abs(value - values[i]) < STILL);
      // Objects with no name are not found on a clone, and mostly need no track.
      if (isAtRest && name === node.uuid) return [];
      return new Track(`${name}.${property}`, isStill ? [0] : times, isStill ? values.slice(0, width) : values);
    });
  });
  return new AnimationClip(motion.name, motion.duration, tracks);
}
