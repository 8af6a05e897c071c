import { cpSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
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
  symlinkSync(
    realpathSync(join(REPOSITORY, "apps/examples/node_modules/@dimforge")),
    join(root, "node_modules/@dimforge"),
    "dir",
  );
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

/** The keys are real, and the clock is the test's, since a frame without a GPU is slow. */
async function playLevel(page) {
  await page.evaluate(() => renderer.setAnimationLoop(null));
  /** Holds keys until a condition on the hero's place is met, which must be within 15 s. Returns that place. */
  const hold = async (keys, until) => {
    for (const key of keys) await page.keyboard.down(key);
    const place = await page.evaluate(`(() => {
      for (let frame = 1; frame <= 900; frame++) {
        advance(1 / 60);
        const place = { ...hero.object.position, seconds: frame / 60 };
        if ((${until})(place)) return place;
      }
    })()`);
    for (const key of keys) await page.keyboard.up(key);
    expect(place, `${keys} until ${until}`).toBeDefined();
    return place;
  };
  const TOP = expect.closeTo(1.36, 1);
  const flinches = () => crowd.members[0].playing[0]?.name === "flinch";

  // The sparring partner is in the way.
  expect((await hold(["KeyD"], ({ seconds }) => seconds > 3)).x).toBeCloseTo(2.14, 1);
  await hold(["KeyF"], flinches);
  await hold(["KeyA"], ({ x }) => x < 0.3);
  await hold(["KeyE"], () => crowd.members[1].playing[0]?.name === "wave");
  await hold(["Space"], ({ y }) => y > 0.7 && hero.biped.isAirborne);
  await hold([], () => !hero.biped.isAirborne);
  // Up the stairs, and into the wall behind them.
  expect(await hold(["KeyW"], ({ seconds }) => seconds > 10)).toMatchObject({ y: TOP, z: expect.closeTo(-6.7, 1) });
  await hold(["KeyS"], ({ z }) => z > -5.8);
  await hold(["KeyD"], ({ x }) => x > 0.9);
  await hold([], () => platform.collider.translation().x > 6);
  await hold([], () => platform.collider.translation().x < 2.85);
  await hold(["KeyD"], ({ x }) => x > 2.6);
  expect(await hold([], ({ x }) => x > 6)).toMatchObject({ y: TOP });
  await hold(["KeyS"], () => hero.biped.isAirborne);
  expect((await hold([], ({ seconds }) => seconds > 1.5)).y).toBeCloseTo(0, 1);
  await page.evaluate(() => new Promise(requestAnimationFrame).then(draw));
}

test.skipIf(!findChromium())("the example's level can be played", async () => {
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
  await playLevel(page);
  expect(readPicture(await page.screenshot()).count(isMannequinBlue)).toBeGreaterThan(300);
  expect(errors).toEqual([]);
  expect(fetched.filter((url) => /\/ort[.-]|\.wasm$/.test(url))).toEqual([]);
});
