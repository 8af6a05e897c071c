import { Motion } from "@ai4anim/animation";
import { createPose, InputError, poseView } from "@ai4anim/math";
import { type AnimationClip, type Interpolant, type KeyframeTrack, PropertyBinding, Quaternion, Vector3 } from "three";
import type { BoneRig } from "./bone-rig.js";

const FPS = 60;

/** A clip as it plays on a model, and the joints that it has tracks for. The model's own bones are not touched. */
export function sampleClip(clip: AnimationClip, bones: BoneRig): { motion: Motion; joints: Set<number> } {
  const { hierarchy, rest } = bones.skeleton;
  const locals = bones.nodes.map(() => ({ position: new Vector3(), quaternion: new Quaternion() }));
  bones.toLocal(locals, rest);
  const channels = clip.tracks.flatMap((track) => {
    const { nodeName, objectName, objectIndex, propertyName } = PropertyBinding.parseTrackName(track.name);
    const name = objectName === "bones" ? objectIndex : nodeName;
    const joint = bones.nodes.findIndex((node) => node.name === name || node.uuid === name);
    if (joint < 0 || (propertyName !== "position" && propertyName !== "quaternion")) return [];
    const interpolant = (track as KeyframeTrack & { createInterpolant(): Interpolant }).createInterpolant();
    return { joint, value: locals[joint][propertyName], interpolant };
  });
  if (channels.length === 0) {
    const remedy = 'If it was made for another model, pass that as the option "source"';
    throw new InputError("no-motion", `The clip "${clip.name}" moves none of this model's bones. ${remedy}.`);
  }
  const spans = Math.max(1, Math.round(clip.duration * FPS));
  const framerate = clip.duration > 0 ? spans / clip.duration : FPS;
  const frames = createPose((spans + 1) * hierarchy.count);
  for (let frame = 0; frame <= spans; frame++) {
    for (const { value, interpolant } of channels) value.fromArray(Array.from(interpolant.evaluate(frame / framerate)));
    bones.toPose(poseView(frames, frame * hierarchy.count, hierarchy.count), locals);
  }
  const motion = new Motion({ name: clip.name, framerate, hierarchy, rest, ...frames });
  return { motion, joints: new Set(channels.map(({ joint }) => joint)) };
}
