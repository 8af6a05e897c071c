import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { OnnxNetwork } from "@ai4anim/ai";
import { findChromium } from "@ai4anim/testing";
import { build, preview, transformWithOxc } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { expectFrames, startBrowser } from "./browser.js";
import { BLOCKS } from "./pages.js";
import { brokenPromises } from "./printed.js";
import { createSamples, projectWith } from "./samples.js";

const isForPage = ({ code }) => /\bdocument\./.test(code);
const needsBrowser = (block) => isForPage(block) || /\blaunch\(/.test(block.code);
const hasChromium = Boolean(findChromium());

let [samples, browser] = [];
beforeAll(async () => {
  samples = await createSamples();
  if (hasChromium) browser = await startBrowser();
});
afterAll(() => browser?.close());

/** With all the blocks of the same page, since one may load another. */
async function projectFor({ page, stem }) {
  const files = { "index.html": `<link rel="icon" href="data:,"><script type="module" src="./${stem}.js"></script>` };
  for (const block of BLOCKS.filter((other) => other.page === page)) {
    const { code } = await transformWithOxc(block.code, `${block.stem}.${block.extension}`);
    files[`${block.stem}.js`] = code;
  }
  return projectWith(onTestFinished, { ...samples, ...files, "public/hero.glb": samples["hero.glb"] });
}

async function runInPage(root) {
  const options = { root, configFile: false, logLevel: "error" };
  await build({ ...options, build: { minify: false, reportCompressedSize: false } });
  const server = await preview({ ...options, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  await expectFrames(browser, server.resolvedUrls.local[0]);
}

/** A program that serves a page is stopped by Ctrl-C, once that page draws. */
async function runInNode(cwd, { stem }) {
  const env = { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "", FORCE_COLOR: "0" };
  const child = spawn(process.execPath, [`${stem}.js`], { cwd, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  const ended = once(child, "close");
  const serving = new Promise((resolve) => {
    for (const name of Object.keys(output))
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
        const address = /^Serving (http\S+)/m.exec(output.stdout)?.[1];
        if (address) resolve(address);
      });
  });
  const address = await Promise.race([serving, ended.then(() => undefined)]);
  if (address) {
    await expectFrames(browser, address);
    child.kill("SIGINT");
  }
  expect((await ended)[0], output.stderr).toBe(0);
  return output.stdout;
}

/** What a page claims beyond what its blocks print. */
const OUTCOMES = {
  async "docs/tutorial.md"({ code }, stdout, folder) {
    expect(code.split("\n").length).toBeLessThan(60);
    expect(Number(/pose: ([\d.e-]+)/.exec(stdout)[1])).toBeLessThan(0.2);
    const network = await OnnxNetwork.load(readFileSync(join(folder, "run/tracking.onnx")));
    expect(network.outputs).toMatchObject([{ shape: [-1, 66] }]);
  },
};

for (const block of BLOCKS) {
  test.skipIf(needsBrowser(block) && !hasChromium)(`${block.title} runs`, async () => {
    const folder = await projectFor(block);
    if (isForPage(block)) return runInPage(folder);
    const stdout = await runInNode(folder, block);
    expect(brokenPromises(block.code, stdout), stdout).toEqual([]);
    await OUTCOMES[block.page]?.(block, stdout, folder);
  });
}

test("the pages with outcomes have blocks", () => {
  expect(BLOCKS.map(({ page }) => page)).toEqual(expect.arrayContaining(Object.keys(OUTCOMES)));
});

test("a promised line is held to its words and digits", () => {
  const code = ["x 0.30", "x 0.33", "y 0.30", "x", "16", "1"].map((text) => `// → ${text}`).join("\n");
  expect(brokenPromises(code, "x 0.2899\n16\n")).toEqual(["x 0.33", "y 0.30", "x", "1"]);
});
