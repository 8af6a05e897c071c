import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { surveyCapture } from "@ai4anim/capture/node";
import { folderWith, walkerBvh } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";
import { down, move, tap, up } from "../../../packages/render/test/fake-surface.js";
import { paint, replaceTake } from "../src/prepare/labels.js";
import { startViewer } from "./start-viewer.js";

const withControl = (key) => [down("ControlLeft"), ...tap(key), up("ControlLeft")];
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "dataset.json"), "utf8"));

test("shows what training would skip and why, and saves the user's choices as a manifest that it follows", async () => {
  const walk = walkerBvh({ seconds: 8, tPose: 2 });
  const folder = folderWith(onTestFinished, { "a.bvh": walk, "b.bvh": walkerBvh(), "copy.bvh": walk, "z.bvh": "junk" });
  const { renderer, editor, click, send, settled, shownText, until } = await startViewer(folder, { surveys: true });
  editor.stepFrames(-999);
  expect(await shownText()).toMatch(/Training skips this: calibration pose.*Lacks: stand, stroll, walk \(aslant, side/);

  const bar = (share) => move(renderer.locate("Timeline/Ranges", share));
  await send(bar(0.5), down(), bar(0.75), up());
  await click("Training/Style");
  await send({ type: "text", text: "limp" }, ...tap("Enter"));
  await click("Training/Use as limp");
  expect(await shownText()).toContain("Training uses this as limp");
  await click("Training/Skip");
  await send(...withControl("KeyZ"), ...tap("ArrowDown"));
  await settled();
  await click("Training/Leave clip out");
  expect(await shownText()).toContain("Training skips this: left out");
  await click("Clips/Clip/copy");
  await settled();
  expect(await shownText()).toContain("the same motion as a.bvh");

  expect(renderer.unsaved.description).toMatch(/dataset\.json/);
  await send(...withControl("KeyS"));
  await until(() => !renderer.unsaved);
  const { clips } = await surveyCapture(folder);
  expect(clips.map(({ file, style, frames }) => [file, style, frames[1]])).toEqual([
    ["a.bvh", "neutral", 119],
    ["a.bvh", "neutral", 240],
    ["a.bvh", "limp", 180],
  ]);
  await settled();
});

test("a manifest that the user wrote keeps its fields and a copy, and unsaved changes outlive Ctrl-C", async () => {
  const clips = [
    { file: "a.bvh", frames: [[0, 60]], weight: 2 },
    { file: "b.bvh", style: "old" },
  ];
  const files = {
    "a.bvh": walkerBvh(),
    "b.bvh": walkerBvh({ seconds: 2 }),
    "dataset.json": { version: 1, credits: ["Ours."], clips },
  };
  const folder = folderWith(onTestFinished, files);
  const { renderer, click, until, saved, settled, shownText } = await startViewer(folder, { surveys: true });
  expect(await shownText()).toMatch(/not chosen.*Training uses this as neutral/);
  await click("Training/Use as neutral");
  await click("Training/Save dataset.json");
  await until(() => !renderer.unsaved);
  expect(manifestIn(folder)).toEqual({
    version: 1,
    credits: ["Ours."],
    clips: [{ file: "a.bvh", frames: [[0, 90]], style: "neutral", weight: 2 }, clips[1]],
  });
  expect(readdirSync(folder)).toContain("dataset.json.1");
  await click("Training/Undo");
  await settled();
  await renderer.close();
  expect(JSON.parse(new TextDecoder().decode(saved.get("dataset.json"))).clips).toEqual(clips);
});

test("a manifest that cannot be read is named, and left alone", async () => {
  const folder = folderWith(onTestFinished, { "a.bvh": walkerBvh(), "b.bvh": "", "dataset.json": "{" });
  const { renderer, shownText } = await startViewer(folder, { surveys: true });
  expect(await shownText()).toMatch(/Mend or remove it/);
  expect(renderer.locate("Training/Save dataset.json")).toBeUndefined();
});

test("painting cuts and joins labels", () => {
  const old = (...frames) => ({ frames, style: "old" });
  expect(paint([old(0, 99)], [10, 19], undefined)).toEqual([old(0, 9), old(20, 99)]);
  expect(paint([old(0, 9), old(20, 99)], [5, 25], "old")).toEqual([old(0, 99)]);
});

test("editing one take of a file keeps what the manifest said of the others", () => {
  const name = { file: "a.glb", take: "run", takes: ["walk", "run"] };
  expect(replaceTake([{ file: "a.glb", weight: 2 }], name, [])).toEqual([{ file: "a.glb", take: "walk", weight: 2 }]);
});
