import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { type Driver, eventually, onBothBackEnds } from "./drivers/index.js";
import { difference } from "./drivers/picture.js";
import { STILL_LIFE } from "./fixtures/index.js";

const isRed = ([red, green, blue]) => red > green + 60 && red > blue + 60;
const isGreen = ([red, green, blue]) => green > red + 60 && green > blue + 60;
const block = ([x, y], reach) =>
  Array.from({ length: (2 * reach) ** 2 }, (_, i) => [
    x - reach + (i % (2 * reach)),
    y - reach + Math.floor(i / (2 * reach)),
  ]);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** For each pass: places in the world, a measure of what it adds there, and a value that only that reaches. */
const EFFECTS = {
  shadows: [
    [
      [0.8, 0, -0.5],
      [0.8, 0, -2.5],
    ],
    ({ brightnessAt }, [shaded, lit]) => brightnessAt(lit) - brightnessAt(shaded),
    30,
  ],
  occlusion: [
    [
      [0.1, 0, 0.43],
      [0.1, 0, 0.93],
    ],
    ({ brightnessAt }, [corner, open]) => brightnessAt(open) - brightnessAt(corner),
    4,
  ],
  blur: [
    [[0.43, 0.03, 0]],
    ({ brightnessAt }, [corner]) =>
      10 -
      mean(
        block(corner, 5).map(([x, y]) =>
          Math.abs(2 * brightnessAt([x, y]) - brightnessAt([x - 1, y]) - brightnessAt([x + 1, y])),
        ),
      ),
    7,
  ],
  sun: [
    [
      [0, 0.6, 0.4],
      [0.4, 0.6, 0],
    ],
    ({ brightnessAt }, [facing, away]) => brightnessAt(facing) - brightnessAt(away),
    15,
  ],
  sky: [[[0.4, 0.6, 0]], ({ brightnessAt }, [away]) => brightnessAt(away), 80],
  floor: [
    [
      [-0.5, 0, 1.5],
      [0.5, 0, 1.5],
    ],
    ({ brightnessAt }, [one, next]) => Math.abs(brightnessAt(one) - brightnessAt(next)),
    8,
  ],
  bloom: [[[-1.6, 0.9, 0.6]], ({ brightnessAt }, [ball]) => Math.max(...block(ball, 25).map(brightnessAt)), 252.5],
  antialiasing: [
    [[-1.6, 0, 0.9]],
    ({ brightnessAt }, [edge]) => block(edge, 12).filter((point) => Math.abs(brightnessAt(point) - 105) < 35).length,
    6,
  ],
};

const RED = [255, 0, 0, 255];
const SPOT = [1.2, 0.5, 1.2];
const SHAPES = [
  ["line", [0.7, 0.5, 1.2], [1.7, 0.5, 1.2], RED, 6],
  ["circle", [0.9, 0.5, 1.2], 0.3, RED],
  ["sphere", SPOT, 0.1, RED],
  ["cube", SPOT, 0.2, RED],
  ["plane", SPOT, [0.4, 0.4], RED],
  ["cylinder", [1.2, 0.2, 1.2], [1.2, 0.8, 1.2], 0.05, RED, 0.1],
  ["vector", [1.2, 0.4, 1.2], [0, 0.5, 0], RED, 0.08],
  ["label", "MMMM", SPOT, RED],
];

const pictures = {};

onBothBackEnds("the pipeline", (open, backEnd) => {
  let app: Driver;
  const project = (points) =>
    app.evaluate(
      ({ renderer }, all) => all.map((point) => renderer.camera.worldToScreen(point).map((at) => at / 2)),
      points,
    );
  const set = (change) => app.evaluate(({ renderer }, values) => void Object.assign(renderer, values), change);
  const look = async () => {
    await app.frames(1);
    return app.picture();
  };
  beforeAll(async () => {
    app = await open(STILL_LIFE, { quality: "high" });
  });
  afterEach(async () => {
    await set({ passes: {}, quality: "high" });
    await app.evaluate(({ engine }) => void Object.assign(engine, { shape: undefined, material: undefined }));
  });
  afterAll(() => app.close());

  test.for(Object.keys(EFFECTS))("has the effect of %s, and lacks it with that pass off", async (pass) => {
    const [places, measure, least] = EFFECTS[pass];
    const points = await project(places);
    const on = measure(await look(), points);
    await set({ passes: { [pass]: false } });
    const off = measure(await look(), points);
    expect(on).toBeGreaterThan(least);
    expect(off).toBeLessThan(least);
  });

  test.for(["low", "medium", "high"])(
    "keeps the shadow with a subject that is far from the origin, at %s quality",
    async (quality) => {
      const [places, measure, least] = EFFECTS.shadows;
      const points = await project(places);
      const moveTo = (position) =>
        app.evaluate(({ engine, renderer }, to) => {
          engine.scene.find("table").setPosition(to);
          renderer.camera.cut();
        }, position);
      await set({ quality });
      await moveTo([300, 0, -500]);
      const darkening = measure(await look(), points);
      await moveTo([0, 0, 0]);
      await app.frames();
      expect(darkening).toBeGreaterThan(least);
    },
  );

  test.for(SHAPES)("draws a %s", async (shape) => {
    const [spot] = await project([SPOT]);
    const redness = ({ colorAt }) => block(spot, 6).filter((point) => isRed(colorAt(point))).length;
    await set({ quality: "low" });
    expect(redness(await look())).toBe(0);
    await app.evaluate(({ engine }, values) => void Object.assign(engine, { shape: values }), shape);
    expect(redness(await look())).toBeGreaterThan(3);
  });

  test.for([
    [{ doubleSided: true }, [true, true]],
    [{ doubleSided: true, alphaMode: "MASK" }, [true, false]],
    [{ doubleSided: false }, [false, false]],
  ])("draws the back of a sheet with vertex colours and %j", async ([material, expected]) => {
    const points = await project([1.05, 1.35].map((x) => [x, 0.5, 1.2]));
    await set({ quality: "low" });
    await app.evaluate(({ engine }, values) => void Object.assign(engine, { material: values }), material);
    const { colorAt } = await look();
    expect(points.map(colorAt).map(([red, , blue]) => blue > red + 80)).toEqual(expected);
  });

  test("textures a mesh the right way up, and skins it", async () => {
    const [upper, lower, above] = await project([
      [1.3, 0.53, 1.35],
      [1.33, 0.22, 1.44],
      [1.2, 1.05, 1.2],
    ]);
    const pose = (values) =>
      app.evaluate(({ engine }, { isVisible, height }) => {
        engine.scene.find("skinned").components[1].isVisible = isVisible;
        engine.scene.find("upper").setPosition([1.2, height, 1.2]);
      }, values);
    await pose({ isVisible: true, height: 0.3 });
    const resting = await look();
    await pose({ isVisible: true, height: 0.9 });
    pictures[backEnd] = await look();
    await pose({ isVisible: false, height: 0.3 });
    expect([isRed(resting.colorAt(upper)), isGreen(resting.colorAt(lower)), isRed(resting.colorAt(above))]).toEqual([
      true,
      true,
      false,
    ]);
    expect([isGreen(pictures[backEnd].colorAt(lower)), isRed(pictures[backEnd].colorAt(above))]).toEqual([true, true]);
  });

  test("follows the window's size, and frees its old targets", async () => {
    await app.frames();
    const before = await app.usage();
    await app.resize({ width: 1002, height: 806 });
    await eventually(() => app.picture().then(({ width, height }) => [width, height])).toEqual([501, 403]);
    expect((await app.picture()).brightnessAt([500, 402])).toBeGreaterThan(100);
    expect((await app.usage()).gpuObjects).toBe(before.gpuObjects);
  });
});

onBothBackEnds("a high-DPI screen", (open) => {
  test("gets all of its pixels, and clicks land on their widgets", async ({ onTestFinished }) => {
    const app = await open(STILL_LIFE, { size: { width: 480, height: 270 }, pixelRatio: 2 });
    onTestFinished(app.close);
    expect(await app.picture()).toMatchObject({ width: 960, height: 540 });
    // This is also the process's second window, in which blending must still work.
    await app.click("View");
    await app.frames();
    const [x, y] = await app.locate("View/Record", 0.05);
    const { brightnessAt } = await app.picture();
    expect(brightnessAt([x, y]) - brightnessAt([x, y + 30])).toBeGreaterThan(10);
    await app.click("View/Camera");
    await app.click("View/Camera/menu/orbit");
    expect(await app.evaluate(({ renderer }) => renderer.camera.mode)).toBe("orbit");
  });
});

describe("the two back ends", () => {
  test("give nearly the same picture", ({ skip }) => {
    const both = Object.values(pictures);
    skip(both.length < 2, "it needs both");
    expect(difference(...both)).toBeLessThan(1);
  });
});
