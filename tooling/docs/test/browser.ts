import { findChromium } from "@ai4anim/testing";
import { chromium } from "playwright-core";
import { expect } from "vitest";

export function startBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--enable-unsafe-swiftshader",
      "--js-flags=--liftoff-only",
      "--disable-background-networking",
      "--disable-component-update",
    ],
    env: { ...process.env, DISPLAY: undefined },
  });
}

/** Runs in the page. Notes each animation frame in which a mesh is drawn. */
function watchFrames() {
  const { prototype } = WebGL2RenderingContext;
  globalThis.framesDrawn = new Set();
  for (const name of ["drawElements", "drawElementsInstanced", "drawArraysInstanced"]) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      framesDrawn.add(document.timeline.currentTime);
      return draw.apply(this, values);
    };
  }
}

/** The page must draw two frames without an error. */
export async function expectFrames(browser, address) {
  const page = await browser.newPage({ viewport: { width: 160, height: 90 } });
  try {
    const failed = new Promise((resolve) => page.on("pageerror", (error) => resolve(error.message)));
    await page.addInitScript(watchFrames);
    await page.goto(address, { waitUntil: "commit" });
    // A launched page shows what went wrong in its status line.
    const ended = page.waitForFunction(
      () => (framesDrawn.size >= 2 ? "drawn" : document.querySelector("output")?.textContent.replace("Loading…", "")),
      null,
      { timeout: 120_000, polling: 50 },
    );
    expect(await Promise.race([failed, ended.then((state) => state.jsonValue())])).toBe("drawn");
  } finally {
    await page.close();
  }
}
