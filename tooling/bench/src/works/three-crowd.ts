import { readFileSync } from "node:fs";
import { Biped, runScript } from "@ai4anim/locomotion";
import { indices } from "@ai4anim/math";
import { ThreeCharacter, toAnimationClip } from "@ai4anim/three";
import { AnimationMixer, type Object3D, Scene, Texture } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import type { Work } from "../timing.js";
import { circle, FRAME, frames } from "./biped.js";

const COUNT = 100;

/** A scene of copies of one character, in a row. */
async function loadCopies(path: string): Promise<Object3D> {
  const loader = new GLTFLoader().register(() => ({ name: "untextured", loadTexture: async () => new Texture() }));
  const { scene: model } = await loader.parseAsync(new Uint8Array(readFileSync(path)).buffer, "");
  return new Scene().add(...indices(COUNT).map((i) => clone(model).translateX(i)));
}

/** Each is stepped by itself, which is slower than in a `ThreeCrowd`. */
export async function controlledCrowd(path: string): Promise<Work> {
  const scene = await loadCopies(path);
  const characters: ThreeCharacter[] = [];
  for (const object of scene.children)
    characters.push(await ThreeCharacter.create(object, { controller: characters[0] }));
  const command = { velocity: [0, 1] };
  return frames(COUNT, (seconds) => {
    for (let i = 0; i < COUNT; i++) {
      circle(command.velocity, seconds + i);
      characters[i].step(FRAME, command);
    }
    scene.updateMatrixWorld();
  });
}

/** Each has a mixer that blends a walk and a run. */
export async function mixedCrowd(path: string): Promise<Work> {
  const scene = await loadCopies(path);
  const clipAt = async (speed: number) =>
    toAnimationClip(
      await runScript(await Biped.load(), { fps: 30, segments: [{ seconds: 3, velocity: [0, speed] }] }),
      scene.children[0],
    );
  const clips = await Promise.all([1.2, 3].map(clipAt));
  const mixers = scene.children.map((object, i) => {
    const mixer = new AnimationMixer(object);
    for (const clip of clips) mixer.clipAction(clip).setEffectiveWeight(0.5).play();
    return mixer.update(i / COUNT);
  });
  return frames(COUNT, () => {
    for (const mixer of mixers) mixer.update(FRAME);
    scene.updateMatrixWorld();
  });
}
