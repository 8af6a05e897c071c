import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Biped } from "@ai4anim/locomotion";
import { surveyCapture, trainController, writeFeatures } from "@ai4anim/locomotion/train";
import { indices } from "@ai4anim/math";
import { expectClose, folderWith, walkerBvh } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";
import { defaultHoldout } from "../src/train/spare-clips.js";

const parts = ({ clips }) => clips.map(({ file, frames, style }) => `${file} ${frames.join("-")} ${style}`);

test("training is repeatable, survives an interruption, and leaves a manifest that gives the same clips", async () => {
  const folder = folderWith(onTestFinished, {
    "clips/a.bvh": walkerBvh(),
    "clips/rushed.bvh": walkerBvh({ naming: "xsens", seconds: 2 }),
  });
  const survey = await surveyCapture(join(folder, "clips"));
  const train = async (name, options) => {
    await trainController(survey, { out: join(folder, name), steps: 8, ...options });
    return readFileSync(join(folder, name, "network.onnx"));
  };
  const whole = await train("whole");
  expect((await Biped.load(join(folder, "whole"))).styles).toEqual(["neutral", "rushed"]);
  expect(parts(await surveyCapture(join(folder, "whole/dataset.json")))).toEqual(parts(survey));

  const { root, performers, clips, skipped, warnings } = survey;
  await trainController({ root, performers, clips, skipped, warnings }, { out: join(folder, "by-hand"), steps: 8 });
  expect(readFileSync(join(folder, "by-hand/network.onnx")).equals(whole)).toBe(true);

  const stop = new AbortController();
  await expect(
    train("halves", { signal: stop.signal, onProgress: ({ step }) => step === 3 && stop.abort() }),
  ).rejects.toThrow(/aborted/);
  await expect(train("halves", { resume: true, seed: 2 })).rejects.toThrow(/another run/);
  expect((await train("halves", { resume: true })).equals(whole)).toBe(true);
  expect(existsSync(join(folder, "halves/checkpoint.npz"))).toBe(false);

  writeFileSync(join(folder, "whole/dataset.json"), "my edits");
  expect((await train("whole", { seed: 2 })).equals(whole)).toBe(false);
  expect(readFileSync(join(folder, "whole/dataset.json.1"), "utf8")).toBe("my edits");
});

test("only takes that show nothing rare are held out", async () => {
  const walks = Object.fromEntries(indices(12).map((i) => [`walk${i}.bvh`, walkerBvh({ seconds: 2 + i / 10 })]));
  const folder = folderWith(onTestFinished, { ...walks, "angry.bvh": walkerBvh({ seconds: 1.5 }) });
  const survey = await surveyCapture(folder);
  const heldOut = async (holdout) => {
    await writeFeatures(survey, { out: join(folder, "out"), rows: 1, holdout });
    return JSON.parse(readFileSync(join(folder, "out/model.json"), "utf8")).training.heldOut;
  };
  expect([await heldOut(0), await heldOut(0.1)]).toEqual([[], [expect.stringMatching(/^walk/)]]);
  expect(await heldOut(undefined)).toEqual([]);
  const most = await heldOut(0.99);
  expect([most.length, most.includes("angry.bvh")]).toEqual([11, false]);
});

test.each([
  [570, 0],
  [625, 0.04],
  [3600, 0.05],
])("of %i s of capture, a share of %f is held out by default", (duration, share) =>
  expectClose(defaultHoldout([{ motion: { duration } }]), share),
);
