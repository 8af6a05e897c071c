import { COLORS } from "@ai4anim/ecs";
import { angleBetween, indices } from "@ai4anim/math";
import { expect, test } from "vitest";
import { rasterize } from "../src/text/rasterize.js";
import { clickAt, down, move, startFake, tap, up } from "./fake-surface.js";

async function startForm(options) {
  const form = { clicks: 0, isOn: false, number: 2, changes: 0, fruit: "apple", text: "", item: 0, keys: 0 };
  const items = indices(100).map((i) => `item ${i}`);
  const fake = startFake(
    {
      update: ({ renderer }) => renderer.input.wasPressed("KeyW") && form.keys++,
      gui: (gui) =>
        gui.panel("Form", {}, () => {
          form.fruit = gui.dropdown("Fruit", form.fruit, ["apple", "pear", "plum"]);
          form.clicks += Number(gui.button("Go"));
          form.isOn = gui.toggle("On", form.isOn);
          form.number = gui.slider("Number", form.number, { min: 0, max: 10, step: 1 });
          form.changes += Number(gui.changed);
          form.text = gui.textField("Name", form.text);
          form.item = gui.list("Items", form.item, items, 5);
        }),
    },
    options,
  );
  await fake.send();
  await fake.send();
  return { form, ...fake };
}

test("no click is lost or misplaced when several come within one frame", async () => {
  const { form, renderer, send } = await startForm();
  await send(...["Form/Go", "Form/On", "Form/Go"].flatMap((widget) => clickAt(renderer.locate(widget))));
  expect(form).toMatchObject({ clicks: 2, isOn: true });
});

test("a press that ends elsewhere is no click, and does not turn the camera", async () => {
  const { form, renderer, send } = await startForm();
  const { yaw } = renderer.camera;
  await send(move(renderer.locate("Form/Go")), down(), move(renderer.locate("Form/On")), move([900, 500]), up());
  expect([form.clicks, form.isOn, renderer.camera.yaw]).toEqual([0, false, yaw]);
  await send(down(), move(renderer.locate("Form/Go")), up());
  expect(form.clicks).toBe(0);
  expect(renderer.camera.yaw).toBeGreaterThan(yaw);
});

test("a slider gives whole numbers, stays in range when dragged away, and flags changes", async () => {
  const { form, renderer, send, click } = await startForm();
  await click("Form/Number", 0.68);
  expect(form).toMatchObject({ number: 7, changes: 1 });
  await send(move(renderer.locate("Form/Number", 0.7)), down(), move([1200, 10]), up());
  expect(form).toMatchObject({ number: 10, changes: 2 });
});

test("an open drop-down shields the widgets below it, and closes on a click elsewhere", async () => {
  const { form, renderer, send, click } = await startForm();
  await click("Form/Fruit");
  await click("Form/Fruit/menu/pear");
  expect(form).toMatchObject({ fruit: "pear", clicks: 0, isOn: false });
  await click("Form/Fruit");
  await send(...clickAt([900, 500]));
  expect([form.fruit, renderer.locate("Form/Fruit/menu/plum")]).toEqual(["pear", undefined]);
});

test("a text field takes the keyboard until Enter", async () => {
  const { form, send, click } = await startForm();
  await click("Form/Name");
  await send(down("KeyW"), { type: "text", text: "wé😀\bx" }, up("KeyW"));
  expect(form).toMatchObject({ text: "wéx", keys: 0 });
  await send(down("Enter"), up("Enter"));
  await send(down("KeyW"), { type: "text", text: "w" });
  expect(form).toMatchObject({ text: "wéx", keys: 1 });
});

test("a list scrolls by the wheel, without zooming, and to a newly chosen item", async () => {
  const { form, renderer, send, click } = await startForm();
  const { distance } = renderer.camera;
  await send(move(renderer.locate("Form/Items/item 1")), { type: "wheel", notches: -10 });
  await click("Form/Items/item 22");
  expect([form.item, renderer.camera.distance]).toEqual([22, distance]);
  form.item = 99;
  await send();
  expect(renderer.locate("Form/Items/item 99")).toBeDefined();
});

test("a click on its title folds a panel", async () => {
  const { renderer, click } = await startForm();
  await click("Form");
  expect(renderer.locate("Form/Go")).toBeUndefined();
});

test("in a small window a panel is a tab, which opens and closes", async () => {
  const { form, renderer, click } = await startForm({ size: { width: 640, height: 360 } });
  expect(renderer.locate("Form/Go")).toBeUndefined();
  await click("Form");
  await click("Form/Go");
  await click("Form");
  expect([form.clicks, renderer.locate("Form/Go")]).toEqual([1, undefined]);
});

test("a text field has a caret, and Ctrl+A selects all of it", async () => {
  const { form, send, click } = await startForm();
  const type = (text) => ({ type: "text", text });
  await click("Form/Name");
  await send(type("wlk"), ...tap("Home"), ...tap("ArrowRight"), type("a"), ...tap("Delete"));
  expect(form.text).toBe("wak");
  await send(down("ControlLeft"), ...tap("KeyA"), up("ControlLeft"), type("run"));
  expect(form.text).toBe("run");
});

test("a button whose label changes while it is held is still clicked", async () => {
  let [frame, clicks] = [0, 0];
  const { send, click } = startFake({ gui: (gui) => gui.button(`${++frame}`) && clicks++ });
  await send();
  await send();
  await click("/2");
  expect(clicks).toBe(1);
});

test("a handle moves its entity under the pointer, and turns it with the right button", async () => {
  const { engine, renderer, send } = startFake({ gui: (gui, { scene }) => void gui.handle(scene.find("grip")) });
  const entity = engine.scene.createEntity("grip", { position: [0.3, 1, 0] });
  await send();
  await send(move(renderer.locate("handle/grip")), down(), move([400, 200]), up());
  expect(renderer.camera.worldToScreen(entity.position)).toEqual([expect.closeTo(400, 1), expect.closeTo(200, 1)]);
  const { position } = entity;
  await send(down("MouseRight"), move([500, 200]), up("MouseRight"));
  expect([entity.position, angleBetween(entity.rotation, [0, 0, 0, 1])]).toEqual([
    position,
    expect.closeTo(Math.PI / 3),
  ]);
});

test("plots take any numbers, and a long series costs no more than the panel is wide", async () => {
  const quads = async (values) => {
    const { device, send } = startFake({
      gui(gui) {
        gui.curvePlot([{ name: "loss", values }], { logarithmic: true });
        gui.barPlot([{ name: "bars", values, color: COLORS.green }]);
        gui.fillBar("fill", values[0]);
        gui.markerBar("marks", [values[0]]);
      },
    });
    await send();
    return device.calls.at(-1).geometry / 6;
  };
  const bare = await quads([]);
  expect(await quads([Number.NaN, 0, -1, Number.POSITIVE_INFINITY])).toBeLessThan(bare + 10);
  const long = await quads(new Float32Array(1e6).map((_, i) => 1 / (1 + i / 1e5)));
  expect(long).toBeGreaterThan(bare + 150);
  expect(long).toBeLessThan(bare + 260);
});

test("glyphs are filled by their exact cover, with holes left open", () => {
  const square = (from, to) => [
    [from, from],
    [to, from],
    [to, to],
    [from, to],
  ];
  const { values, ...box } = rasterize([square(0.5, 3), square(1, 2).reverse()]);
  expect(box).toEqual({ left: 0, top: 0, width: 3, height: 3 });
  expect([...values]).toEqual([0.25, 0.5, 0.5, 0.5, 0, 1, 0.5, 1, 1]);
});
