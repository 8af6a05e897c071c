import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  canOpenWindows,
  findChromium,
  hasFfmpeg,
  hasShared,
  REPOSITORY,
  sharedPath,
  temporaryFolder,
} from "@ai4anim/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLI, start } from "./drivers/command.js";
import { startDisplay } from "./drivers/display.js";
import { eventually } from "./drivers/index.js";
import { isMannequinBlue, readPicture } from "./drivers/picture.js";
import { probeVideo } from "./drivers/video.js";

const EXAMPLES = join(REPOSITORY, "apps/examples/dist/main.js");
const START = join(REPOSITORY, "apps/cli/dist/start.js");

async function placeFor(renderer) {
  const display = renderer === "raylib" ? await startDisplay() : undefined;
  onTestFinished(() => display?.stop());
  return {
    display,
    cwd: temporaryFolder(onTestFinished),
    env: { DISPLAY: display?.name ?? "", WAYLAND_DISPLAY: "", CI: "" },
  };
}

async function screenshot(renderer, script, words) {
  const place = await placeFor(renderer);
  const result = await start(script, [...words, "--renderer", renderer, "--screenshot", "a.png"], place).ended;
  expect(result).toEqual({
    status: 0,
    stdout: expect.stringContaining(`Wrote ${join(place.cwd, "a.png")}\n`),
    stderr: "",
  });
  return readPicture(readFileSync(join(place.cwd, "a.png")));
}

const isPanel = (color) => Math.max(...color) < 70;
const isShadow = ([red, , blue]) => red > 80 && red < 130 && blue - red > 10 && blue - red < 45;

for (const [renderer, isHere] of [
  ["web", findChromium()],
  ["raylib", canOpenWindows()],
]) {
  describe.skipIf(!isHere)(`with --renderer ${renderer}`, () => {
    test.for(["play", "view"])("%s saves a shadowed character with its GUI", async (command) => {
      const picture = await screenshot(renderer, CLI, [command, "--frames", renderer === "web" ? "5" : "60"]);
      expect(picture).toMatchObject({ width: 1280, height: 720 });
      expect(picture.count(isMannequinBlue)).toBeGreaterThan(12_000);
      expect(picture.count(isPanel)).toBeGreaterThan(60_000);
      expect(
        picture.points.filter(
          ([x, y]) => x > 700 && x < 1000 && y > 450 && y < 600 && isShadow(picture.colorAt([x, y])),
        ).length,
      ).toBeGreaterThan(1500);
    });

    test.skipIf(!hasShared).for(["play", "view"])("%s shows the user's own character", async (command) => {
      const words = [
        "--character",
        sharedPath("data/characters/human-female.glb"),
        "--frames",
        "2",
        "--size",
        "400x240",
        "--quality",
        "low",
      ];
      const picture = await screenshot(renderer, CLI, [command, ...words]);
      expect(picture.count(([red, green, blue]) => red > green + 50 && blue > green + 50)).toBeGreaterThan(500);
    });

    test.for([
      ["empty", ([red, green]) => red > green + 80, 20],
      ["ecs", ([red, green, blue]) => green > red + 60 && green > blue + 40, 500],
      ["actor", isMannequinBlue, 500],
      ["inverse-kinematics", isMannequinBlue, 500],
      ["motion-import", isMannequinBlue, 1500],
    ])("the example %s runs", async ([name, isOwnColor, least]) => {
      const picture = await screenshot(renderer, EXAMPLES, [
        name,
        "--frames",
        "2",
        "--size",
        "400x240",
        "--quality",
        "low",
      ]);
      expect(picture.count(isOwnColor)).toBeGreaterThan(least);
    });
  });
}

describe.skipIf(!canOpenWindows() || !hasFfmpeg())("a raylib window", () => {
  test.for(["closing", "Ctrl-C"])("ends on %s, and finishes its recording though it was resized", async (ending) => {
    const place = await placeFor("raylib");
    const { ended, pressCtrlC } = start(
      CLI,
      ["play", "--record", "--size", "321x181", "--quality", "low", "--out", "my videos"],
      place,
    );
    const folder = join(place.cwd, "my videos");
    const isWriting = () =>
      existsSync(folder) && readdirSync(folder).some((name) => statSync(join(folder, name)).size > 0);
    await eventually(isWriting).toBe(true);
    await place.display.xdotool("windowsize", await place.display.findWindow(), 400, 300, "sleep", 1);
    await (ending === "closing" ? place.display.closeWindow() : pressCtrlC());
    const { status, stdout } = await ended;
    const files = readdirSync(folder).map((name) => join(folder, name));
    expect([status, stdout]).toEqual([0, `Saved ${files}\n`]);
    expect(probeVideo(files[0])).toMatchObject({ width: 322, height: 182 });
    expect(probeVideo(files[0]).frames).toBeGreaterThan(20);
  });

  test("gives way to the browser on a display that has gone", async () => {
    const display = await startDisplay();
    await display.stop();
    const { address, pressCtrlC, ended } = start(CLI, ["play", "--no-open"], { env: { DISPLAY: display.name } });
    await address();
    pressCtrlC();
    expect(await ended).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/cannot open a window.*browser version/),
    });
  });

  test("is what the start script opens where there is a display", async () => {
    expect((await screenshot("raylib", START, ["--frames", "2"])).count(isMannequinBlue)).toBeGreaterThan(12_000);
  });
});

test("with no display, the start script writes a tour", async () => {
  const place = await placeFor("none");
  expect(
    (await start(START, [], { ...place, env: { ...place.env, CI: process.platform === "linux" ? "" : "true" } }).ended)
      .status,
  ).toBe(0);
  expect(readdirSync(join(place.cwd, "out"))).toEqual(["tour.glb", "tour.png"]);
});
