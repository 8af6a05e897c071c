import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { defineNetwork, fit, Mlp, ToyFunctions, tf } from "@ai4anim/ai/train";
import { NpzArchive, writeNpz } from "@ai4anim/animation";
import { indices, Random } from "@ai4anim/math";
import { expectClose, temporaryFolder } from "@ai4anim/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const toy = new ToyFunctions({ points: 4 });
const mlp = (hidden = 8) => new Mlp({ input: 1, output: 4, hidden });
const filesOf = (out) =>
  Object.fromEntries(readdirSync(out).map((name) => [name, readFileSync(join(out, name), "base64")]));
const savedStep = (out, name = "checkpoint.npz") =>
  new NpzArchive(readFileSync(join(out, name))).numbers("steps", [1])[0];

describe("a script that is stopped", () => {
  const script = fileURLToPath(new URL("fixtures/train.js", import.meta.url));
  const whole = temporaryFolder(afterAll);

  /** Calls `stop` with the process once it has reached a step. Returns how it ended, and its first step. */
  async function run(out, { every = 1000, at = Number.NaN, stop } = {}) {
    const child = spawn(process.execPath, [script, out, every], { stdio: ["ignore", "pipe", "inherit"] });
    let first = Number.NaN;
    createInterface(child.stdout).on("line", (line) => {
      first ||= Number(line);
      if (Number(line) === Math.max(at, first)) stop(child);
    });
    const [status, signal] = await once(child, "close");
    return { end: signal ?? status, first };
  }

  beforeAll(() => run(whole));

  test("by SIGKILL at random moments, while it saves at every step, ends with the same files", async () => {
    const out = temporaryFolder(onTestFinished);
    const random = new Random(1);
    for (const round of indices(5)) {
      const stop = (child) => setTimeout(() => child.kill("SIGKILL"), random.uniform(0, 15));
      const { end, first } = await run(out, { every: 0, at: 1 + 15 * round + random.integer(10), stop });
      expect([end, first >= 15 * (round - 1)]).toEqual(["SIGKILL", true]);
    }
    expect((await run(out)).first).toBeGreaterThan(60);
    expect(filesOf(out)).toEqual(filesOf(whole));
  });

  test("by Ctrl-C, even twice, saves, and ends with the same files", async () => {
    const out = temporaryFolder(onTestFinished);
    const stop = (child) => [child.kill("SIGINT"), setImmediate(() => child.kill("SIGINT"))];
    expect((await run(out, { at: 5, stop })).end).toBe("SIGINT");
    const saved = savedStep(out);
    expect(saved).toBeGreaterThanOrEqual(5);
    expect(await run(out)).toEqual({ end: 0, first: saved + 1 });
    expect(filesOf(out)).toEqual(filesOf(whole));
  });
});

test("validation measures other rows without dropout, changes no weight, and is written with the curves", async () => {
  const out = temporaryFolder(onTestFinished);
  const validation = new ToyFunctions({ points: 4, range: [2, 3], batchSize: 40 }).batch(0);
  const { model, history } = await fit(mlp(), toy, { steps: 10, validation, validateEvery: 4, out });
  expect(model.weights).toEqual((await fit(mlp(), toy, { steps: 10 })).model.weights);
  const [predicted, wanted] = [(await model.predict(validation.input)).data, validation.target].map((rows) =>
    model.outputStatistics.normalize(rows),
  );
  expectClose(
    history.latest("validation").mse,
    predicted.reduce((sum, value, i) => sum + (value - wanted[i]) ** 2, 0) / 160,
    1e-3,
  );
  const [heading, ...rows] = readFileSync(join(out, "loss.csv"), "utf8").trim().split("\n");
  expect([heading, rows.length]).toEqual(["step,training mse,validation mse", 10]);
  expect(rows.filter((row) => !row.endsWith(",")).map((row) => Number.parseInt(row, 10))).toEqual([4, 8, 10]);
  expect(readFileSync(join(out, "loss.svg"), "utf8")).toMatch(/^<svg.*polyline.*validation mse/s);
});

describe("training that goes wrong", () => {
  test("a NaN loss stops it, and the last good checkpoint continues exactly once the data is mended", async () => {
    const options = { steps: 30, out: temporaryFolder(onTestFinished), checkpointEvery: 0 };
    const batch = (index) => ({
      ...toy.batch(index),
      ...(index === 20 && { input: new Float32Array(32).fill(Number.NaN) }),
    });
    await expect(fit(mlp(), { batchesPerEpoch: 16, batch }, options)).rejects.toThrow(
      /At step 20 the loss "mse" is NaN.*last good checkpoint, of step 19, is .*checkpoint.npz/,
    );
    const mended = { batchesPerEpoch: 16, batch: (index) => toy.batch(index) };
    const { model } = await fit(mlp(), mended, { ...options, resume: true });
    expect(model.weights).toEqual((await fit(mlp(), mended, { steps: 30 })).model.weights);
  });

  test.each([4, 9])(
    "weights that blow up at step %i of 10 are never saved, so a lower rate rescues the run",
    async (bad) => {
      const options = { steps: 10, out: temporaryFolder(onTestFinished), checkpointEvery: 0 };
      const schedule = (step) => ({ learningRate: step === bad ? 1e30 : 1e-3, weightDecay: 0 });
      await expect(fit(mlp(), toy, { ...options, schedule })).rejects.toThrow(`checkpoint, of step ${bad},`);
      expect((await fit(mlp(), toy, { ...options, resume: true })).history.latest().mse).toBeLessThan(2);
    },
  );

  test("a NaN gradient under a finite loss is named", () => {
    const network = defineNetwork({
      input: 1,
      output: 4,
      parameters: [{ name: "gain", shape: [4], bound: 0 }],
      predict: (context, x) => tf.mul(x, tf.sqrt(context.parameter("gain"))),
    });
    return expect(fit(network, toy, { steps: 5 })).rejects.toThrow(/step 0 the gradient of "gain" is not finite/);
  });
});

test("a checkpoint of another run or network, a newer one and a damaged one are refused, and left alone", async () => {
  const out = temporaryFolder(onTestFinished);
  const path = join(out, "checkpoint.npz");
  const resume = (options, network = mlp(), data = toy) =>
    fit(network, data, { steps: 3, out, resume: true, ...options });
  await resume();
  const before = filesOf(out);
  await expect(resume({ seed: 2 })).rejects.toThrow(/checkpoint.npz: it belongs to another run \(3 steps, seed 1/);
  await expect(resume({}, mlp(), new ToyFunctions({ points: 4, curve: "sine" }))).rejects.toThrow(/another run/);
  await expect(resume({}, mlp(9))).rejects.toThrow(/another network/);
  expect(filesOf(out)).toEqual(before);

  const bytes = readFileSync(path);
  const flipped = bytes.indexOf("optimizer.npy") + 400;
  for (const [content, message] of [
    [bytes.map((byte, i) => (i === flipped ? byte ^ 1 : byte)), /checkpoint.npz: it is damaged/],
    [bytes.subarray(0, 900), /checkpoint.npz: the file is truncated/],
    [writeNpz({ version: { shape: [], data: Int32Array.of(2) } }), /version 2.*Update ai4anim/],
  ]) {
    writeFileSync(path, content);
    await expect(resume()).rejects.toThrow(message);
  }
});

test("starting afresh keeps the earlier checkpoint", async () => {
  const out = temporaryFolder(onTestFinished);
  for (const steps of [7, 2]) await fit(mlp(), toy, { steps, out, checkpointEvery: 0 });
  expect([savedStep(out), savedStep(out, "checkpoint.previous.npz")]).toEqual([2, 7]);
});

test.each([
  [{ input: new Float32Array(3), target: new Float32Array(8) }, /target for 3 rows has 8 values where 12/],
  [{ input: new Float32Array(3) }, /target for 3 rows has 0 values/],
  [{ input: Float32Array.of(1, Number.NaN), target: new Float32Array(8) }, /Feature 0 of row \d is NaN/],
  [{ batchesPerEpoch: 1, batch: () => ({ input: [1], target: [1, 2, 3, 4] }) }, /must be Float32Arrays/],
])("bad data is refused: %#", (data, message) => expect(fit(mlp(), data, { steps: 1 })).rejects.toThrow(message));
