import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRaylibRenderer } from "@ai4anim/render-raylib";
import { folderWith, temporaryFolder } from "@ai4anim/testing";
import jpeg from "jpeg-js";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { claimPath } from "../src/claim-path.js";
import { decodeImage } from "../src/decode-image.js";
import { recordWithFfmpeg } from "../src/ffmpeg-recorder.js";
import { WindowInput } from "../src/window-input.js";

afterEach(() => vi.unstubAllEnvs());

test.for([
  [{}, /is not installed\. Check AI4ANIM_RAYLIB/],
  [{ "index.js": 'throw new Error("libGL is missing\\nand more")' }, /does not load \(libGL is missing\)\./],
])("a binary that is absent or broken is named in one line", ([files, message]) => {
  vi.stubEnv("AI4ANIM_RAYLIB", folderWith(onTestFinished, files));
  expect(() => createRaylibRenderer()).toThrow(
    expect.objectContaining({ code: "no-raylib", message: expect.stringMatching(message) }),
  );
});

test("a gamepad and the keys become events", () => {
  const [pressed, typed] = [
    [65, 259, 66],
    [97, 98],
  ];
  const rl = {
    IsGamepadAvailable: (pad) => pad === 1,
    GetGamepadAxisMovement: (_, axis) => [0.5, -1, 0, 0, -1, 0][axis],
    IsGamepadButtonDown: (_, button) => button === 7 || button === 11,
    GetKeyPressed: () => pressed.shift() ?? 0,
    GetCharPressed: () => typed.shift() ?? 0,
    IsKeyDown: (code) => code === 66,
    GetMousePosition: () => ({ x: 0, y: 0 }),
    GetGestureDragVector: () => ({ x: 0, y: 0 }),
    GetMouseWheelMove: () => 0,
    IsMouseButtonDown: () => false,
  };
  const [pad, ...events] = new WindowInput(rl).take(1);
  expect(pad.state).toEqual({ sticks: [0.5, -1, 0, 0], triggers: [0, 0.5], buttons: ["PadSouth", "PadRightShoulder"] });
  expect(events.map((event) => event.text ?? "").join("")).toBe("a\bb");
  expect(events.filter(({ type }) => type === "up").map(({ button }) => button)).toEqual(["KeyA", "Backspace"]);
});

test("saving never replaces a file", async () => {
  const folder = folderWith(onTestFinished, { "a.glb": "mine" });
  const paths = await Promise.all([claimPath(folder, "a.glb"), claimPath(folder, "a.glb")]);
  expect(paths.sort()).toEqual([join(folder, "a_2.glb"), join(folder, "a_3.glb")]);
  expect(readFileSync(join(folder, "a.glb"), "utf8")).toBe("mine");
});

test("without ffmpeg, recording says so and leaves no file", async () => {
  const folder = temporaryFolder(onTestFinished);
  vi.stubEnv("PATH", folder);
  await expect(
    recordWithFfmpeg(await claimPath(folder, "a.mp4"), { width: 2, height: 2 }, 30, () => {}),
  ).rejects.toThrow(/needs ffmpeg/);
  expect(readdirSync(folder)).toEqual([]);
});

test("JPEG textures are decoded, and other formats refused", () => {
  const { data } = jpeg.encode({ width: 8, height: 8, data: Buffer.alloc(256, Uint8Array.of(200, 40, 40, 255)) }, 95);
  expect([...decodeImage(data).data.subarray(0, 4)]).toEqual(
    [200, 40, 40, 255].map((value) => expect.closeTo(value, -1)),
  );
  expect(() => decodeImage(Buffer.from("RIFF"))).toThrow(/only PNG and JPEG/);
});
