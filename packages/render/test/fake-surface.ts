import { Engine } from "@ai4anim/ecs";
import { SurfaceRenderer } from "@ai4anim/render";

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
    click: (widget, share) => send(...clickAt(renderer.locate(widget, share))),
  };
}

export const move = ([x, y]) => ({ type: "move", x, y });
export const down = (button = "MouseLeft") => ({ type: "down", button });
export const up = (button = "MouseLeft") => ({ type: "up", button });
export const clickAt = (point) => [move(point), down(), up()];
export const tap = (key) => [down(key), up(key)];
export const touch = (phase, [x, y], id = 1) => ({ type: "touch", id, phase, x, y });
