import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ContactModule } from "@ai4anim/animation";
import { parseMotionFile } from "@ai4anim/animation/read";
import { folderWith, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";
import { down, droppedFile, move, tap, up } from "../../../packages/render/test/fake-surface.js";
import { startViewer } from "./start-viewer.js";

const [WALK, SHORT] = [walkerBvh(), walkerBvh({ seconds: 1 })];
const folderOf = (files) => folderWith(onTestFinished, { "a.bvh": WALK, ...files });

test("a clip that is slow or fails is not highlighted, and opens by a click once it is mended", async () => {
  const folder = folderOf({ "b.bvh": "junk", "c.bvh": SHORT });
  const edit = ({ resources }) => resources.set("files/2", () => new Promise(() => {}));
  const { editor, click, settled, shownText } = await startViewer(folder, { edit });
  await click("Clips/Clip/c");
  expect([await shownText(), editor.shownIndex]).toEqual([expect.stringContaining("Loading c…"), 0]);
  await click("Clips/Clip/b");
  await settled();
  expect([editor.error, editor.shownIndex, editor.hasFailed(editor.dataset.entries[1])]).toEqual([
    expect.stringMatching(/^b\.bvh/),
    0,
    true,
  ]);
  writeFileSync(join(folder, "b.bvh"), SHORT);
  await click("Clips/Clip/b");
  await settled();
  expect([editor.error, editor.shownIndex, editor.hasFailed(editor.dataset.entries[1])]).toEqual([undefined, 1, false]);
});

test("the reason for a bad drop can be closed, shows again for the next, and its row can be removed", async () => {
  const { editor, drop, click, until, shownText } = await startViewer(folderOf());
  await drop(droppedFile("bad.bvh", "junk"));
  await until(() => editor.error);
  await click("Cannot open");
  expect(await shownText()).not.toContain("Cannot open");
  await drop(droppedFile("notes.txt", "junk"));
  await until(() => editor.error);
  expect(await shownText()).toMatch(/notes\.txt.*\.npz/);
  await click("Cannot open/Remove it from the list");
  expect([editor.dataset.names, editor.error]).toEqual([["a", "bad"], undefined]);
});

test("dropped files get names of their own, and one that is listed keeps its row", async () => {
  const { editor, drop, until } = await startViewer(folderOf());
  const opens = async (name, ...files) => {
    await drop(...files);
    await until(() => editor.dataset.names[editor.shownIndex] === name);
  };
  await opens("a/take1", droppedFile("a/take1.bvh", WALK), droppedFile("b/take1.bvh", SHORT));
  await opens("b/take1", droppedFile("take1.bvh", SHORT));
  await opens("a (2)", droppedFile("a.bvh", SHORT));
  await opens("a", droppedFile("a.bvh", WALK));
  expect(editor.dataset.names).toEqual(["a", "a/take1", "b/take1", "a (2)"]);
});

test("the search takes Down, Enter and Escape, and says when nothing matches", async () => {
  const { editor, click, send, settled, shownText } = await startViewer(
    folderOf({ "run 1.bvh": WALK, "run 2.bvh": WALK }),
  );
  const search = async (text, key) => {
    await click("Clips/Search");
    await send(
      down("ControlLeft"),
      ...tap("KeyA"),
      up("ControlLeft"),
      { type: "text", text },
      ...(key ? tap(key) : []),
    );
    await settled();
  };
  await search("run", "ArrowDown");
  expect(editor.motion.name).toBe("run 1");
  await search("2", "Enter");
  expect(editor.motion.name).toBe("run 2");
  await search("zzz");
  expect(await shownText()).toContain("No matches");
  await send(...tap("Escape"));
  expect(editor.search).toBe("");
});

test("a held arrow keeps stepping, and a tap steps once", async () => {
  const { editor, send, frames } = await startViewer(folderOf());
  editor.stepFrames(-99);
  await send(...tap("ArrowRight"));
  await frames(40);
  expect(editor.motion.frameAt(editor.time)).toBe(1);
  await send(down("ArrowRight"));
  await frames(60);
  expect(editor.motion.frameAt(editor.time)).toBeGreaterThan(18);
});

test("at 1000 by 600 with everything on, Save can be reached, and names a mirrored pose apart", async () => {
  const { editor, renderer, click, send, saved, until } = await startViewer(folderOf(), {
    size: { width: 1000, height: 600 },
  });
  for (const view of editor.views) view.isVisible = true;
  editor.stepFrames(-99);
  await click("Scene");
  await send(move(renderer.locate("Scene")), { type: "wheel", notches: -30 });
  await click("Guidance/Save");
  await send(...tap("KeyM"));
  await click("Guidance/Save");
  await until(() => saved.size === 2);
  expect([...saved.keys()]).toEqual(["a_pose_1.npz", "a_pose_mirrored_1.npz"]);
});

test("the floor comes up to a clip that hovers, and Scale keeps the head in view and the contacts as they are", async () => {
  const { editor, renderer, engine, frames } = await startViewer(folderOf({ "a.bvh": walkerBvh({ floor: 0.07 }) }));
  const contacts = () => [...editor.motion.module(ContactModule).contacts(editor.motion.frameTimes())];
  const [before, { floorHeight }] = [contacts(), renderer];
  editor.scale = 1.5;
  await frames(40);
  expect([floorHeight, renderer.floorHeight]).toEqual([expect.closeTo(0.07, 1), 1.5 * floorHeight]);
  expect(renderer.camera.worldToScreen(engine.scene.find("mixamorig:Head").position)[1]).toBeGreaterThan(60);
  expect(contacts()).toEqual(before);
});

test("clean-up shows at once, is exported as it shows, and ends with its clip", async () => {
  const { editor, renderer, click, send, settled, until, saved } = await startViewer(folderOf({ "b.bvh": SHORT }));
  const bar = (share) => move(renderer.locate("Timeline/Ranges", share));
  await send(bar(0.1), down(), bar(0.9), up());
  await click("Clean up/Trim to the marked frames");
  await settled();
  expect(editor.motion.frameCount).toBe(73);
  for (const option of ["Smooth", "Fix feet", "Loop", "In place"]) await click(`Clean up/${option}`);
  await settled();
  await click("Clean up/Export");
  await until(() => saved.size > 0);
  const [clip] = (await parseMotionFile(saved.get("a.glb"), { fileName: "a.glb" })).clips;
  expect([editor.motion.frameCount, clip.frameCount]).toEqual([31, 31]);
  expect(clip.positionAt(1, 0)).toEqual(clip.positionAt(0, 0).map((value) => expect.closeTo(value, 2)));
  for (const name of ["b", "a"]) await editor.open(name).then(() => send());
  expect(editor.motion.frameCount).toBe(91);
});

test.skipIf(!hasShared)("a creature has the same feet in every take, and their names are shown whole", async () => {
  const { editor, renderer, shownText } = await startViewer(sharedPath("data/packs/wolf.glb"));
  const feet = () => editor.motion.module(ContactModule).joints.map((joint) => editor.motion.hierarchy.names[joint]);
  const first = feet();
  await editor.open(editor.dataset.names.find((name) => /death/i.test(name)));
  expect(feet()).toEqual(first);
  await shownText();
  const { canvas } = renderer;
  const rows = canvas.text.mock.calls.filter(([text]) => first.includes(text));
  expect(rows.map(([text, area]) => canvas.measure(text) <= area.width)).toEqual(first.map(() => true));
});
