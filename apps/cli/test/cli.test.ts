import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadMotion } from "@ai4anim/animation/node";
import {
  expectClose,
  hasBlender,
  hasShared,
  runBlender,
  sharedPath,
  temporaryFolder,
  walkerBvh,
} from "@ai4anim/testing";
import { validateBytes } from "gltf-validator";
import { afterAll, describe, expect, test } from "vitest";
import { runCli } from "./run-cli.js";

const folder = temporaryFolder(afterAll);
const run = (line, env) => runCli(folder, line.split(" "), env);
const script = (segment) => JSON.stringify({ fps: 24, segments: [{ seconds: 3, velocity: [1, 1], ...segment }] });

for (const name of ["empty", "clips", "robots", "broken"]) mkdirSync(join(folder, name));
for (const [name, text] of Object.entries({
  "clips/walk.bvh": walkerBvh({ naming: "xsens", up: "z", glitchAt: 45 }),
  "robots/robot.bvh": walkerBvh({ naming: "numbered" }),
  "broken/model.json": '{"version": 1}',
  "walk.json": script({}),
  "style.json": script({ style: "angy" }),
  "bad.json": script({ seconds: "long" }),
  "rig.json": '{"joints": {"head": "Haed"}}',
}))
  writeFileSync(join(folder, name), text);

describe("generate", () => {
  test("writes one motion as BVH, NPZ and a valid GLB with credits", async () => {
    for (const format of ["bvh", "npz", "glb"]) {
      expect(run(`generate --script walk.json --out made/walk.${format}`)).toMatchObject({
        status: 0,
        stderr: "",
        stdout: expect.stringContaining(`walk.${format} (72 frames`),
      });
    }
    const npz = await loadMotion(join(folder, "made/walk.npz"));
    expectClose(
      (await loadMotion(join(folder, "made/walk.bvh"), { scale: 0.01, joints: npz.hierarchy.names })).positions,
      npz.positions,
      1e-4,
    );
    const glb = readFileSync(join(folder, "made/walk.glb"));
    expect((await validateBytes(new Uint8Array(glb))).issues).toMatchObject({ numErrors: 0, numWarnings: 0 });
    expect(glb.includes("ACCAD")).toBe(true);
  });

  test.skipIf(!hasBlender())("Blender plays the GLB, with the joints and the skin where we have them", async () => {
    for (const format of ["glb", "npz"]) run(`generate --script walk.json --out blender.${format}`);
    const python = `
bpy.ops.import_scene.gltf(filepath="blender.glb")
bpy.context.scene.frame_set(60)
rig = next(o for o in bpy.data.objects if o.type == "ARMATURE")
body = bpy.data.objects["Body"].evaluated_get(bpy.context.evaluated_depsgraph_get())
y_up = lambda p: [p.x, p.z, -p.y]
top = max((body.matrix_world @ v.co for v in body.data.vertices), key=lambda p: p.z)
json.dump({"top": y_up(top), "joints": {b.name: y_up(rig.matrix_world @ b.head) for b in rig.pose.bones}}, open("blender.json", "w"))`;
    runBlender(folder, python);
    const { joints, top } = JSON.parse(readFileSync(join(folder, "blender.json"), "utf8"));
    const motion = await loadMotion(join(folder, "blender.npz"));
    expectClose(
      motion.hierarchy.names.map((name) => joints[name]),
      motion.frame(60).positions,
      1e-3,
    );
    const [x, y, z] = joints.Head;
    expectClose(top, [x, y + 0.18, z], 0.05);
  });

  test.skipIf(!hasShared).each(["tour", "styles"])("the shipped model meets the limits on %s", (name) => {
    const path = sharedPath(`scripts/${name}.json`);
    expect(runCli(folder, ["generate", "--script", path, "--out", `${name}.bvh`]).status).toBe(0);
    const score = spawnSync(
      process.execPath,
      [sharedPath("tools/score-motion.mjs"), `${name}.bvh`, path, "--limits", "first"],
      { cwd: folder, encoding: "utf8" },
    );
    expect(score.stdout).toContain("all limits met");
  });
});

test("inspect says what a file holds and what is wrong with it", () => {
  expect(run("inspect clips/walk.bvh").stdout).toMatch(
    /21 joints, humanoid.*LeftShoulder {2}\(leftUpperArm\).*centimetres, \+Z up.*91 frames at 30 fps.*frames 42-48/s,
  );
  const [found, raw] = ["", " --raw"].map((flag) =>
    JSON.parse(run(`inspect clips/walk.bvh --json --at 2,9 --fps 10${flag}`).stdout),
  );
  expect(found).toMatchObject({ clips: [{ name: "walk", frames: 31, duration: 3 }], warnings: [{ code: "glitch" }] });
  expectClose(
    [found, raw].map(({ clips }) => clips[0].poses.map((pose) => pose.positions[0])),
    [0, 0.98, 2, 0, 0.98, 3, 0, -200, 98, 0, -300, 98],
    1e-3,
  );
});

test("convert takes ai4animationpy's spellings, and lists failures at the end", () => {
  mkdirSync(join(folder, "mixed"));
  for (const [name, text] of [
    ["a.bvh", ""],
    ["b.bvh", walkerBvh()],
  ])
    writeFileSync(join(folder, "mixed", name), text);
  const { status, stdout, stderr } = run("convert mixed");
  expect([status, stdout]).toEqual([1, "Wrote mixed/NPZ/b.npz\n1 converted, 0 up to date, 1 failed.\n"]);
  expect(stderr).toMatch(/2\/2.*could not be converted:\n {2}mixed\/a.bvh: the file is empty/s);
  expect(run("convert --input_dir clips --output_dir arrays --bones Hips,Head").stdout).toContain(
    "Wrote arrays/walk.npz",
  );
  expect(run("inspect arrays/walk.npz").stdout).toContain("2 joints");
});

test("train reports and shows progress, and its model generates; also without the native runtime", () => {
  const { status, stderr, stdout } = run("train clips --out model --steps 3", { AI4ANIM_RUNTIME: "web" });
  expect([status, stdout]).toEqual([0, expect.stringContaining("Wrote the model")]);
  expect(stderr).toMatch(/Found 1 clip.*glitch.*onnxruntime-web.*3\/3 {2}loss \d.* left/s);
  expect(run("generate --model model --script walk.json --out own.npz").status).toBe(0);
});

test.each([
  ["train empty --out x", /empty: the folder is empty. Put motion capture in it/],
  ["train nowhere --out x", /nowhere: there is no such file or folder/],
  ["train robots --out x", /not recognised as a humanoid.*rig file.*robot.bvh/s],
  ["train clips --out x --rig rig.json", /rig.json.*unknown bone "Haed". Did you mean "Head"/],
  ["generate --script style.json --out x/a.bvh", /style.json.*unknown style "angy".*neutral, angry, chicken/],
  ["generate --script bad.json --out x/a.bvh", /bad.json: .*segments\[0\].seconds: expected a number.*One looks like/],
  ["generate --model broken --out x/a.bvh", /broken\/model.json: .*train it again/],
  ["inspect clips", /clips: this is a folder/],
  ["inspect clips/walk.bvh --limit frames=10", /91 frames in a clip; the limit is 10/],
])("%s fails with status 1, a cause and a remedy", (line, message) => {
  const { status, stderr, stdout } = run(line);
  expect([status, stdout, existsSync(join(folder, "x"))]).toEqual([1, "", false]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  "generate",
  "generate --out a.mp4",
  "train clips --out x --steps 0",
  "inspect clips/walk.bvh --at soon",
  "dance",
  "convert",
  "convert clips/walk.bvh",
  "convert clips --out a.npz",
  "convert clips --shard 3/2",
])("%s is a wrong call", (line) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: "" });
});
