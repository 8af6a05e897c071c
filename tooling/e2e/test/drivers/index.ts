import { canOpenWindows, findChromium, temporaryFolder } from "@ai4anim/testing";
import { describe, expect, vi } from "vitest";
import { drawOnlyWhenSeen, openInBrowser } from "./browser.js";
import { readPicture } from "./picture.js";
import { openInWindow } from "./window.js";

const PATIENCE = { timeout: 40_000, interval: 30 };

const BACK_ENDS = [
  { name: "Chromium", isHere: Boolean(findChromium()), open: openInBrowser },
  { name: "a raylib window", isHere: canOpenWindows(), open: openInWindow },
];

/** Declares the same tests for each back end. They get a function that opens an app, and the back end's name. */
export function onBothBackEnds(title, declare) {
  for (const { name, isHere, open } of BACK_ENDS)
    describe.skipIf(!isHere)(`${title} in ${name}`, () => declare((app, options) => drive(open, app, options), name));
}

/** Waits for something that takes an unknown number of frames. */
export const eventually = (read) => expect.poll(read, PATIENCE);

export type Driver = Awaited<ReturnType<typeof drive>>;

async function drive(open, app, options) {
  let removeFolder = () => {};
  const out = temporaryFolder((remove) => {
    removeFolder = remove;
  });
  // Half a pixel for each CSS pixel gives a desktop's layout for a quarter of its cost.
  const screen = { size: { width: 1280, height: 720 }, pixelRatio: 0.5 };
  const driver = await open(app, { ...screen, quality: "low", out, ...options });
  const { evaluate, moveMouse, setButton, setKey } = driver;
  await evaluate(({ renderer }) => {
    const render = renderer.render.bind(renderer);
    renderer.frameCount = 0;
    renderer.render = (...values) => render(...values).then(() => renderer.frameCount++);
  });
  await evaluate(drawOnlyWhenSeen);
  const frames = async (count = 2) => {
    const read = () => evaluate(({ renderer }) => renderer.frameCount);
    const goal = (await read()) + count;
    await vi.waitUntil(async () => driver.errors.length > 0 || (await read()) >= goal, PATIENCE);
    expect(driver.errors).toEqual([]);
  };
  const locate = (widget, share) =>
    evaluate(({ renderer }, values) => renderer.locate(...values), [widget, share ?? 0.5]);
  const drag = async (from, to, button = "left") => {
    await moveMouse(from);
    await setButton(button, true);
    await frames();
    await moveMouse(to);
    await setButton(button, false);
    await frames(3);
  };
  await frames(3);
  return {
    ...driver,
    out,
    frames,
    locate,
    drag,
    click: async (widget, share) => {
      await eventually(() => locate(widget)).toBeDefined();
      const point = await locate(widget, share);
      await drag(point, point);
    },
    press: async (key) => {
      await setKey(key, true);
      await setKey(key, false);
      await frames();
    },
    picture: async () => {
      const png = await evaluate(async ({ renderer }) =>
        Array.from(await renderer.screenshot(), (byte) => String.fromCharCode(byte)).join(""),
      );
      return readPicture(Buffer.from(png, "latin1"));
    },
    close: async () => {
      await driver.close();
      removeFolder();
      expect(driver.errors).toEqual([]);
    },
  };
}
