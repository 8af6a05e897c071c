import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { casePath, findChromium, folderWith, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";
import { openPage } from "./drivers/browser.js";
import { CLI, start, WITHOUT_RAYLIB } from "./drivers/command.js";
import { eventually } from "./drivers/index.js";

const SMALL = { size: { width: 320, height: 180 } };

/** With the path as it is given, which `fetch` would tidy. */
async function get(address, path, options = {}) {
  const [response] = await once(request(address, { path, ...options }).end(), "response");
  return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
}

async function serve(words, files = {}) {
  const cwd = folderWith(onTestFinished, files);
  const command = start(CLI, [...words, "--no-open"], { cwd, env: WITHOUT_RAYLIB });
  return { ...command, cwd, address: await command.address() };
}

test("without raylib it says so in one line, serves on loopback, and ends on Ctrl-C", async () => {
  const { address, pressCtrlC, ended } = await serve(["play"]);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await get(address, "/")).text).toContain("<canvas");
  pressCtrlC();
  expect(await ended).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^raylib's binary is not installed\. .* browser version\.\n$/),
  });
});

test("it answers only its own page, and serves only the app and the clips", async () => {
  const clip = walkerBvh();
  const { address } = await serve(["view", "clips"], {
    "clips/walk.bvh": clip,
    "clips/notes.txt": "private",
    "secret.txt": "private",
  });
  const { port } = new URL(address);
  expect(await get(address, "/resources/files/0", { headers: { host: `localhost:${port}` } })).toEqual({
    status: 200,
    text: clip,
  });
  for (const host of [`rebound.test:${port}`, `localhost.rebound.test:${port}`, "localhost:1", "127.0.0.1"])
    expect((await get(address, "/resources/files/0", { headers: { host } })).status).toBe(403);
  expect((await get(address, "/launch.json", { headers: { origin: "http://other.test" } })).status).toBe(403);
  const paths = [
    "/../secret.txt",
    "/secret.txt",
    "/resources/%2e%2e/secret.txt",
    "/resources/notes.txt",
    "/resources/files/1",
    "/%",
    "/__proto__",
  ];
  for (const path of paths) expect((await get(address, path)).status).toBe(404);
  for (const path of ["/done", "/actions/save"])
    expect((await get(address, path, { method: "POST" })).status).toBe(405);
  const foreign = { method: "POST", headers: { origin: "http://other.test" } };
  expect((await get(address, "/actions/save", foreign)).status).toBe(403);
});

test("a glTF cannot make it serve a file outside its folder", async () => {
  const gltf = JSON.parse(readFileSync(casePath("quaternion_sign_flip.gltf"), "utf8"));
  gltf.buffers[0].uri = "../secret.txt";
  const { address } = await serve(["view", "clips"], { "clips/a.gltf": gltf, "secret.txt": "private" });
  expect((await get(address, "/resources/files/0.siblings")).text).toBe('["../secret.txt"]');
  expect((await get(address, "/resources/files/0.sibling-0")).text).toMatch(/^it lies outside the file's own folder/);
});

test("a file's name stays text in the page", async () => {
  const name = "<img src=x onerror='a'>\".bvh";
  const { address } = await serve(["view", name], { [name]: walkerBvh() });
  expect((await get(address, "/")).text).not.toMatch(/<img|'a'|"\.bvh/);
});

test.for([
  [["view", "absent.bvh"], 1, /absent\.bvh: there is no such file/],
  [["view", "."], 1, /no clips in this folder/],
  [["play", "--model", "."], 1, /model\.json: there is no such file/],
  [["play", "--script", "script.json"], 1, /script\.json, segments\[0\]: unknown style "sulky"/],
  [["play", "--screenshot", "a.png"], 1, /no browser.*Install Chromium/],
  [["play", "--screenshot", "a.jpg"], 2, /ends in \.png/],
  [["play", "--port", "70000"], 2, /0 to 65535/],
  [["play", "--renderer", "vulkan"], 2, /raylib, web/],
])("%j is refused with its cause", async ([words, status, cause]) => {
  const cwd = folderWith(onTestFinished, {
    "script.json": { fps: 30, segments: [{ seconds: 1, velocity: [0, 0], style: "sulky" }] },
  });
  const env = { ...WITHOUT_RAYLIB, PATH: cwd, CHROME_PATH: "", WAYLAND_DISPLAY: "" };
  expect(await start(CLI, words, { cwd, env }).ended).toMatchObject({ status, stderr: expect.stringMatching(cause) });
});

test.runIf(process.platform === "linux")("it ends when the page that it opened is closed", async () => {
  const env = { WAYLAND_DISPLAY: "none", XDG_CURRENT_DESKTOP: "X-Generic", BROWSER: "true" };
  const { address, ended } = start(CLI, ["play", "--renderer", "web"], { env });
  const [page] = await once(request(`${await address()}events`).end(), "response");
  page.destroy();
  expect((await ended).status).toBe(0);
});

test("a port that is in use is named", async () => {
  const { port } = new URL((await serve(["play"])).address);
  const { status, stderr } = await start(CLI, ["play", "--renderer", "web", "--no-open", "--port", port]).ended;
  expect([status, stderr]).toEqual([
    1,
    `error: Cannot serve on port ${port}: it is in use. Choose another with --port.\n`,
  ]);
});

test.skipIf(!findChromium() || !hasShared)("the page opens an AMC file with its skeleton", async () => {
  const { address } = await serve(["view", sharedPath("data/biped/cmu/source/02_01.amc"), "--quality", "low"]);
  const { browser, page, errors } = await openPage(address, SMALL);
  onTestFinished(() => browser.close());
  await eventually(() => page.evaluate(() => ai4anim.engine.scene.entities.some(({ name }) => name === "lfemur"))).toBe(
    true,
  );
  expect(errors).toEqual([]);
});

test.skipIf(!findChromium())("Ctrl-C makes the page finish its recording", async () => {
  const { address, cwd, pressCtrlC, ended } = await serve(["play", "--record", "--quality", "low"]);
  const { browser, page, errors } = await openPage(address, { ...SMALL, out: cwd });
  onTestFinished(() => browser.close());
  await page.waitForFunction(() => ai4anim.engine.time.totalTime > 1);
  const download = page.waitForEvent("download");
  pressCtrlC();
  expect(readFileSync(await (await download).path()).length).toBeGreaterThan(2000);
  expect([(await ended).status, errors]).toEqual([0, []]);
});
