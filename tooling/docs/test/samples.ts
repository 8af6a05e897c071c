import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Mlp, Trainer } from "@ai4anim/ai/train";
import { trimMotion, writeGuidanceNpz, writeMotionNpz } from "@ai4anim/animation";
import { writeBvh, writeGlb } from "@ai4anim/export";
import { Biped, DEFAULT_MODEL_URL, runScript } from "@ai4anim/locomotion";
import { folderWith, REPOSITORY } from "@ai4anim/testing";

async function walks(speeds) {
  const biped = await Biped.load();
  const clips = [];
  for (const speed of speeds) {
    await biped.reset();
    const segments = [0, speed, 0, speed, 0].map((z, i) => ({ seconds: 3, velocity: [i === 3 ? 0.3 : 0, z] }));
    clips.push(await runScript(biped, { fps: 30, segments }));
  }
  await biped.dispose();
  return clips;
}

/** The files that the manual's examples read, by name. The shipped model makes the motion. */
export async function createSamples() {
  const clips = await walks([1, 1.1, 1.2, 1.3, 1.4]);
  const short = trimMotion(clips[0], [120, 180]);
  return {
    ...Object.fromEntries(clips.map((clip, i) => [`clips/${i + 1}.npz`, writeMotionNpz(clip)])),
    "pose.npz": writeGuidanceNpz({ id: "pose", names: short.hierarchy.names, positions: short.frame(0).positions }),
    "walk.bvh": writeBvh(short),
    "hero.glb": await writeGlb(short),
    "reach.onnx": new Trainer(new Mlp({ input: 68, output: 66, hidden: 4 })).model.toOnnx(),
  };
}

/** A user's project: these files, the shipped model as `my-model`, and all the built packages. */
export function projectWith(cleanUp, files) {
  const folder = folderWith(cleanUp, { "package.json": { type: "module" }, ...files });
  cpSync(DEFAULT_MODEL_URL, join(folder, "my-model"), { recursive: true });
  symlinkSync(join(REPOSITORY, "tooling/docs/node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}
