import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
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
export async function openTab({ size, pixelRatio = 1, out }) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: FLAGS,
    env: { ...process.env, DISPLAY: undefined },
  });
  const page = await browser.newPage({ viewport: size, deviceScaleFactor: pixelRatio });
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
    drop: (paths) =>
      page.evaluate(
        (files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, text] of files)
            dataTransfer.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
          document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
        },
        paths.map((path) => [basename(path), readFileSync(path, "base64")]),
      ),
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
