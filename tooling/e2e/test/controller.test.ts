import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findChromium, REPOSITORY, temporaryFolder } from "@ai4anim/testing";
import { build, preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openTab } from "./drivers/browser.js";
import { installPacked } from "./drivers/packed.js";

const root = temporaryFolder(afterAll);
const VITE = { root, configFile: false, logLevel: "error" };

const PROGRAM = `import { Controller } from "@ai4anim/controller";
import { Biped } from "@ai4anim/locomotion";

/** The joints' positions at each second of turns, sidesteps and stops on rough ground. */
globalThis.wander = async (seconds) => {
  const hero = await Controller.load("biped", { ground: (x, z) => 0.05 * Math.abs(((x + z) % 2) - 1) });
  return Array.from({ length: seconds }, (_, i) => {
    const velocity = i % 7 > 4 ? [0, 0] : [(i % 5) - 2, (i % 3) - 0.5];
    for (let frame = 0; frame < 60; frame++) hero.step(1 / 60, { velocity, facing: i % 4 ? undefined : [0, 1] });
    return [...hero.pose.positions];
  }).flat();
};

/** How far each of two characters, which are loaded apart and updated together, walks in two seconds. */
globalThis.walkTogether = async (description, bytes) => {
  const load = () => Biped.load({ description, network: Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)) });
  const pair = await Promise.all([load(), load()]);
  for (let step = 0; step < 4; step++) await Promise.all(pair.map((biped) => biped.update(0.5, { velocity: [0, 1] })));
  return pair.map(({ root }) => root.position[2]);
};`;

/** The shipped model with one more node, a Sin that leads nowhere. A reader of ONNX merges what is appended. */
function modelForOnnxRuntime() {
  const read = (name) => readFileSync(join(REPOSITORY, "packages/controller/models/biped", name));
  const field = (number, ...parts) => {
    const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([Buffer.of((number << 3) | 2, content.length), content]);
  };
  const extra = field(7, field(1, field(1, "input"), field(2, "unused"), field(4, "Sin")));
  const description = JSON.stringify({ ...JSON.parse(read("model.json")), network: undefined });
  return [description, Buffer.concat([read("network.onnx"), extra]).toString("base64")];
}

describe.skipIf(!findChromium())("the controller, bundled by Vite", () => {
  let [browser, page, server] = [];
  const fetched = [];
  const runtimeFiles = () => fetched.filter((url) => /\/ort[.-]/.test(url));

  beforeAll(async () => {
    installPacked(root, "@ai4anim/locomotion");
    writeFileSync(join(root, "program.mjs"), PROGRAM);
    writeFileSync(join(root, "index.html"), '<script type="module" src="program.mjs"></script>');
    await build(VITE);
    server = await preview({ ...VITE, preview: { host: "127.0.0.1", port: 0 } });
    ({ browser, page } = await openTab({ size: { width: 100, height: 100 } }));
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto(server.resolvedUrls.local[0]);
  });
  afterAll(() => browser.close().then(() => server.close()));

  test("gives the poses in Chromium that it gives in Node, without ONNX Runtime", async () => {
    const code = 'await import("./program.mjs"); console.log(JSON.stringify(await wander(60)))';
    const inNode = `${execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: root })}`.trim();
    expect(await page.evaluate("wander(60).then(JSON.stringify)")).toBe(inNode);
    expect(runtimeFiles()).toEqual([]);
  });

  test("runs a graph of one's own on ONNX Runtime, for two characters at once", async () => {
    const distances = await page.evaluate((files) => walkTogether(...files), modelForOnnxRuntime());
    expect(distances).toEqual([expect.closeTo(1.8, 0), expect.closeTo(1.8, 0)]);
    expect(runtimeFiles()).toContainEqual(expect.stringMatching(/\.wasm$/));
    expect(runtimeFiles()).not.toContainEqual(expect.stringContaining("jsep"));
  });
});
