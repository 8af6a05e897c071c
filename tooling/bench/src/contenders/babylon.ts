import { readFileSync } from "node:fs";
import "@babylonjs/core/Animations/animatable.js";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Scene } from "@babylonjs/core/scene.js";
import { FBXFileLoader } from "@babylonjs/loaders/FBX/fbxFileLoader.js";
import { fbxWorks, serve } from "./serve.js";

Logger.LogLevels = Logger.NoneLogLevel;
const engine = new NullEngine();

/** The world matrix of every bone in every frame. A file without a skin has plain nodes for bones. */
function bake(scene: Scene, frameCount: number, goTo: (frame: number) => void): Float32Array {
  const bones = scene.skeletons.flatMap((skeleton) => skeleton.bones);
  const nodes = bones.length > 0 ? [] : scene.transformNodes;
  const matrices = new Float32Array(16 * (bones.length + nodes.length) * frameCount);
  for (let frame = 0, at = 0; frame < frameCount; frame++) {
    goTo(frame);
    for (const skeleton of scene.skeletons) skeleton.prepare(true);
    for (const bone of bones) bone.getFinalMatrix().copyToArray(matrices, 16 * at++);
    for (const node of nodes) node.computeWorldMatrix(true).copyToArray(matrices, 16 * at++);
  }
  return matrices;
}

async function readFbx(path: string, framesOf: (take: string) => number): Promise<Float32Array[]> {
  const scene = new Scene(engine);
  await new FBXFileLoader().importMeshAsync(null, scene, new Uint8Array(readFileSync(path)).buffer, "");
  const baked = [bake(scene, 1, () => {})];
  for (const group of scene.animationGroups) {
    const frameCount = framesOf(group.name);
    const step = (group.to - group.from) / Math.max(1, frameCount - 1);
    group.start().pause();
    baked.push(bake(scene, frameCount, (frame) => group.goToFrame(group.from + frame * step)));
    group.stop();
  }
  scene.dispose();
  return baked;
}

await serve((inputs) => fbxWorks(inputs, readFbx));
