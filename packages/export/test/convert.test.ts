import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { loadMotion, readMotionFile } from "@ai4anim/animation/node";
import { convert } from "@ai4anim/export/node";
import { casePath, expectClose, folderWith, walkerBvh } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";

const WALK = walkerBvh({ naming: "xsens", seconds: 2 });
const TAKES = readFileSync(casePath("takes_on_one_timeline.fbx"), "utf8");
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(npz|glb|bvh)$/.test(name))
    .sort();

test("a tree keeps its folders, every take is written, names never clash, and a bad file stops nothing", async () => {
  const folder = folderWith(onTestFinished, {
    "in/gå ut/walk.bvh": WALK,
    "in/Same.bvh": WALK,
    "in/same.fbx": readFileSync(casePath("curves_per_axis.fbx")),
    "in/takes.fbx": TAKES.replace("AnimStack::Second", "AnimStack::../../up"),
    "in/takes@First.bvh": WALK,
    "in/bad.bvh": "<html>",
  });
  const { converted, failures } = await convert([join(folder, "in"), join(folder, "gone.bvh")], {
    out: join(folder, "out"),
  });
  expect(failures.map(({ message }) => relative(folder, message))).toEqual([
    expect.stringMatching(/^gone.bvh: there is no such/),
    expect.stringMatching(/^in\/bad.bvh: this is an HTML page/),
  ]);
  expect(filesIn(join(folder, "out/in"))).toEqual([
    "Same_bvh.npz",
    "gå ut/walk.npz",
    "same_fbx.npz",
    "takes@.._.._up.npz",
    "takes@First.npz",
    "takes@First_2.npz",
    "takes@Trimmed.npz",
  ]);
  expect(converted.flatMap(({ outputs }) => outputs).length).toBe(7);
  expectClose((await loadMotion(join(folder, "out/in/gå ut/walk.npz"))).positionAt(2, 0), [0, 0.98, 2]);
});

test("only what has changed is converted again", async () => {
  const folder = folderWith(onTestFinished, { "a.bvh": WALK, "b.bvh": WALK });
  const redone = async (options) =>
    (await convert([folder], { out: join(folder, "NPZ"), workers: 1, ...options })).converted.map(
      ({ wasUpToDate }) => !wasUpToDate,
    );
  expect([await redone(), await redone()]).toEqual([
    [true, true],
    [false, false],
  ]);
  writeFileSync(join(folder, "b.bvh"), walkerBvh());
  expect(await redone()).toEqual([false, true]);
  writeFileSync(join(folder, "NPZ/a.npz"), "damaged");
  expect([await redone(), await redone({ fps: 10 }), await redone({ fps: 10, force: true })]).toEqual([
    [true, false],
    [true, true],
    [true, true],
  ]);
});

test("results inside an input folder are not taken for inputs", async () => {
  const folder = folderWith(onTestFinished, { "a.fbx": readFileSync(casePath("curves_per_axis.fbx")) });
  for (const [out, format] of [
    ["NPZ", "npz"],
    ["BVH", "bvh"],
    [".", "glb"],
    [".", "glb"],
  ]) {
    expect((await convert([folder], { out: join(folder, out), format })).failures).toEqual([]);
  }
  expect(filesIn(folder)).toEqual(["BVH/a.bvh", "NPZ/a.npz", "a.glb"]);
});

test("shards split the work, and together give what one run gives", async () => {
  const folder = folderWith(onTestFinished, { "in/a.bvh": WALK, "in/a.fbx": TAKES, "in/b.bvh": WALK });
  const run = async (out, shard) =>
    (await convert([join(folder, "in")], { out: join(folder, out), shard })).converted.length;
  expect([
    await run("whole"),
    await run("parts", { index: 1, count: 2 }),
    await run("parts", { index: 2, count: 2 }),
  ]).toEqual([3, 2, 1]);
  expect(filesIn(join(folder, "parts"))).toEqual(filesIn(join(folder, "whole")));
});

test("no input is overwritten, by its own path or through a link", async () => {
  const folder = folderWith(onTestFinished, { "in/a.bvh": WALK });
  symlinkSync(join(folder, "in"), join(folder, "link"));
  for (const [input, out] of [
    ["in/a.bvh", "in/a.bvh"],
    ["in", "in"],
    ["in", "link"],
  ]) {
    const { failures } = await convert([join(folder, input)], { out: join(folder, out), format: "bvh", fps: 5 });
    expect(failures[0].message).toMatch(/would overwrite the input/);
  }
  expect(readFileSync(join(folder, "in/a.bvh"), "utf8")).toBe(WALK);
});

test("bones, scale and frame rate are applied, and a GLB holds all takes", async () => {
  const folder = folderWith(onTestFinished, { "walk.bvh": WALK, "takes.fbx": TAKES });
  await convert([join(folder, "walk.bvh")], {
    out: join(folder, "few.npz"),
    bones: ["Hips", "LeftAnkle"],
    scale: 0.02,
    fps: 10,
  });
  const few = await loadMotion(join(folder, "few.npz"));
  expectClose([few.hierarchy.parents, few.frameCount, few.positionAt(2, 0)], [-1, 0, 21, 0, 1.96, 4]);
  const { failures } = await convert([join(folder, "walk.bvh")], { out: join(folder, "no.npz"), bones: ["Hip"] });
  expect(failures[0].message).toMatch(/walk.bvh: unknown bone "Hip". Did you mean "Hips"/);
  await convert([join(folder, "takes.fbx")], { out: join(folder, "takes.glb") });
  expect((await readMotionFile(join(folder, "takes.glb"))).clips.map(({ name }) => name)).toEqual([
    "First",
    "Second",
    "Trimmed",
  ]);
});

test.each([
  ["keep", { Hips: [0, 0.98, 2] }],
  ["in-place", { Hips: [0, 0.98, 0], Head: [0, 1.6, 0] }],
  ["root-node", { RootMotion: [0, 0, 2], Hips: [0, 0.98, 2] }],
])("root motion: %s", async (rootMotion, ends) => {
  const folder = folderWith(onTestFinished, { "walk.bvh": WALK });
  await convert([join(folder, "walk.bvh")], { out: join(folder, "walk.glb"), rootMotion });
  const motion = await loadMotion(join(folder, "walk.glb"));
  expect(motion.hierarchy.names[0]).toBe(Object.keys(ends)[0]);
  expectClose(motion.sample([2], { joints: Object.keys(ends) }).positions, Object.values(ends), 1e-3);
});
