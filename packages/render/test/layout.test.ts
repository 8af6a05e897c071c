import { indices } from "@ai4anim/math";
import { describe, expect, test } from "vitest";
import { down, move, startFake, touch, up } from "./fake-surface.js";

const PHONE = { size: { width: 390, height: 720 }, surface: { isTouchScreen: true } };

async function start(program, options) {
  const fake = startFake(program, options);
  await fake.frames(3);
  const rectOf = (widget) => fake.renderer.gui.context.rects.get(widget);
  const swipe = (from, [across, by]) =>
    fake.send(touch("start", from), ...["move", "end"].map((phase) => touch(phase, [from[0] + across, from[1] + by])));
  return { ...fake, rectOf, swipe, tapOn: (widget, share) => swipe(fake.renderer.locate(widget, share), [0, 0]) };
}

const buttons = (gui, title, options, count) =>
  gui.panel(title, options, () => {
    for (const i of indices(count)) gui.button(`${i}`);
  });

describe("columns", () => {
  const crowded = {
    gui(gui) {
      buttons(gui, "Top", {}, 12);
      buttons(gui, "Low", { y: 0.95 }, 12);
      buttons(gui, "Right", { x: 1 }, 3);
      buttons(gui, "Wide", { x: 0.5, y: 1, width: 0.9 }, 1);
    },
  };
  const size = { width: 1000, height: 600 };

  test("keep their panels apart, and scroll by the wheel to what does not fit", async () => {
    const { renderer, rectOf, send } = await start(crowded, { size });
    expect(rectOf("Low").y).toBeGreaterThan(rectOf("Top/11").y + rectOf("Top/11").height);
    expect(rectOf("Wide").x).toBeGreaterThan(rectOf("Top").x + rectOf("Top").width);
    expect(rectOf("Wide").x + rectOf("Wide").width).toBeLessThan(rectOf("Right").x);
    expect(renderer.locate("Low/11")).toBeUndefined();
    const { distance } = renderer.camera;
    await send(move(renderer.locate("Top/3")), { type: "wheel", notches: -30 });
    expect([renderer.locate("Low/11")[1] < 600, renderer.locate("Top/0")]).toEqual([true, undefined]);
    expect(renderer.camera.distance).toBe(distance);
  });

  test("scroll by their bar", async () => {
    const { renderer, send } = await start(crowded, { size });
    const [x, y] = renderer.locate("column 0/bar");
    await send(move([x, y]), down(), move([x, 599]), up());
    expect(renderer.locate("Low/11")).toBeDefined();
  });

  test("leave room for a wide subject", async () => {
    const { renderer, rectOf, frames } = await start(crowded, { size });
    Object.assign(renderer.camera, { yaw: 0, subjectWidth: 7 });
    await frames(60);
    expect(renderer.camera.worldToScreen([-3.5, 1, 0])[0]).toBeGreaterThan(rectOf("Top").x + rectOf("Top").width);
  });

  test("messages start below a panel at the top", async () => {
    const { renderer, rectOf } = await start({ gui: (gui) => buttons(gui, "Error", { x: 0.5 }, 2) });
    expect(renderer.gui.panels.layout.noticeArea.y).toBeGreaterThan(rectOf("Error/1").y + rectOf("Error/1").height);
  });
});

describe("on a phone", () => {
  async function startForm() {
    const form = { item: 0, number: 0, clicks: 0 };
    const items = indices(50).map((i) => `item ${i}`);
    const gui = (gui) => {
      gui.panel("Form", {}, () => {
        form.number = gui.slider("Number", form.number);
        form.item = gui.list("Items", form.item, items);
        for (const i of indices(6)) form.clicks += Number(gui.button(`${i}`));
      });
      for (const i of indices(8)) buttons(gui, `Panel ${i}`, { x: 1 }, 1);
      gui.touchControls([
        { button: "PadSouth", label: "Jump" },
        { button: "PadRightTrigger", label: "Run" },
      ]);
    };
    return { form, ...(await start({ gui }, PHONE)) };
  }

  test("widgets are finger-sized, and an open tab leaves the whole subject in view", async () => {
    const { renderer, rectOf, tapOn, frames } = await startForm();
    await tapOn("Form");
    await frames(60);
    for (const widget of ["Form", "Form/Number", "Form/Items/item 1", "touch/Run"])
      expect(rectOf(widget).height * renderer.pixelsPerUnit).toBeGreaterThanOrEqual(44);
    const { area } = renderer.gui.panels.layout.columns.at(-1);
    expect(renderer.camera.worldToScreen([0, 1.8, 0])[1]).toBeGreaterThan(area.y + area.height);
    expect(renderer.camera.worldToScreen([0, 0, 0])[1] * renderer.pixelsPerUnit).toBeLessThan(720);
  });

  test("a swipe scrolls the tabs, a list or the sheet, and neither clicks nor slides", async () => {
    const { form, renderer, swipe, tapOn, frames } = await startForm();
    await tapOn("Form");
    await frames(1);
    await swipe(renderer.locate("Form/Items/item 2"), [0, -90]);
    expect(renderer.locate("Form/Items/item 0")).toBeUndefined();
    await tapOn("Form/Items/item 4");
    await swipe(renderer.locate("Form/Number"), [0, -200]);
    expect(renderer.locate("Form/3")).toBeDefined();
    expect(renderer.locate("Panel 7")).toBeUndefined();
    await swipe(renderer.locate("Panel 1"), [-900, 0]);
    expect(renderer.locate("Panel 7")).toBeDefined();
    expect(form).toEqual({ item: 4, number: 0, clicks: 0 });
  });

  test("a slider follows a finger that goes along it", async () => {
    const { form, renderer, swipe, tapOn, frames } = await startForm();
    await tapOn("Form");
    await frames(1);
    await swipe(renderer.locate("Form/Number", 0.2), [500, 5]);
    expect(form.number).toBe(1);
  });

  test("the stick, a button and the camera each take a finger at once", async () => {
    const { renderer, send } = await startForm();
    const { input, camera } = renderer;
    const [[x, y], { yaw }] = [renderer.locate("touch/stick"), camera];
    await send(
      touch("start", [x, y], 1),
      touch("move", [x, y - 200], 1),
      touch("start", renderer.locate("touch/Run"), 2),
    );
    await send(touch("start", [200, 300], 3), touch("move", [100, 300], 3));
    expect([input.stick("left"), input.trigger("right"), camera.yaw > yaw]).toEqual([[0, 1], 1, true]);
    await send(touch("move", renderer.locate("touch/Jump"), 2));
    expect([input.wasPressed("PadSouth"), input.trigger("right")]).toEqual([true, 1]);
    await send(touch("end", [0, 0], 1), touch("end", [0, 0], 2));
    expect([input.stick("left").map(Math.abs), input.trigger("right"), input.isDown("PadSouth")]).toEqual([
      [0, 0],
      0,
      false,
    ]);
  });

  test("a pinch zooms by as much as the fingers part, and does not orbit", async () => {
    const { renderer, send } = await startForm();
    const { yaw, distance } = renderer.camera;
    await send(touch("start", [150, 300], 1), touch("start", [250, 300], 2));
    await send(touch("move", [100, 300], 1), touch("move", [300, 300], 2));
    expect([renderer.camera.yaw, renderer.camera.distance]).toEqual([yaw, expect.closeTo(distance / 2)]);
  });
});
