import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Mlp, Trainer } from "@ai4anim/ai/train";
import { readNpy } from "@ai4anim/animation";
import { saveMotion } from "@ai4anim/animation/node";
import { Biped, runScript } from "@ai4anim/locomotion";
import { indices, mean, Random } from "@ai4anim/math";
import { expectClose, findPythonWith, folderWith, REPOSITORY } from "@ai4anim/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CLI, runCli } from "./run-cli.js";

const torchPython = findPythonWith("torch");
const codeOf = (page, language) =>
  new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(readFileSync(join(REPOSITORY, "docs", page), "utf8"))[1];
const walk = (speed) => ({
  fps: 30,
  segments: [0, speed, 0, speed, 0].map((z, i) => ({ seconds: 3, velocity: [i === 3 ? 0.3 : 0, z] })),
});
const SPEEDS = [1, 1.1, 1.2, 1.3, 1.4];
const folder = folderWith(afterAll, {
  "train.py": codeOf("pytorch.md", "python"),
});
const run = (line) => runCli(folder, line.split(" "));
const read = (path) => readFileSync(join(folder, path));

beforeAll(async () => {
  const biped = await Biped.load();
  for (const [i, speed] of SPEEDS.entries()) {
    await biped.reset();
    await saveMotion(join(folder, `clips/${i}.npz`), await runScript(biped, walk(speed)));
  }
});

test("train, killed and interrupted, resumes to the same model and curves", async () => {
  const line = "train clips --steps 30 --holdout 0.25 --threads 1 --out";
  expect(run(`${line} whole`).stderr).toMatch(/Held out for validation: \d.npz\n.*loss on the held-out clips is \d/s);
  const checkpoint = join(folder, "parts/checkpoint.npz");
  const savedAt = () => statSync(checkpoint, { throwIfNoEntry: false })?.mtimeMs;
  const random = new Random(2);
  for (const [signal, ending] of [
    ["SIGKILL", [null, "SIGKILL"]],
    ["SIGINT", [130, null]],
  ]) {
    const words = [CLI, ...`${line} parts --resume --checkpoint-every 0.001`.split(" ")];
    const child = spawn(process.execPath, words, { cwd: folder, stdio: "ignore" });
    const closed = once(child, "close");
    for (const before = savedAt(); savedAt() === before && child.exitCode === null; ) await setTimeout(10);
    await setTimeout(random.uniform(0, 150));
    child.kill(signal);
    expect(await closed).toEqual(ending);
  }
  expect(run(`${line} parts --resume`).status).toBe(0);
  const names = readdirSync(join(folder, "parts"));
  expect(names).toEqual(["dataset.json", "loss.csv", "loss.svg", "model.json", "network.onnx"]);
  expect(names.filter((name) => !read(`parts/${name}`).equals(read(`whole/${name}`)))).toEqual([]);
  expect(`${read("whole/loss.csv")}`).toMatch(/^step,training prediction,validation prediction\n1,/);
});

describe("features", () => {
  const readLayout = () => JSON.parse(`${read("arrays/layout.json")}`);
  beforeAll(() => {
    expect(run("features clips --out arrays --rows 600 --shard-rows 100").status).toBe(0);
    expect(run("features clips --out arrays --holdout 0.25 --rows 5000 --shard-rows 2000").stdout).toMatch(
      /^Wrote 5120 /,
    );
  });

  test("writes shards that fit their layout, and leaves none of an earlier run", () => {
    const layout = readLayout();
    const shards = [...layout.training, ...layout.validation];
    expect(shards.map(({ rows }) => rows)).toEqual([2000, 2000, 1120, 384]);
    const files = shards.flatMap(({ input, target }) => [input, target]);
    expect(readdirSync(join(folder, "arrays"))).toEqual([".ai4anim", ...files, "layout.json", "model.json"].sort());
    const { width, fields } = layout.target;
    const arrays = layout.training.map(({ target }) => readNpy(read(`arrays/${target}`)));
    expect(arrays[2].shape).toEqual([1120, width]);
    const height = fields.find(({ name }) => name === "pelvis").start + 1;
    const heights = arrays.flatMap(({ data, shape }) => indices(shape[0]).map((row) => data[row * width + height]));
    expectClose(layout.target.mean[height], mean(heights));
    expectClose(
      heights,
      heights.map(() => 0.97),
      0.1,
    );
  });

  test("a network of the wrong size is refused by name, and a model's folder is not overwritten", () => {
    cpSync(join(folder, "arrays/model.json"), join(folder, "odd/model.json"));
    const { model } = new Trainer(new Mlp({ input: readLayout().input.width, output: 5, hidden: 2 }));
    writeFileSync(join(folder, "odd/network.onnx"), model.toOnnx());
    expect(run("generate --model odd --out odd.npz").stderr).toMatch(
      new RegExp(`odd/network.onnx: it answers with 5 values.*\\[1, ${readLayout().target.width}\\]`),
    );
    expect(run("features clips --out odd")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/odd: it holds a model/),
    });
    expect(existsSync(join(folder, "odd/layout.json"))).toBe(false);
  });

  test.skipIf(!torchPython)("the documented script's model walks and stops (needs PyTorch)", async () => {
    for (const seed of [1, 2, 3]) run(`generate --seed ${seed} --out varied/${seed}.npz`);
    expect(run("features varied --out more --rows 10000").status).toBe(0);
    const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
    expect(spawnSync(torchPython, ["train.py", "more", "torch", "1500"], { cwd: folder, env }).status).toBe(0);
    const biped = await Biped.load(join(folder, "torch"));
    // Its batch is fixed at 1, and a crowd asks for several rows at once.
    const crowd = [await biped.spawn(), await biped.spawn()];
    const alone = await biped.spawn();
    await Promise.all(crowd.map((member, i) => member.update(0.5, { velocity: [0, i] })));
    await alone.update(0.5, { velocity: [0, 1] });
    expectClose(crowd[1].pose.positions, alone.pose.positions, 0);
    const feet = biped.skeleton.hierarchy.indicesOf(["LeftFoot", "RightFoot"]);
    const track = [];
    for (const frame of indices(300)) {
      await biped.update(1 / 30, { velocity: [0, frame < 180 ? 1.2 : 0] });
      const { positions } = biped.pose;
      track.push({ y: positions[1], z: positions[2], lead: positions[3 * feet[0] + 2] - positions[3 * feet[1] + 2] });
    }
    const speedUpTo = (frame) => (track[frame].z - track[frame - 60].z) / 2;
    expectClose([speedUpTo(179), speedUpTo(299), track[160].y], [1.2, 0, 0.97], 0.15);
    const leads = track.slice(120, 180).map(({ lead }) => lead);
    expect(Math.min(Math.max(...leads), -Math.min(...leads))).toBeGreaterThan(0.3);
  });
});

test.each(["train clips --out x --holdout 1", "train clips --out x --backend gpu", "features clips"])(
  "%s is a wrong call",
  (line) => expect(run(line).status).toBe(2),
);
