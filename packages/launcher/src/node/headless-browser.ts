import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import type { Launch } from "./definition.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const FLAGS = [
  "--headless",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  // For machines with no GPU. The browser shows only our own page.
  "--enable-unsafe-swiftshader",
];

/** `CHROME_PATH`, or else a Chromium or Chrome that is installed. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [process.env.CHROME_PATH ?? "", ...onPath, ...USUAL_PLACES].find(existsSync);
}

/** Keeps the page open until `until` settles. `onExit` is called if the browser ends before that. */
export async function showHeadless(
  browser: string,
  address: string,
  size: Launch["size"],
  until: Promise<unknown>,
  onExit: () => void,
): Promise<void> {
  const profile = await mkdtemp(join(tmpdir(), "ai4anim-browser-"));
  const flags = [...FLAGS, `--user-data-dir=${profile}`, `--window-size=${size.width},${size.height}`];
  // Chromium does not start as root with its sandbox.
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  // It needs no display, and loses WebGL over one that does not answer.
  const env = { ...process.env, DISPLAY: undefined };
  const child = spawn(browser, [...flags, `${address}?size=${size.width}x${size.height}`], { stdio: "ignore", env });
  const exited = once(child, "exit").then(onExit, onExit);
  await until.catch(() => {});
  child.kill();
  await exited;
  await rm(profile, { recursive: true, force: true, maxRetries: 10 });
}
