import { COLORS, cubeMesh, Engine, MeshRenderer, rigidBody } from "@ai4anim/ecs";
import { between, createPose, DEGREE, indices, quatFromYaw, unit, vec3 } from "@ai4anim/math";
import { describe, expect, test, vi } from "vitest";
import { down, move, startFake, startFakeApp, up } from "./fake-surface.js";

const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));

describe("the camera", () => {
  async function follow(fps, seconds, change = {}) {
    const { engine, renderer } = startFake();
    const target = engine.scene.createEntity("target");
    Object.assign(renderer.camera, { target, ...change });
    await engine.step(0);
    target.setTransform([4, 0, 0], quatFromYaw(Math.PI / 2));
    for (const _ of indices(fps * seconds)) await engine.step(1 / fps);
    return renderer.camera;
  }

  test("eases the same at any frame rate, and never overshoots", async () => {
    const [slow, fast] = [await follow(4, 0.25), await follow(240, 0.25)];
    expect(slow.aim).toEqual(near([...fast.aim], 5));
    expect(slow.aim[0]).toBeCloseTo(4 * (1 - Math.exp(-2.5)));
  });

  test("gets behind its target in third person, and circles it in orbit", async () => {
    const behind = await follow(20, 3, { mode: "third-person", yaw: 0, pitch: 0, distance: 3 });
    expect(behind.eye).toEqual(near([1, 0.9, 0]));
    expect((await follow(20, 1.5, { mode: "orbit", yaw: 0 })).yaw).toBeCloseTo(90 * DEGREE);
  });

  test("flies where it looks while the right button is held, and keeps those keys from the program", async () => {
    const { renderer, send } = startFake();
    const { camera, input } = renderer;
    camera.mode = "free";
    await send();
    const [start, forward] = [[...camera.eye], unit(between(camera.eye, camera.aim))];
    await send(down("MouseRight"), down("KeyW"));
    expect(unit(between(start, camera.eye))).toEqual(near(forward));
    renderer.readInput();
    expect(input.isDown("KeyW")).toBe(false);
  });

  test("outlives a target that is NaN", async () => {
    const camera = await follow(10, 0.1);
    const { engine, renderer } = startFake();
    renderer.camera.target = engine.scene.createEntity("lost", { position: [Number.NaN, 0, 0] });
    await engine.step(0.1);
    expect(vec3.distance(renderer.camera.eye, renderer.camera.aim)).toBeCloseTo(camera.distance);
  });
});

describe("input", () => {
  test("casts the pointer onto the point that it is over", async () => {
    const { renderer, send } = startFake();
    await send();
    await send(move(renderer.camera.worldToScreen([1, 0, -2])));
    expect(renderer.input.pointerOnGround()).toEqual(near([1, 0, -2]));
    await send(move([640, 0]));
    expect(renderer.input.pointerOnGround()).toBeUndefined();
  });

  test("reads a pad with a dead zone, and lets keys stand in", async () => {
    const { renderer, send } = startFake();
    const { input } = renderer;
    await send({ type: "pad", state: { sticks: [0.05, -0.5, 0, 0], triggers: [0, 0.25], buttons: ["PadSouth"] } });
    expect([input.stick("left"), input.trigger("right"), input.wasPressed("PadSouth")]).toEqual([[0, 0.5], 0.25, true]);
    await send({ type: "pad", state: undefined }, down("KeyW"), down("KeyA"), down("ShiftLeft"));
    expect([input.stick("left"), input.trigger("right"), input.isDown("PadSouth")]).toEqual([
      near([-Math.SQRT1_2, Math.SQRT1_2]),
      1,
      false,
    ]);
  });

  test("counts each quick tap, and lets go of keys when the focus is lost", async () => {
    let taps = 0;
    const { renderer, send } = startFake({ update: () => renderer.input.wasPressed("KeyE") && taps++ });
    await send(down("KeyE"), up("KeyE"), down("KeyE"), up("KeyE"), down("KeyW"), { type: "blur" }, move([1, 1]));
    expect([taps, renderer.input.isDown("KeyW")]).toEqual([2, false]);
  });
});

test("thousands of shapes take a few calls, and one that is NaN is left out", async () => {
  const { device, send } = startFake({
    draw(draw) {
      for (const i of indices(2000)) draw.vector([i, 0, 0], [0, 1, 0], COLORS.red);
      draw.sphere([Number.NaN, 0, 0], 1, COLORS.red);
    },
  });
  await send();
  expect(device.calls.filter(({ shader }) => shader.name === "shapes").map((call) => call.instances)).toEqual([
    2000, 2000,
  ]);
});

test("a mesh is freed with its entity, a bad texture is reported, and closing frees the rest", async () => {
  const decodeImage = () => Promise.reject(new Error("it is no picture"));
  const { engine, renderer, device, messages, send } = startFake({}, { surface: { decodeImage } });
  await send();
  const bare = device.resourceCount;
  const material = { name: "skin", color: [1, 1, 1, 1], texture: { mimeType: "image/ktx2", bytes: new Uint8Array(1) } };
  const entity = engine.scene.createEntity("box");
  entity.addComponent(MeshRenderer, rigidBody({ ...cubeMesh(), uvs: new Float32Array(48), material }));
  await send();
  expect(messages).toEqual(['The image/ktx2 texture of "skin" is left out: it is no picture']);
  const shown = device.resourceCount;
  engine.scene.remove(entity);
  await send();
  expect(shown).toBeGreaterThan(bare);
  expect(device.resourceCount).toBe(shown - 1);
  await renderer.close();
  expect(device.resourceCount).toBe(0);
});

test.for([
  [0.2, undefined, "low"],
  [0.016, undefined, "high"],
  [0.2, "medium", "medium"],
])(
  "with frames of %s s and the quality %s, it ends at %s",
  async ([seconds, quality, expected], { onTestFinished }) => {
    const { renderer } = startFake({}, { quality });
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
    onTestFinished(() => clock.mockRestore());
    for (const frame of indices(100)) {
      now += frame === 3 ? 5000 : 1000 * seconds;
      await renderer.waitForFrame();
    }
    expect(renderer.quality).toBe(expected);
  },
);

test("a saved file's name cannot leave the folder, and a failure is shown", async () => {
  const { renderer, messages } = startFake({}, { surface: { saveFile: async (name) => name } });
  await renderer.save("../a\\b:c.npz", new Uint8Array());
  await renderer.save("x.glb", Promise.reject(new Error("The disk is full.")));
  expect(messages).toEqual(["Saved _._a_b_c.npz", "The disk is full."]);
});

test.for(["its window is closed", "its program throws"])(
  "a standalone engine finishes its recording when %s",
  async (ending) => {
    const isFailing = ending.endsWith("throws");
    let frames = 0;
    const video = { addFrame: () => void frames++, finish: async () => `${frames} frames` };
    const surface = { waitForFrame: async () => isFailing || frames < 3, startVideo: async () => video };
    const { renderer, messages } = startFake({}, { surface });
    await renderer.startRecording();
    const update = () => (frames === 3 ? Promise.reject(new Error("bug")) : undefined);
    expect(await new Engine({ update }, { renderer }).run().catch((error) => error.message)).toBe(
      isFailing ? "bug" : undefined,
    );
    expect(messages).toEqual(["Saved 3 frames"]);
  },
);

test("a free camera stays above the floor, and offers the way back once its subject is out of view", async () => {
  const { renderer, send, frames, click } = startFake({}, { builtInPanels: true });
  renderer.camera.mode = "free";
  await send(move([640, 400]), down("MouseRight"), down("KeyW"));
  expect(renderer.locate("Out of view")).toBeUndefined();
  await frames(120);
  await send(up("KeyW"), up("MouseRight"));
  expect(renderer.camera.eye[1]).toBeGreaterThan(0);
  await click("Out of view/Fly back");
  await frames(1);
  expect([renderer.locate("Out of view"), renderer.camera.aim]).toEqual([undefined, near([0, 0.9, 0])]);
});

test("models that share a body are drawn at once, and no target is larger than the device allows", async () => {
  const body = rigidBody(cubeMesh());
  const draw = (draw) => indices(1000).map(() => draw.model(body, createPose(1)));
  const { device, send } = startFake({ draw }, { size: { width: 3000, height: 500 } });
  const createTarget = vi.spyOn(Object.assign(device, { largestTexture: 2048 }), "createTarget");
  await send();
  expect(device.calls.filter(({ shader }) => shader.name === "G-buffer").map((call) => call.instances)).toEqual([1000]);
  expect(Math.max(...createTarget.mock.calls.map(([size]) => size.width))).toBe(2048);
});

test("a drop that holds no file is reported", async () => {
  const { messages, send } = startFake();
  await send({ type: "drop", files: [] });
  expect(messages).toEqual(["There are no files in what was dropped."]);
});

describe("with unsaved work", () => {
  async function tryToClose() {
    const saved = [];
    let isClosing = true;
    const fake = startFake({}, { surface: { waitForFrame: async () => !isClosing } });
    const { renderer } = fake;
    const save = (kind) => async () => {
      saved.push(kind);
      renderer.unsaved = undefined;
    };
    renderer.unsaved = { description: "Two labels.", save: save("in place"), saveCopy: save("copy") };
    expect(await renderer.waitForFrame()).toBeDefined();
    isClosing = false;
    await fake.frames(2);
    return { ...fake, saved };
  }

  test.for([
    ["Save", true, ["in place"]],
    ["Discard", true, []],
    ["Cancel", false, ["copy"]],
  ])("closing asks first. After %s, it closes: %s", async ([answer, closes, expected]) => {
    const { renderer, click, saved } = await tryToClose();
    await click(`Save before closing?/${answer}`);
    expect((await renderer.waitForFrame()) === undefined).toBe(closes);
    await renderer.close();
    expect(saved).toEqual(expected);
  });
});

test("a canvas that has lost the focus says how to get the keys back", async () => {
  const { send, shownText } = await startFakeApp(() => ({}), {});
  await send({ type: "blur" });
  expect(await shownText()).toContain("Click here to use the keys.");
  await send({ type: "focus" });
  expect(await shownText()).not.toContain("Click here");
});
