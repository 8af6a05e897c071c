import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { indices } from "@ai4anim/math";
import { findChromium, flatten, folderWith, hasShared, REPOSITORY, sharedPath, walkerBvh } from "@ai4anim/testing";
import { decode } from "fast-png";
import { afterAll, expect, onTestFinished, test } from "vitest";

const MAIN = join(REPOSITORY, "apps/examples/dist/main.js");
const folder = folderWith(afterAll, {
  "one/walk.bvh": walkerBvh({ seconds: 5 }),
  "one/broken.bvh": walkerBvh().slice(0, 300),
  "none/notes.txt": "no clips",
});
const run = (...words) => spawnSync(process.execPath, [MAIN, ...words], { cwd: folder, encoding: "utf8" });

/** The network's error, then those of the answers that need none. */
function errorsOf(name, steps, ...words) {
  const { status, stdout, stderr } = run(name, "--headless", "--steps", `${steps}`, ...words);
  expect([status, stderr]).toEqual([0, expect.stringContaining(`Step ${steps} of ${steps}`)]);
  return [...stdout.matchAll(/: ([\d.]+)/g)].map((match) => Number(match[1]));
}

test.each([
  ["toy", 600],
  ["autoencoder", 100],
  ["sequence-prediction", 80, "one"],
])("%s beats its baselines on data that it did not train on", (name, steps, ...words) => {
  const [network, ...baselines] = errorsOf(name, steps, ...words);
  expect(network / Math.min(...baselines)).toBeLessThan(0.8);
  expect(baselines.length).toBeGreaterThan(0);
});

test("motion-grounding learns on a folder with one good clip, and saves its work", () => {
  const [network, meanPose] = errorsOf("motion-grounding", 20, "one", "--save", "run");
  expect(network).toBeLessThan(meanPose);
  expect(readdirSync(join(folder, "run"))).toEqual(["checkpoint.npz", "loss.csv", "loss.svg", "network.onnx"]);
});

test.skipIf(!hasShared)("a dog's clips serve too", () => {
  const [network, meanPose] = errorsOf("autoencoder", 40, sharedPath("data/quadruped"));
  expect(network).toBeLessThan(meanPose);
});

test.each([["--headless"], ["--no-open"]])("a folder without clips is named, with %s", (flag) => {
  expect(run("autoencoder", "none", flag)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: none: /),
  });
});

test("a page gets previews while training goes on, can pause it, and Ctrl-C saves", async () => {
  const words = ["autoencoder", "one", "--renderer", "web", "--no-open", "--save", "live"];
  const child = spawn(process.execPath, [MAIN, ...words], { cwd: folder });
  onTestFinished(() => child.kill());
  const [line] = await once(createInterface(child.stdout), "line");
  const read = (name) => fetch(`${/http\S+/.exec(line)[0]}resources/${name}`);
  const preview = async () => (await read("preview/10")).json();
  const errorOf = ({ frames }) =>
    Math.hypot(
      ...flatten(frames.map(([truth, answer]) => truth.positions.map((value, i) => value - answer.positions[i]))),
    );

  await read("pause");
  const paused = await preview();
  await setTimeout(200);
  expect(await preview()).toEqual(paused);
  await read("resume");
  let later = paused;
  while (later.step < paused.step + 30) later = await setTimeout(300).then(preview);
  expect(errorOf(later)).toBeLessThan(errorOf(paused));
  expect(later.curves[0].steps.at(-1)).toBe(later.step);

  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([0, null]);
  const { stderr } = run("autoencoder", "one", "--headless", "--save", "live", "--resume", "--steps", "7");
  expect(stderr).toMatch(/checkpoint.npz: it belongs to another run \(6000 steps/);
  expect(readFileSync(join(folder, "live/loss.csv"), "utf8").split("\n").length).toBeGreaterThan(later.step);
});

test.skipIf(!findChromium())("the view draws the truth in blue and the prediction in red (needs Chromium)", () => {
  const flags = "--renderer web --quality low --size 480x270 --frames 2 --steps 5 --screenshot view.png";
  expect(run("autoencoder", "one", ...flags.split(" ")).status).toBe(0);
  const { data, width, channels } = decode(readFileSync(join(folder, "view.png")));
  const countWhere = (strong, weak) =>
    indices(data.length / channels).filter(
      // Clear of the panels at the sides.
      (i) =>
        Math.abs((i % width) / width - 0.55) < 0.15 && data[channels * i + strong] > data[channels * i + weak] + 80,
    ).length;
  expect(Math.min(countWhere(0, 2), countWhere(2, 0))).toBeGreaterThan(300);
});
