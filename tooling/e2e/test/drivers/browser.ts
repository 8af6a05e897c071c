import { join } from "node:path";
import { launch } from "@ai4anim/launcher/node";
import { findChromium } from "@ai4anim/testing";
import { chromium } from "playwright-core";

const FLAGS = [
  "--enable-unsafe-swiftshader",
  "--js-flags=--expose-gc",
  "--enable-precise-memory-info",
  "--disable-background-networking",
  "--disable-component-update",
];

/** Runs in the page. Counts WebGL's own objects, so that a leak shows even where the device's count misses it. */
function countGpuObjects() {
  const { prototype } = WebGL2RenderingContext;
  globalThis.gpuObjects = 0;
  for (const kind of ["Buffer", "Texture", "Framebuffer", "VertexArray", "Program"]) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const original = prototype[verb + kind];
      prototype[verb + kind] = function (...values) {
        globalThis.gpuObjects += change;
        return original.apply(this, values);
      };
    }
  }
}

/** An empty page that gathers its errors. Downloads go to `out`. */
export async function openTab({ size, pixelRatio = 1, out, isPhone = false }) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: FLAGS,
    env: { ...process.env, DISPLAY: undefined },
  });
  const page = await browser.newPage({
    viewport: size,
    deviceScaleFactor: pixelRatio,
    hasTouch: isPhone,
    isMobile: isPhone,
  });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // WebGL reports its errors as warnings.
  page.on(
    "console",
    (message) => (message.type() === "error" || /INVALID_/.test(message.text())) && errors.push(message.text()),
  );
  page.on("download", (download) => download.saveAs(join(out, download.suggestedFilename())));
  await page.addInitScript(countGpuObjects);
  return { browser, page, errors };
}

/** Shows an address in Chromium, once its app runs. */
export async function openPage(address, options) {
  const { browser, page, errors } = await openTab(options);
  await page.goto(address);
  await page.waitForFunction(
    () => globalThis.ai4anim || !/^(Loading…)?$/.test(document.querySelector("output").textContent),
  );
  if (!(await page.evaluate(() => Boolean(globalThis.ai4anim)))) throw new Error(await page.textContent("output"));
  return { browser, page, errors };
}

export async function openInBrowser(app, options) {
  const { quality, pixelRatio = 1 } = options;
  const stopping = new AbortController();
  let serving = Promise.resolve();
  const line = await new Promise((print, reject) => {
    serving = launch(app, { renderer: "web", open: false, quality, print, signal: stopping.signal }).catch(reject);
  });
  const { browser, page, errors } = await openPage(/http\S+/.exec(line)[0], options);
  return {
    page,
    errors,
    evaluate: (task, value) => page.evaluate(`(${task})(ai4anim, ${JSON.stringify(value)})`),
    moveMouse: ([x, y]) => page.mouse.move(x / pixelRatio, y / pixelRatio),
    setButton: (button, isDown) => page.mouse[isDown ? "down" : "up"]({ button }),
    wheel: (notches) => page.mouse.wheel(0, -100 * notches),
    setKey: (key, isDown) => page.keyboard[isDown ? "down" : "up"](key),
    type: (text) => page.keyboard.type(text),
    resize: (size) => page.setViewportSize(size),
    drop: (paths) => dropOn(page, paths),
    usage: () =>
      page.evaluate(async () => {
        await gc({ type: "major", execution: "async" });
        return { gpuObjects, megabytes: performance.memory.usedJSHeapSize / 1e6 };
      }),
    close: async () => {
      await browser.close();
      stopping.abort();
      await serving;
    },
  };
}

/** As a file manager does. */
export async function dropOn(page, files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 150,
      y: 130,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await session.detach();
}

/** Runs beside the app. Without a GPU the scene is nearly all of a frame's cost, so it is drawn only when someone will see it. */
export function drawOnlyWhenSeen({ renderer }) {
  const pipeline = Object.getPrototypeOf(renderer.pipeline);
  pipeline.drawAlways ??= pipeline.draw;
  pipeline.draw = function (frame) {
    if (renderer.isRecording || renderer.capture.waiting.length > 0) this.drawAlways(frame);
  };
}
