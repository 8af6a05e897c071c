import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Engine } from "@ai4anim/ecs";
import { createRaylibRenderer } from "@ai4anim/render-raylib";
import { startDisplay } from "./display.js";

const KEYSYMS = {
  Shift: "Shift_L",
  Control: "Control_L",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  Enter: "Return",
  Backspace: "BackSpace",
  Space: "space",
};
const BUTTONS = { left: 1, middle: 2, right: 3 };

/** Runs the app in this process, so that its state can be read, and sends it real X events. */
export async function openInWindow(app, { size, pixelRatio, quality, out }) {
  const display = await startDisplay({ pixelRatio });
  process.env.DISPLAY = display.name;
  // The window grows by itself on a dense screen, but does not shrink on a coarse one.
  const [width, height] = [size.width, size.height].map((side) => side * Math.min(1, pixelRatio));
  const renderer = createRaylibRenderer({ size: { width, height }, quality, folder: out });
  const read = async (name) => app.resources.get(name)();
  const closing = new AbortController();
  const send = async (name, bytes) => app.actions.get(name)(bytes, closing.signal);
  const context = { renderer, settings: app.settings, read, send };
  const engine = new Engine(await (await import(app.module.href)).default(context), { renderer });
  const errors = [];
  const running = engine.run().catch((error) => errors.push(error.stack));
  const { xdotool } = display;
  const window = await display.findWindow();
  await xdotool("windowmove", window, 0, 0, "windowfocus", window);
  return {
    errors,
    xdotool,
    evaluate: async (task, value) => task({ engine, renderer }, value),
    moveMouse: ([x, y]) => xdotool("mousemove", Math.round(x), Math.round(y)),
    setButton: (button, isDown) => xdotool(isDown ? "mousedown" : "mouseup", BUTTONS[button]),
    wheel: (notches) => xdotool("click", notches > 0 ? 4 : 5),
    setKey: (key, isDown) => xdotool(isDown ? "keydown" : "keyup", KEYSYMS[key] ?? key),
    type: (text) => xdotool("type", text),
    resize: ({ width, height }) => xdotool("windowsize", window, width * pixelRatio, height * pixelRatio),
    drop: display.drop,
    closeWindow: display.closeWindow,
    usage: async () => {
      setFlagsFromString("--expose-gc");
      runInNewContext("gc")();
      return { gpuObjects: renderer.surface.device.resourceCount, megabytes: process.memoryUsage().rss / 1e6 };
    },
    close: async () => {
      engine.stop();
      closing.abort();
      await running;
      await display.stop();
    },
  };
}
