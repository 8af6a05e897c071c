import { readFileSync } from "node:fs";
import { type AnimationClip, AnimationMixer, type Object3D } from "three";
import { BVHLoader } from "three/addons/loaders/BVHLoader.js";
import { FBXLoader } from "three/addons/loaders/FBXLoader.js";
import { fbxWorks, serve } from "./serve.js";

/** The world matrix of every bone in every frame. */
function bake(root: Object3D, clip: AnimationClip | undefined, frameCount: number): Float32Array {
  const bones = root.getObjectsByProperty("isBone", true);
  const matrices = new Float32Array(16 * bones.length * frameCount);
  const mixer = new AnimationMixer(root);
  if (clip) mixer.clipAction(clip).play();
  for (let frame = 0; frame < frameCount; frame++) {
    mixer.update(frame > 0 ? (clip?.duration ?? 0) / (frameCount - 1) : 0);
    root.updateMatrixWorld();
    for (let bone = 0; bone < bones.length; bone++)
      bones[bone].matrixWorld.toArray(matrices, 16 * (frame * bones.length + bone));
  }
  mixer.stopAllAction();
  return matrices;
}

function readBvh(path: string): Float32Array {
  const { skeleton, clip } = new BVHLoader().parse(readFileSync(path, "utf8"));
  return bake(skeleton.bones[0], clip, clip.tracks[0].times.length);
}

function readFbx(path: string, framesOf: (take: string) => number): Float32Array[] {
  const scene = new FBXLoader().parse(new Uint8Array(readFileSync(path)).buffer, "");
  const clips = scene.animations.map((clip) => bake(scene, clip, framesOf(clip.name)));
  return [bake(scene, undefined, 1), ...clips];
}

// Its remarks on a file would be printed, and timed, on every call.
console.warn = () => {};
// It sizes the cameras of an FBX file by the window.
Object.assign(globalThis, { window: { innerWidth: 1, innerHeight: 1 } });

await serve((inputs) => {
  const { bvh, character } = inputs;
  return {
    ...(bvh && { bvhImport: () => ({ run: () => readBvh(bvh) }) }),
    ...fbxWorks(inputs, readFbx),
    ...(character && { threeCrowd: async () => (await import("../works/three-crowd.js")).mixedCrowd(character) }),
  };
});
