import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { surveyCapture, trainController, writeFeatures } from "@ai4anim/locomotion/train";
import { folderWith, walkerBvh } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";

const CLIP = { "a.bvh": walkerBvh({ seconds: 2 }) };
const textsOf = (folder, names) =>
  Object.fromEntries(Object.keys(names).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

test("a model outlives a run that diverges, and is kept whole by one that does not; a manifest that was read stays", async () => {
  const model = { "model.json": "a", "network.onnx": "b", "CREDITS.md": "c", "loss.csv": "d", "loss.svg": "e" };
  const manifest = { "dataset.json": '{"version":1,"clips":[{"file":"a.bvh"}]}' };
  const out = folderWith(onTestFinished, { ...CLIP, ...model, ...manifest });
  const survey = await surveyCapture(out);
  const options = { out, steps: 3, onWarning: () => {} };
  await expect(trainController(survey, { ...options, learningRate: 1.5 })).rejects.toMatchObject({ code: "diverged" });
  expect(textsOf(out, model)).toEqual(model);

  await trainController(survey, options);
  expect([textsOf(join(out, "previous-1"), model), textsOf(out, manifest)]).toEqual([model, manifest]);
  expect(readdirSync(out)).not.toContain("CREDITS.md");
});

test("features keep a foreign model.json, and the old arrays until the new ones are written", async () => {
  const out = folderWith(onTestFinished, { ...CLIP, "model.json": "mine" });
  const survey = await surveyCapture(out);
  const write = (options) => writeFeatures(survey, { out, rows: 1, onWarning: () => {}, ...options });
  const arraysIn = (folder) => readdirSync(folder).filter((name) => name.endsWith(".npy"));
  await write({ shardRows: 64 });
  expect(readFileSync(join(out, "previous-1/model.json"), "utf8")).toBe("mine");

  const before = readdirSync(out);
  await expect(write({ onProgress: expect.unreachable })).rejects.toThrow();
  expect([readdirSync(out), arraysIn(out).length]).toEqual([before, 4]);

  writeFileSync(join(out, "training-00001.input.npy"), "edited");
  await write();
  expect([arraysIn(out).length, readdirSync(join(out, "previous-2"))]).toEqual([2, ["training-00001.input.npy"]]);
});
