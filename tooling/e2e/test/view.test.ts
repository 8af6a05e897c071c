import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Hierarchy, Motion, readGuidanceNpz } from "@ai4anim/animation";
import { cubeMesh, rigidBody } from "@ai4anim/ecs";
import { writeGlb } from "@ai4anim/export";
import { createPose } from "@ai4anim/math";
import { casePath, folderWith, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { viewerApp } from "@ai4anim/viewer/node";
import { afterAll, beforeAll, expect, test } from "vitest";
import { CLI, start } from "./drivers/command.js";
import { type Driver, eventually, onBothBackEnds } from "./drivers/index.js";
import { difference, isMannequinBlue } from "./drivers/picture.js";
import { STRIPES } from "./fixtures/index.js";

function texturedBox() {
  const mesh = cubeMesh();
  const uvs = mesh.positions.filter((_, i) => i % 3 < 2).map((value) => 0.5 - 0.8 * value);
  const material = { name: "stripes", color: [1, 1, 1, 1], texture: { mimeType: "image/png", bytes: STRIPES } };
  const takes = ["first", "second"].map(
    (name) => new Motion({ name, framerate: 30, hierarchy: new Hierarchy(["box"], [-1]), ...createPose(5) }),
  );
  return writeGlb(takes, { body: rigidBody({ ...mesh, uvs, material }) });
}

const folder = folderWith(afterAll, {
  "clips/a walk.bvh": walkerBvh(),
  "clips/box.glb": await texturedBox(),
  "clips/more/Große.bvh": walkerBvh({ seconds: 2 }),
  "dropped é.bvh": walkerBvh({ seconds: 1 }),
  "broken.bvh": "<!doctype html><html></html>",
});

onBothBackEnds("the viewer", (open) => {
  let app: Driver;
  const editor = () =>
    app.evaluate(({ engine }) => {
      const { dataset, index, motion, time, isPlaying, mirrored, speed, scale, error } =
        engine.scene.find("Editor").components[0];
      const clip = {
        names: dataset.names,
        name: dataset.names[index],
        frames: motion?.frameCount,
        frame: motion?.frameAt(time),
      };
      return { ...clip, isPlaying, mirrored, speed, scale, error };
    });
  const drop = async (paths, name) => {
    await app.drop(paths);
    await eventually(async () => (await editor()).name).toMatch(name);
  };
  beforeAll(async () => {
    app = await open(await viewerApp(join(folder, "clips")));
  });
  afterAll(() => app.close());

  test("lists a folder, and plays its first clip on the mannequin", async () => {
    expect(await editor()).toMatchObject({ names: ["a walk", "box", "more/Große"], name: "a walk", isPlaying: true });
    expect((await app.picture()).count(isMannequinBlue)).toBeGreaterThan(1500);
  });

  test("scrubs, steps, and sets speed, scale and mirror", async () => {
    await app.drag(await app.locate("Timeline/Frame", 0.1), await app.locate("Timeline/Frame", 0.75));
    const { frame, frames, isPlaying } = await editor();
    expect([isPlaying, frame / frames]).toEqual([false, expect.closeTo(0.75, 1)]);
    await app.press("ArrowRight");
    await app.click("Timeline/▶");
    await app.click("Timeline/Mirrored");
    await app.click("Timeline/Speed", 0.99);
    await app.click("Timeline/Scale", 0.25);
    expect(await editor()).toMatchObject({
      frame: frame + 2,
      mirrored: true,
      speed: 2,
      scale: expect.closeTo(0.75, 1),
    });
  });

  test.for(["Motion", "Tracking", "Mirror", "Guidance"])("draws the module %s", async (name) => {
    const middle = (picture) => ({
      ...picture,
      points: picture.points.filter(([x, y]) => Math.abs(x - 320) < 120 && y < 290),
    });
    await eventually(async () => difference(middle(await app.picture()), await app.picture())).toBeLessThan(0.01);
    const before = await app.picture();
    await app.click(`Modules/${name}`);
    expect(difference(middle(before), await app.picture())).toBeGreaterThan(0.05);
    await app.click(`Modules/${name}`);
  });

  test("labels two ranges and saves them, and training gets that style", async () => {
    await eventually(() => app.locate("Training/Style")).toBeDefined();
    await app.click("Training/Style");
    await app.type("limp");
    await app.press("Enter");
    for (const [from, to] of [
      [0.05, 0.4],
      [0.6, 0.95],
    ]) {
      await app.drag(await app.locate("Timeline/Ranges", from), await app.locate("Timeline/Ranges", to));
      await app.click("Training/Use as limp");
    }
    await app.click("Training/Save dataset.json");
    await eventually(() => app.evaluate(({ renderer }) => renderer.unsaved === undefined)).toBe(true);
    const manifest = join(folder, "clips/dataset.json");
    expect(JSON.parse(readFileSync(manifest)).clips.find(({ style }) => style === "limp").frames).toHaveLength(2);
    const out = join(app.out, "features");
    expect((await start(CLI, ["features", join(folder, "clips"), "--out", out, "--rows", "128"]).ended).status).toBe(0);
    expect(JSON.parse(readFileSync(join(out, "model.json"))).styles).toEqual(["neutral", "limp"]);
    rmSync(manifest);
  });

  test("saves a guidance pose", async () => {
    await app.click("Modules/Guidance");
    await app.click("Guidance/Save");
    const path = join(app.out, `a walk_pose_mirrored_${(await editor()).frame + 1}.npz`);
    await eventually(() => existsSync(path) && readFileSync(path).length).toBeGreaterThan(0);
    expect(readGuidanceNpz(readFileSync(path)).names).toContain("mixamorig:LeftFoot");
    await app.click("Modules/Guidance");
  });

  test("searches, without the typing reaching the shortcuts", async () => {
    await app.click("Clips/Search");
    await app.type("mOx");
    await app.press("Backspace");
    await eventually(() => app.locate("Clips/Clip/a walk")).toBeUndefined();
    await app.click("Clips/Clip/more/Große");
    await eventually(async () => (await editor()).frames).toBeLessThan(70);
    expect(await editor()).toMatchObject({ name: "more/Große", mirrored: true });
  });

  test("opens a dropped file, and shows why a bad one does not open", async () => {
    await drop([join(folder, "dropped é.bvh")], "dropped é");
    await eventually(async () => (await editor()).frames).toBeLessThan(40);
    await drop([join(folder, "broken.bvh")], "broken");
    await eventually(async () => (await editor()).error).toMatch(/broken\.bvh.*HTML/);
    await eventually(() => app.locate("Cannot open")).toBeDefined();
    expect((await app.picture()).count(isMannequinBlue)).toBeGreaterThan(800);
    await drop([casePath("takes_on_one_timeline.fbx")], "takes_on_one_timeline@");
    await eventually(async () => (await editor()).error).toBeUndefined();
  });

  test.skipIf(!hasShared)("opens dropped files that need others, or a decoder", async () => {
    const isOrange = ([red, green, blue]) => red > green + 30 && green > blue + 30;
    await drop(
      readdirSync(sharedPath("formats/gltf/Fox")).map((name) => sharedPath("formats/gltf/Fox", name)),
      "Fox@",
    );
    await eventually(async () => (await app.picture()).count(isOrange)).toBeGreaterThan(1000);
    await drop([sharedPath("formats/gltf/CesiumMan_draco.glb")], "draco");
    await eventually(editor).toMatchObject({ frames: 49, error: undefined });
  });

  test("keeps memory and GPU objects flat over 200 changes of clip", async () => {
    const change = (count) =>
      app.evaluate(async ({ engine, renderer }, rounds) => {
        for (let round = 0; round < rounds; round++) {
          await engine.scene.find("Editor").components[0].open(round % 4);
          for (const goal = renderer.frameCount + 1; renderer.frameCount < goal; )
            await new Promise((resolve) => setTimeout(resolve, 2));
        }
        return engine.scene.entities.length;
      }, count);
    await app.resize({ width: 480, height: 270 });
    const entities = await change(20);
    await app.frames();
    const before = await app.usage();
    expect(await change(200)).toBe(entities);
    await app.frames();
    const after = await app.usage();
    expect((await editor()).names.slice(0, 4)).toEqual(["a walk", "box@first", "box@second", "more/Große"]);
    expect(after.gpuObjects).toBe(before.gpuObjects);
    // A mannequin has about a megabyte, and is shown anew 50 times.
    expect(after.megabytes - before.megabytes).toBeLessThan(25);
  });
});
