import "../../../packages/render/test/shared-mannequins.js";
import { indices } from "@ai4anim/math";
import { createBipedSkeleton } from "@ai4anim/retarget";
import { walkerBvh } from "@ai4anim/testing";
import { expect, test } from "vitest";
import { move, startFakeApp } from "../../../packages/render/test/fake-surface.js";
import ecs from "../src/ecs.js";
import motionImport from "../src/motion-import.js";
import trainingView from "../src/training/view.js";

const SMALL = { size: { width: 900, height: 560 } };
const encode = (text) => new TextEncoder().encode(text);

/** Whether these points on the X axis show, beside all panels. */
function areInView({ camera, gui }, places) {
  const shown = places.map((x) => camera.worldToScreen([x, 1, 0]));
  return shown.every((point) => point[0] > 0 && point[0] < SMALL.size.width && !gui.context.wasCovered(point));
}

test("a page that is opened on a paused trainer shows it as paused, with all its figures in view", async () => {
  const { hierarchy, rest } = createBipedSkeleton();
  const pose = { positions: [...rest.positions], rotations: [...rest.rotations] };
  const frames = [["truth", "input", "prediction"].map((role) => ({ role, ...pose }))];
  const preview = { step: 1, steps: 9, isPaused: true, curves: [], frames };
  const told = [];
  const get = (name) => () => (name.startsWith("preview") ? encode(JSON.stringify(preview)) : told.push(name));
  const skeleton = { names: hierarchy.names, parents: hierarchy.parents, ...pose };
  const app = await startFakeApp(
    trainingView,
    { settings: { title: "it", hasLift: true, skeleton }, resources: { get } },
    SMALL,
  );
  await app.frames(40);
  expect(areInView(app.renderer, [-1.4, 1.4])).toBe(true);
  await app.click("Training: it/Pause training");
  expect(told).toEqual(["resume"]);
});

test("six imported files are all in view", async () => {
  const settings = indices(6).map((i) => `${i}.bvh`);
  const app = await startFakeApp(
    motionImport,
    { settings, resources: { get: () => () => encode(walkerBvh()) } },
    SMALL,
  );
  await app.frames(40);
  expect(areInView(app.renderer, [-3.3, 3.3])).toBe(true);
});

test("a handle says how it is turned", async () => {
  const app = await startFakeApp(ecs, {});
  await app.send(move(app.renderer.locate("handle/A1")));
  expect(await app.shownText()).toContain("Right drag to turn");
});
