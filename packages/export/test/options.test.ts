import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Motion, motionsFromImport, transformMotion } from "@ai4anim/animation";
import { parseMotionFile, readMotionFile } from "@ai4anim/animation/node";
import { writeBvh, writeGlb } from "@ai4anim/export";
import { convert, OUTPUT_FORMATS } from "@ai4anim/export/node";
import { readBvh } from "@ai4anim/import";
import { boneVector, quatFromYaw, vec3At } from "@ai4anim/math";
import { casePath, expectClose, folderWith, walkerBvh } from "@ai4anim/testing";
import { afterAll, describe, expect, test } from "vitest";
import { errorsOf, openGltf } from "./documents.js";
import { convertOne, heroGltf } from "./hero.js";

const WALK = walkerBvh({ seconds: 1.6, fps: 15 }).replaceAll("mixamorig:", "");
const sideways = transformMotion(motionsFromImport(readBvh(WALK, { scale: 0.01 }))[0], { rotation: quatFromYaw(2) });
const folder = folderWith(afterAll, {
  "hero.gltf": await heroGltf(),
  "clips/walk.bvh": WALK,
  "clips/aside.bvh": writeBvh(new Motion({ ...sideways, rest: readBvh(WALK, { scale: 0.01, endSites: false }).rest })),
  "clips/other rig.bvh": walkerBvh({ seconds: 1, naming: "unreal", scale: 80 }),
  "actions.json": {
    root: "clips",
    credits: ["A studio"],
    clips: [
      { name: "step", file: "walk.bvh", frames: [3, 9] },
      { name: "cycle", file: "aside.bvh", loop: true, rootMotion: "root-node" },
      { file: "../hero.gltf", take: "nod", trim: [0, 0.5] },
    ],
  },
  "bad.json": { clips: [{ name: "step", file: "clips/walk.bvh", frames: [3, 90] }] },
});
const at = (name) => join(folder, name);

const OPTIONS = {
  character: { character: { path: at("hero.gltf") } },
  "root node": { rootMotion: "root-node" },
  "in place": { rootMotion: "in-place" },
  bones: { bones: ["Hips", "LeftFoot", "Head"] },
  fps: { fps: 10 },
  scale: { scale: 0.01 },
  trim: { trim: { from: 0.2, to: 1.4 } },
  mirror: { mirror: true },
  smooth: { smooth: true },
  loop: { loop: true },
  "fix feet": { fixFeet: true },
  "no mesh": { mesh: false },
};
const pairs = Object.keys(OPTIONS).flatMap((a, i, all) => all.slice(i + 1).map((b) => [a, b]));

test.for(pairs)("%s with %s gives the same walk in every format", async ([a, b]) => {
  const settings = { ...OPTIONS[a], ...OPTIONS[b] };
  // The mannequin takes long to make, and has tests of its own.
  if (!settings.character) settings.mesh = false;
  const seconds = settings.loop ? 1 : settings.trim ? 1.2 : 1.6;
  const ends = [];
  for (const format of OUTPUT_FORMATS) {
    await convertOne(at("clips/walk.bvh"), at(`pair.${format}`), settings);
    const [clip] = (
      await readMotionFile(at(`pair.${format}`), { scale: format === "bvh" ? 0.01 : 1, fps: settings.fps })
    ).clips;
    expect([clip.duration, clip.hierarchy.has("RootMotion"), clip.hierarchy.has("Neck")], format).toEqual([
      expect.closeTo(seconds),
      settings.rootMotion === "root-node",
      !settings.bones,
    ]);
    ends.push(clip.sample([0, seconds], { joints: ["Hips", "LeftFoot", "Head"] }).positions);
  }
  for (const end of ends) expectClose(end, ends[0], 5e-4);
  expect(vec3At(ends[0], 3)[2] - vec3At(ends[0], 0)[2]).toBeCloseTo(
    settings.rootMotion === "in-place" ? 0 : seconds,
    1,
  );
  expect(await errorsOf(at("pair.glb"))).toEqual([]);
});

test("keys are thinned as far as the tolerance allows, and no further", async () => {
  const [sizes, errors] = [[], []];
  const [walk] = motionsFromImport(readBvh(walkerBvh({ seconds: 2, fps: 120 }), { scale: 0.01 }));
  for (const tolerance of [0, undefined, 0.02]) {
    const bytes = await writeGlb(walk, { tolerance, mesh: false });
    const { positions } = (await parseMotionFile(bytes, { fileName: "walk.glb" })).clips[0];
    sizes.push(bytes.length);
    errors.push(positions.reduce((most, value, i) => Math.max(most, Math.abs(value - walk.positions[i])), 0));
  }
  expect([
    errors[0] < 1e-5,
    errors[1] < 5e-4,
    errors[2] < 0.02,
    sizes[1] < sizes[0],
    sizes[2] < sizes[0] / 2,
  ]).not.toContain(false);
});

test("a take is chosen by name, and drawn", async () => {
  const takes = casePath("takes_on_one_timeline.fbx");
  const { outputs } = await convertOne(takes, at("second.npz"), { take: "Second", filmstrip: true });
  expect(outputs.map((path) => basename(path))).toEqual(["second.npz", "second.png"]);
  expect((await readMotionFile(outputs[0])).clips[0].positions).toEqual(
    (await readMotionFile(takes)).clips[1].positions,
  );
  await expect(convertOne(takes, at("no.npz"), { take: "second" })).rejects.toThrow(
    /timeline.fbx: unknown take "second". Did you mean "Second"/,
  );
  await expect(convertOne(takes, at("no.npz"), { trim: { from: 30 } })).rejects.toThrow(
    /seconds long, so nothing is left/,
  );
});

describe("merging", () => {
  test("a folder of unlike rigs gives actions named after its files, which all face +Z in place", async () => {
    await convert([at("clips")], { out: at("all.fbx"), merge: true, rootMotion: "in-place", mesh: false });
    const { clips, skeleton } = await readMotionFile(at("all.fbx"));
    expect(clips.map(({ name }) => name)).toEqual(["aside", "other rig", "walk"]);
    const hips = skeleton.hierarchy.indicesOf(["RightUpLeg", "LeftUpLeg"]);
    for (const clip of clips) expectClose(boneVector(clip.frame(5), ...hips), [0.18, 0, 0], 0.005);
  });

  test("a manifest names, cuts and edits each action, on the one file that has a mesh", async () => {
    const { converted } = await convert([at("actions.json")], { out: at("set.glb"), merge: true });
    const { clips } = await readMotionFile(converted[0].outputs[0]);
    expect(clips.map(({ name, duration }) => [name, Number(duration.toFixed(2))])).toEqual([
      ["step", 0.4],
      ["cycle", 1],
      ["hero", 0.5],
    ]);
    const { json } = openGltf(at("set.glb"));
    expect([json.asset.copyright, json.meshes[0].name, await errorsOf(at("set.glb"))]).toEqual([
      "Example Studio\nA studio",
      "Figure",
      [],
    ]);
  });

  test("nothing is written if an action is bad, or over a listed file", async () => {
    const { failures } = await convert([at("bad.json")], { out: at("bad.glb"), merge: true });
    expect([failures[0].message, existsSync(at("bad.glb"))]).toEqual([
      expect.stringMatching(/walk.bvh: .*frames 0 to 24/),
      false,
    ]);
    const before = readFileSync(at("set.glb"));
    expect(
      (await convert([at("clips"), at("set.glb")], { out: at("set.glb"), merge: true })).failures[0].message,
    ).toMatch(/would overwrite/);
    expect(readFileSync(at("set.glb"))).toEqual(before);
    await expect(convert([at("clips")], { out: at("all.bvh"), merge: true })).rejects.toThrow(/\.glb or \.fbx/);
  });
});
