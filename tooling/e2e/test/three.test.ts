import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { findChromium, REPOSITORY, temporaryFolder } from "@ai4anim/testing";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { openTab } from "./drivers/browser.js";
import { CLI, start } from "./drivers/command.js";
import { installPacked } from "./drivers/packed.js";
import { isMannequinBlue, readPicture } from "./drivers/picture.js";

const root = temporaryFolder(afterAll);
const VITE = { root, configFile: false, logLevel: "error" };

beforeAll(() => {
  cpSync(join(REPOSITORY, "apps/examples/three"), root, { recursive: true });
  installPacked(root, "@ai4anim/three");
});

test("the controller and the adapter are at most 100 KB gzipped, and hold no importer", async () => {
  writeFileSync(join(root, "all.js"), 'import * as all from "@ai4anim/three"; Object.assign(globalThis, all);');
  const rolldownOptions = { input: join(root, "all.js"), external: ["three", /^onnxruntime-web/] };
  const { output } = await build({ ...VITE, build: { write: false, assetsInlineLimit: 0, rolldownOptions } });
  const chunks = output.filter(({ type }) => type === "chunk").filter(({ name }) => !name.endsWith("-model"));
  const bytes = gzipSync(chunks.map(({ code }) => code).join("")).length;
  console.log(`The controller and the adapter are ${Math.round(bytes / 1000)} KB gzipped.`);
  expect(bytes).toBeLessThan(100_000);
  expect(
    chunks.flatMap(({ moduleIds }) => moduleIds).filter((id) => /tensorflow|gltf|read-(bvh|fbx|amc)/.test(id)),
  ).toEqual([]);
});

test.skipIf(!findChromium())("the example walks to a click, among a crowd", async () => {
  writeFileSync(join(root, "still.json"), '{"fps": 1, "segments": [{"seconds": 1, "velocity": [0, 0]}]}');
  await start(CLI, ["generate", "--script", "still.json", "--out", "public/character.glb"], { cwd: root }).ended;
  await build(VITE);
  const server = await preview({ ...VITE, preview: { host: "127.0.0.1", port: 0 } });
  const { browser, page, errors } = await openTab({ size: { width: 400, height: 240 } });
  onTestFinished(() => browser.close().then(() => server.close()));
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(`${server.resolvedUrls.local[0]}?crowd=2`);
  await page.waitForFunction(() => globalThis.crowd);
  const places = () =>
    page.evaluate(() => [hero.object.position.toArray(), ...crowd.members.map(({ root }) => root.position)]);
  const before = await places();

  await page.mouse.click(290, 150);
  await page.waitForFunction(() => hero.object.position.x > 2 && Math.hypot(...hero.biped.root.velocity) < 0.05, null, {
    timeout: 80_000,
  });
  const [[x, y, z], ...others] = await places();
  expect(y).toBeCloseTo(0.45 * Math.sin(0.5 * x) * Math.sin(0.4 * z), 1);
  for (const [i, place] of others.entries()) expect(place).not.toEqual(before[i + 1]);
  const { points, colorAt } = readPicture(await page.screenshot());
  expect(
    points.filter((point) => Math.abs(point[0] - 295) < 25 && isMannequinBlue(colorAt(point))).length,
  ).toBeGreaterThan(80);
  expect(errors).toEqual([]);
  expect(fetched.filter((url) => /\/ort[.-]|\.wasm$/.test(url))).toEqual([]);
});
