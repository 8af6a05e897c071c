import { loadMotion, readMotionFile } from "@ai4anim/animation/node";
import { Controller } from "@ai4anim/controller";
import { bipedFrames, crowdFrames, framesWithoutNetwork, solveLeg } from "../works/biped.js";
import { featureBatches } from "../works/feature-batch.js";
import { fbxWorks, serve } from "./serve.js";

/** The training stack is loaded only for its own works. */
const networks = (): Promise<typeof import("../works/networks.js")> => import("../works/networks.js");

await serve((inputs) => {
  const { bvh, npz, character } = inputs;
  const clip = npz ?? bvh;
  return {
    ...(bvh && { bvhImport: () => ({ run: () => loadMotion(bvh) }) }),
    ...(npz && { npzLoad: () => ({ run: () => loadMotion(npz) }) }),
    ...(clip && { featureBatch: async () => featureBatches(await loadMotion(clip)) }),
    fabrikLeg: solveLeg,
    bipedFrame: async () => bipedFrames(await Controller.load()),
    crowdFrame: () => crowdFrames(256, "near"),
    farCrowdFrame: () => crowdFrames(1000, "far"),
    ...(character && { threeCrowd: async () => (await import("../works/three-crowd.js")).controlledCrowd(character) }),
    bipedFrameWithoutNetwork: framesWithoutNetwork,
    // With meshes, since the peers cannot leave them out.
    ...fbxWorks(inputs, (path) => readMotionFile(path, { meshes: true })),
    train32: async () => (await networks()).trainingSteps(32),
    train256: async () => (await networks()).trainingSteps(256),
    infer1: async () => (await networks()).inference(1),
    infer64: async () => (await networks()).inference(64),
  };
});
