import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRaylibRenderer } from "@ai4anim/render-raylib";
import { folderWith, hasFfmpeg, temporaryFolder } from "@ai4anim/testing";
import jpeg from "jpeg-js";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { claimPath } from "../src/claim-path.js";
import { decodeImage } from "../src/decode-image.js";
import { recordWithFfmpeg } from "../src/ffmpeg-recorder.js";
import { temporaryRoot } from "../src/native-memory.js";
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
    // The first is a joystick that raylib has no mapping for.
    IsGamepadAvailable: (pad) => pad < 2,
    GetGamepadAxisMovement: (pad, axis) => pad * [0.5, -1, 0, 0, -1, 0][axis],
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

test.skipIf(!hasFfmpeg())("a video states its colours, and a player that believes it gets them back", async () => {
  const [path, size] = [await claimPath(temporaryFolder(onTestFinished), "a.mp4"), { width: 16, height: 16 }];
  const data = Buffer.alloc(1024, Uint8Array.of(40, 200, 60, 255));
  const video = await recordWithFfmpeg(path, size, 30, () => ({ ...size, data }));
  await video.addFrame(0.1);
  await video.finish();
  const [stream] = JSON.parse(execFileSync("ffprobe", [..."-v error -show_streams -of json".split(" "), path])).streams;
  expect(stream).toMatchObject({
    color_space: "bt709",
    color_primaries: "bt709",
    color_transfer: "iec61966-2-1",
    color_range: "tv",
  });
  const toRgb = "-v error -vf scale=in_color_matrix=bt709 -pix_fmt rgb24 -f rawvideo -".split(" ");
  const pixel = execFileSync("ffmpeg", ["-i", path, ...toRgb]).subarray(0, 3);
  expect([...pixel]).toEqual([40, 200, 60].map((value) => expect.closeTo(value, -1)));
});

test("on Windows, raylib gets a temporary folder whose path is ASCII", () => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => platform.mockRestore());
  vi.stubEnv("ProgramData", "C:\\ProgramData");
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, "C:\\Users\\Zoë\\Temp");
  expect(temporaryRoot()).toBe("C:\\ProgramData");
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, "C:\\Users\\Zoe\\Temp");
  expect(temporaryRoot()).toBe("C:\\Users\\Zoe\\Temp");
});
