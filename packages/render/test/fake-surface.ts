import { Engine } from "@ai4anim/ecs";
import { SurfaceRenderer } from "@ai4anim/render";
import { vi } from "vitest";

/** A manual engine on a surface that draws nothing, counts resources and calls, and takes the events that it is sent. */
export function startFake(
  program = {},
  { size = { width: 1280, height: 720 }, surface: overrides = {}, ...options } = {},
) {
  const create = (extra = {}) => {
    device.resourceCount++;
    return { ...extra, dispose: () => device.resourceCount-- };
  };
  const device = {
    resourceCount: 0,
    calls: [],
    createImage: create,
    createTable: create,
    updateTable: () => {},
    createTarget: (target) => create({ ...target, colors: [{}, {}], depth: {} }),
    createGeometry: () => create(),
    createShader: ({ name }) => create({ name }),
    beginPass: () => {},
    draw: (call) => device.calls.push(call),
  };
  const events = [];
  const messages = [];
  const surface = {
    device,
    size,
    pixelRatio: 1,
    waitForFrame: async () => true,
    takeEvents: () => events.splice(0),
    present: () => {},
    close: () => {},
    ...overrides,
  };
  const renderer = new SurfaceRenderer(surface, {
    builtInPanels: false,
    onMessage: (text) => messages.push(text),
    ...options,
  });
  const engine = new Engine(program, { renderer, mode: "manual" });
  /** Sends the events all at once, as on a slow machine, and steps until each can have had its own frame. */
  const send = async (...sent) => {
    events.push(...sent);
    for (let frame = 0; frame < Math.max(1, sent.length); frame++) await engine.step(1 / 60);
  };
  return {
    engine,
    renderer,
    device,
    messages,
    events,
    send,
    frames: async (count) => {
      for (let frame = 0; frame < count; frame++) await send();
    },
    click: (widget, share) => {
      if (!renderer.locate(widget))
        throw new Error(`${widget} is not among ${[...renderer.gui.context.rects.keys()]}.`);
      return send(...clickAt(renderer.locate(widget, share)));
    },
  };
}

export const move = ([x, y]) => ({ type: "move", x, y });
export const down = (button = "MouseLeft") => ({ type: "down", button });
export const up = (button = "MouseLeft") => ({ type: "up", button });
export const clickAt = (point) => [move(point), down(), up()];
export const tap = (key) => [down(key), up(key)];
export const touch = (phase, [x, y], id = 1) => ({ type: "touch", id, phase, x, y });

/** An app of the launcher's, with its resources and actions, after its first frames. What it saves goes to `saved`. */
export async function startFakeApp(app, { settings, resources, actions }, options = {}) {
  const [program, saved] = [{}, new Map()];
  const saveFile = async (name, bytes) => saved.set(name, bytes) && name;
  const fake = startFake(program, { builtInPanels: true, ...options, surface: { saveFile, ...options.surface } });
  const read = async (name) => resources.get(name)();
  const send = actions && ((name, bytes) => actions.get(name)(bytes, new AbortController().signal));
  Object.assign(program, await app({ renderer: fake.renderer, settings, read, send }));
  await fake.frames(3);
  /** Steps until something that takes real time has happened. */
  const until = async (isSo) => {
    await vi.waitUntil(() => fake.send().then(isSo), { timeout: 60_000, interval: 40 });
    await fake.frames(2);
  };
  const texts = vi.spyOn(fake.renderer.canvas, "text");
  /** All that the next frame writes. */
  const shownText = async () => {
    texts.mockClear();
    await fake.send();
    return texts.mock.calls.map(([text]) => text).join(" ");
  };
  const drop = (...files) => fake.send({ type: "drop", files });
  return { ...fake, saved, until, shownText, drop };
}

/** As a browser gives it. */
export const droppedFile = (path, content) => ({
  name: path.split("/").at(-1),
  path,
  read: async () => (typeof content === "string" ? new TextEncoder().encode(content) : content),
  siblings: { list: async () => [] },
});
