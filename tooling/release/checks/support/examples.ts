import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openPage, openTab } from "@ai4anim/e2e/drivers/browser";
import { start } from "@ai4anim/e2e/drivers/command";
import { startDisplay } from "@ai4anim/e2e/drivers/display";
import { readPicture } from "@ai4anim/e2e/drivers/picture";
import { build, preview } from "vite";
import { expect, onTestFinished } from "vitest";
import { USER_ENV } from "./project.js";

const SMALL = { size: { width: 400, height: 240 } };
const PATIENCE = { timeout: 90_000, interval: 300 };

/** Waits until over 100 pixels of the page have a colour that only a working program draws. */
export async function expectToShow({ browser, page, errors }, isOwnColor) {
  onTestFinished(() => browser.close());
  const count = async () => readPicture(await page.screenshot({ timeout: PATIENCE.timeout })).count(isOwnColor);
  await expect.poll(async () => errors.length > 0 || (await count()) > 100, PATIENCE).toBe(true);
  expect(errors).toEqual([]);
  await browser.close();
}

/** Serves a folder as a plain web host does, and opens it in Chromium. */
export async function openSite(folder) {
  const server = await preview({
    configFile: false,
    root: dirname(folder),
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  const tab = await openTab(SMALL);
  const printed = [];
  tab.page.on("console", (message) => message.type() === "log" && printed.push(message.text()));
  await tab.page.goto(server.resolvedUrls.local[0]);
  return { ...tab, printed };
}

export async function runInNode(project, { prints }) {
  expect(prints).not.toEqual([]);
  const { stdout, stderr } = await project.run("node", ["example.js"]);
  expect({ lines: stdout.trimEnd().split("\n"), stderr }).toEqual({ lines: prints, stderr: "" });
}

export async function runInPage({ folder }, { prints }, isOwnColor) {
  const page = '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="example.js"></script>';
  writeFileSync(join(folder, "index.html"), page);
  mkdirSync(join(folder, "public"));
  renameSync(join(folder, "hero.glb"), join(folder, "public/hero.glb"));
  await build({ root: folder, configFile: false, logLevel: "error" });
  const tab = await openSite(join(folder, "dist"));
  await expect.poll(() => [...tab.errors, ...tab.printed], PATIENCE).toEqual(prints);
  await expectToShow(tab, isOwnColor);
}

/** With no display, a launched program serves its page until Ctrl-C. */
export async function runLaunched({ folder }, [script, ...words], isOwnColor) {
  const { address, pressCtrlC, ended } = start(script, words, { cwd: folder, env: USER_ENV });
  await expectToShow(await openPage(await address(), SMALL), isOwnColor);
  pressCtrlC();
  expect(await ended).toMatchObject({ status: 0, stderr: expect.stringMatching(/^[^\n]*browser version\.\n$/) });
}

export async function runInWindow({ folder }) {
  const display = await startDisplay();
  onTestFinished(() => display.stop());
  const env = { ...USER_ENV, DISPLAY: display.name, AI4ANIM_RAYLIB: process.env.AI4ANIM_RAYLIB };
  const { ended } = start("example.js", [], { cwd: folder, env });
  await Promise.race([display.findWindow(), ended.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
  await display.xdotool("sleep", 2);
  await display.closeWindow();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
}
