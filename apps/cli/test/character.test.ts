import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Hierarchy, Motion } from "@ai4anim/animation";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { readMotionFile } from "@ai4anim/animation/node";
import { writeGlb } from "@ai4anim/export";
import { createBipedSkeleton } from "@ai4anim/retarget";
import { casePath, folderWith, hasShared, SHARED_CHARACTERS, sharedPath, walkerBvh } from "@ai4anim/testing";
import { validateBytes } from "gltf-validator";
import { afterAll, expect, test } from "vitest";
import { runCli } from "./run-cli.js";

const biped = createBipedSkeleton();
const small = { ...biped.rest, positions: biped.rest.positions.map((value) => value / 2) };
const body = createMannequin({ ...biped, rest: small });

/** A half-size character with numbered joints. With `isLopsided` its arms differ, so that its shape does not tell either. */
function character(isLopsided) {
  const rest = { ...small, positions: small.positions.slice() };
  if (isLopsided) rest.positions[3 * biped.rig.leftHand] += 0.06;
  const hierarchy = new Hierarchy(
    biped.hierarchy.names.map((_, i) => `bone${i}`),
    biped.hierarchy.parents,
  );
  return writeGlb(new Motion({ name: "rest", framerate: 30, hierarchy, rest, ...rest }), { body });
}

const folder = folderWith(afterAll, {
  "hero.glb": await character(false),
  "odd.glb": await character(true),
  "clips/walk.bvh": walkerBvh(),
  "clips/arm.bvh": readFileSync(casePath("rest_t_pose.bvh")),
  "walk.json": { fps: 30, segments: [{ seconds: 3, velocity: [0, 1.2] }] },
});
const run = (line) => runCli(folder, line.split(" "));
const travelOf = async (name) => {
  const {
    clips: [clip],
    imported,
  } = await readMotionFile(join(folder, name), { meshes: true });
  expect([clip.hierarchy.names[0], imported.meshes.length]).toEqual(["bone0", 2]);
  return clip.positionAt(clip.duration, 0)[2];
};

test("generate puts the motion on the character, with its stride", async () => {
  expect(run("generate --script walk.json --character hero.glb --out a.glb").status).toBe(0);
  expect(await travelOf("a.glb")).toBeCloseTo(1.65, 0);
  expect((await validateBytes(readFileSync(join(folder, "a.glb")))).issues.numErrors).toBe(0);
});

test("convert does, names the clip that is no humanoid, and notices a changed character", async () => {
  const convert = () => run("convert clips --character hero.glb --format glb --out cast");
  expect(convert()).toMatchObject({ status: 1, stderr: expect.stringMatching(/arm\.bvh: .*not recognised/) });
  expect(await travelOf("cast/walk.glb")).toBeCloseTo(1.5, 0);
  expect(convert().stdout).toContain("0 converted, 1 up to date");
  writeFileSync(join(folder, "hero.glb"), await character(false));
  expect(convert().stdout).toContain("1 converted, 0 up to date");
});

test.for(["generate --script walk.json", "convert clips/walk.bvh"])(
  "%s does not write over the character",
  (command) => {
    const before = readFileSync(join(folder, "hero.glb"));
    expect(run(`${command} --character hero.glb --out ./hero.glb`).stderr).toMatch(/character itself|would overwrite/);
    expect(readFileSync(join(folder, "hero.glb")).equals(before)).toBe(true);
  },
);

test("a character that is not recognised gets a rig file, which works once it is filled in", async () => {
  const generate = () => run("generate --script walk.json --character odd.glb --out b.glb");
  expect(generate()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/odd\.glb: .*leftHand.*fill in the joints in .*odd\.rig\.json/),
  });
  expect(generate().stderr).toMatch(/Correct that rig file/);
  expect(existsSync(join(folder, "b.glb"))).toBe(false);
  const rig = JSON.parse(readFileSync(join(folder, "odd.rig.json")));
  for (const role of Object.keys(rig.joints)) rig.joints[role] = rig.choices[biped.rig[role]];
  writeFileSync(join(folder, "odd.rig.json"), JSON.stringify(rig));
  expect(generate().status).toBe(0);
});

test("evaluate writes one page with the model's and the capture's figures, the gaps and filmstrips", () => {
  const { status, stdout } = run("evaluate --json --out report.html");
  const { figures, capture, coverage } = JSON.parse(stdout);
  expect([status, Object.keys(capture).sort()]).toEqual([0, Object.keys(figures).sort()]);
  expect(figures.walkingSlide).toBeLessThan(3);
  const lacks = (speed, direction) =>
    coverage.find((cell) => cell.speed === speed && cell.direction === direction).isLacking;
  expect([lacks("walk", "forward"), lacks("run", "sideways")]).toEqual([false, true]);
  const page = readFileSync(join(folder, "report.html"), "utf8");
  expect(page).toContain(`${figures.skate.toFixed(2)}<td class="number">${capture.skate.toFixed(2)}`);
  expect(page.match(/src="data:image\/png/g).length).toBeGreaterThan(8);
});

test.skipIf(!hasShared).for(SHARED_CHARACTERS)("%s slides less than 5 cm/s when walking", (path) => {
  const { figures } = JSON.parse(runCli(folder, ["evaluate", "--json", "--character", sharedPath(path)]).stdout);
  expect(figures.walkingSlide).toBeLessThan(5);
});
