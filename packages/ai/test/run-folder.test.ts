import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { FeatureLayout } from "@ai4anim/ai";
import { fit, Mlp, ToyFunctions, writeFeatureShards } from "@ai4anim/ai/train";
import { folderWith } from "@ai4anim/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { deferringInterruption } from "../src/train/fit/interruption.js";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});

const toy = new ToyFunctions({ points: 4 });
const read = (...path) => fs.readFileSync(join(...path), "latin1");
const filesIn = (out) =>
  Object.fromEntries(
    fs
      .readdirSync(out, { recursive: true })
      .filter((name) => fs.statSync(join(out, name)).isFile())
      .map((name) => [name.replaceAll("\\", "/"), read(out, name)]),
  );
const train = (out, options) =>
  fit(new Mlp({ input: 1, output: 4, hidden: 4 }), toy, {
    steps: 4,
    out,
    checkpointEvery: 0,
    onWarning: () => {},
    results: () => ({ files: { network: "new", description: "new" } }),
    ...options,
  });
const stopped = (out, options) => {
  const stop = new AbortController();
  const onProgress = ({ step }) => step === 2 && stop.abort();
  return expect(train(out, { ...options, signal: stop.signal, onProgress })).rejects.toThrow(/aborted/);
};
const FINISHED = { network: "old", description: "old", "loss.csv": "old", "loss.svg": "old" };

test("an earlier run's results stay while a run is stopped or fails, and are kept together when it ends", async () => {
  const out = folderWith(onTestFinished, FINISHED);
  await stopped(out);
  await expect(train(out, { resume: true, results: () => Promise.reject(new Error("late")) })).rejects.toThrow("late");
  expect(filesIn(out)).toMatchObject({ ...FINISHED, "checkpoint.loss.csv": expect.stringMatching(/^step,/) });
  await train(out, { resume: true });
  expect(filesIn(join(out, "previous-1"))).toEqual(FINISHED);
  expect(fs.readdirSync(out).sort()).toEqual([...Object.keys(FINISHED), "checkpoint.npz", "previous-1"].sort());
  expect([read(out, "network"), read(out, "loss.csv").split("\n").length]).toEqual(["new", 6]);
});

test("forgetting to resume, however often, loses no checkpoint", async () => {
  const out = folderWith(onTestFinished, {});
  const checkpoints = [];
  for (const seed of [1, 2, 3]) {
    await stopped(out, { seed });
    checkpoints.push(read(out, "checkpoint.npz"));
  }
  expect([".previous", ".previous-2", ""].map((mark) => read(out, `checkpoint${mark}.npz`))).toEqual(checkpoints);
});

test("a read-only checkpoint is resumed, and kept once", async () => {
  const out = folderWith(onTestFinished, {});
  await stopped(out);
  fs.chmodSync(join(out, "checkpoint.npz"), 0o444);
  await train(out, { resume: true, checkpointEvery: 1000 });
  await train(out, { resume: true });
  expect(fs.readdirSync(out).filter((name) => name.includes("previous"))).toHaveLength(1);
});

test("a second run in one folder is refused", async () => {
  const out = folderWith(onTestFinished, {});
  await train(out, { steps: 1, onProgress: () => expect(train(out)).rejects.toThrow(/another run is writing/) });
});

test("curves that a spreadsheet holds open do not end the run", async () => {
  const out = folderWith(onTestFinished, {});
  const { renameSync } = await vi.importActual("node:fs");
  fs.renameSync.mockImplementation((from, to) => {
    if (to === join(out, "loss.csv")) throw Object.assign(new Error("busy"), { code: "EBUSY", dest: to });
    renameSync(from, to);
  });
  onTestFinished(() => void fs.renameSync.mockReset());
  const warnings = [];
  await train(out, { steps: 1, onWarning: (line) => warnings.push(line) });
  expect(filesIn(out)).toMatchObject({ network: "new", "checkpoint.loss.csv": expect.stringMatching(/^step,/) });
  expect(warnings).toEqual([expect.stringMatching(/loss.csv is in use/)]);
});

test("on Windows, an interrupted script ends with the shell's status", async () => {
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const [exit, kill] = ["exit", "kill"].map((name) => vi.spyOn(process, name).mockImplementation(() => {}));
  vi.spyOn(process, "listenerCount").mockReturnValue(0);
  onTestFinished(() => void vi.restoreAllMocks());
  await deferringInterruption(async () => process.listeners("SIGINT").at(-1)("SIGINT"));
  expect([exit.mock.calls, kill.mock.calls]).toEqual([[[130]], []]);
});

test("a shard that would not fit in memory is refused, but not a large size that is never reached", async () => {
  const [input, target] = [1, 4].map((width) => new FeatureLayout([{ name: "x", shape: [width] }]));
  const options = { input, target, out: folderWith(onTestFinished, {}), name: "a", shardRows: 2e9 };
  await expect(writeFeatureShards(toy, { ...options, batches: 1e8 })).rejects.toThrow(/at most 50000000, not/);
  expect((await writeFeatureShards(toy, { ...options, batches: 2 })).shards).toHaveLength(1);
});

test("a worker that cannot switch telemetry off does not load the native runtime", async () => {
  const entry = JSON.stringify(new URL("../dist/index.js", import.meta.url).href);
  const code = `import(${entry}).then(async ({ loadOnnxRuntime }) =>
    require("node:worker_threads").parentPort.postMessage((await loadOnnxRuntime()).name))`;
  // The process's own variable is set, so nothing is sent even if this fails.
  expect(process.env.ORT_DISABLE_TELEMETRY).toBe("1");
  const worker = new Worker(code, { eval: true, env: {}, stderr: true, execArgv: [] });
  onTestFinished(() => worker.terminate());
  expect(await once(worker, "message")).toEqual(["onnxruntime-web"]);
});
