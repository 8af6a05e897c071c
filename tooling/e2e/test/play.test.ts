import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadMotion } from "@ai4anim/animation/node";
import { bipedApp } from "@ai4anim/biped/node";
import { hasFfmpeg } from "@ai4anim/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Driver, eventually, onBothBackEnds } from "./drivers/index.js";
import { isMannequinBlue } from "./drivers/picture.js";
import { probeVideo } from "./drivers/video.js";

onBothBackEnds("the demo", (open, backEnd) => {
  let app: Driver;
  const state = () =>
    app.evaluate(({ engine, renderer: { camera } }) => {
      const { driver } = engine.scene.find("Demo").components[0];
      const { velocity, yaw } = driver.biped.root;
      const along = (vector, direction) =>
        camera.groundDirection(direction).reduce((total, value, i) => total + value * vector[i], 0);
      const [right, ahead] = [along(velocity, [1, 0]), along(velocity, [0, 1])];
      return {
        right,
        ahead,
        facesAhead: along([Math.sin(yaw), 0, Math.cos(yaw)], [0, 1]),
        style: driver.command.style,
      };
    });
  const reaches = (field) => eventually(async () => (await state())[field]);
  const saved = async (pattern) => {
    await eventually(() => readdirSync(app.out).some((name) => pattern.test(name))).toBe(true);
    return join(
      app.out,
      readdirSync(app.out).find((name) => pattern.test(name)),
    );
  };
  beforeAll(async () => {
    app = await open(await bipedApp());
  });
  afterAll(() => app.close());

  test("shows the character", async () => {
    expect((await app.picture()).count(isMannequinBlue)).toBeGreaterThan(1500);
  });

  test("walks, runs, faces and stops by the keys", async () => {
    await app.press("Tab");
    await app.setKey("d", true);
    await reaches("right").toBeGreaterThan(1);
    await app.setKey("Shift", true);
    await reaches("right").toBeGreaterThan(2.6);
    await app.setKey("Shift", false);
    await app.setKey("ArrowUp", true);
    await reaches("facesAhead").toBeGreaterThan(0.9);
    expect((await state()).right).toBeGreaterThan(0.4);
    for (const key of ["d", "ArrowUp"]) await app.setKey(key, false);
    await reaches("right").toBeLessThan(0.05);
  });

  test("changes style by a key and by the panel", async () => {
    await app.press("e");
    await reaches("style").toBe("angry");
    await app.click("Style/elated");
    await reaches("style").toBe("elated");
  });

  test("toggles what is drawn", async () => {
    const isMagenta = ([red, green, blue]) => red > green + 40 && blue > green + 30;
    expect((await app.picture()).count(isMagenta)).toBe(0);
    await app.click("Show/Prediction (P)");
    expect((await app.picture()).count(isMagenta)).toBeGreaterThan(50);
    await app.press("p");
    expect((await app.picture()).count(isMagenta)).toBe(0);
  });

  test("orbits and zooms by the mouse", async () => {
    const camera = () => app.evaluate(({ renderer }) => [renderer.camera.yaw, renderer.camera.distance]);
    const [yaw, distance] = await camera();
    await app.drag([250, 300], [350, 300]);
    await app.wheel(1);
    await eventually(async () => (await camera())[1]).toBeLessThan(distance);
    expect((await camera())[0]).toBeLessThan(yaw - 0.5);
  });

  test("saves what was played as a GLB", async () => {
    await app.press("g");
    const path = await saved(/^played_.*\.glb$/);
    await eventually(() =>
      loadMotion(path).then(
        (motion) => motion.duration,
        () => 0,
      ),
    ).toBeGreaterThan(1);
    const motion = await loadMotion(path);
    const [x, , z] = motion.positionAt(motion.duration, 0);
    expect(Math.hypot(x, z)).toBeGreaterThan(1);
  });

  test.skipIf(!hasFfmpeg())("records a video of the frame, which outlives a resize", async () => {
    await app.click("View/Record");
    await eventually(() => app.locate("View/Stop  1 s")).toBeDefined();
    await app.resize({ width: 1280, height: 1000 });
    await app.frames(8);
    await app.evaluate(({ renderer }) => renderer.stopRecording());
    await app.resize({ width: 1280, height: 720 });
    const path = await saved(/^recording_.*\.(mp4|webm)$/);
    await eventually(() => probeVideo(path).frames).toBeGreaterThan(2);
    expect(probeVideo(path)).toMatchObject({ width: 640, height: 360 });
    const [first, last] = probeVideo(path).endFrames();
    expect(first.count(isMannequinBlue)).toBeGreaterThan(1500);
    // The taller picture is fitted between black bars.
    expect([last.count(isMannequinBlue) > 800, last.brightnessAt([20, 180]) < 20]).toEqual([true, true]);
  });

  test.runIf(backEnd === "Chromium")("is steered by a gamepad", async () => {
    await app.evaluate(() => {
      const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === 5, value: Number(i === 7) }));
      navigator.getGamepads = () => [
        null,
        { connected: true, mapping: "", axes: [1, 1, 0, 0], buttons },
        { connected: true, mapping: "standard", axes: [0, -1, 0, 0], buttons },
      ];
    });
    await reaches("style").toBe("limp");
    await reaches("ahead").toBeGreaterThan(2.6);
  });

  test.runIf(backEnd !== "Chromium")("takes a click that is shorter than a frame", async () => {
    await app.xdotool("mousemove", ...(await app.locate("Style/angry")).map(Math.round), "click", 1);
    await reaches("style").toBe("angry");
  });
});
