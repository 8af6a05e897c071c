import { DataSampler } from "@ai4anim/ai/train";
import { Hierarchy, Motion } from "@ai4anim/animation";
import { createPose, indices, mean } from "@ai4anim/math";
import { expectClose, flatten } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";

/** Clips with 10, 0 and 30 samples, whose joint moves by 1 per frame from 0, 100 and 200. */
const motions = [11, 1, 31].map((frames, clip) => {
  const pose = createPose(frames);
  for (const frame of indices(frames)) pose.positions[3 * frame] = 100 * clip + frame;
  return new Motion({ name: `${clip}`, hierarchy: new Hierarchy(["joint"], [-1]), framerate: 10, ...pose });
});

async function epoch(options, index = 0) {
  const sampler = new DataSampler(motions, {
    features: new URL("fixtures/features.js", import.meta.url),
    framerate: 10,
    batchSize: 16,
    ...options,
  });
  onTestFinished(() => sampler.dispose());
  const batches = [];
  for await (const batch of sampler.epoch(index)) batches.push(batch);
  return batches;
}

const all = (batches, key) => flatten(batches.map((batch) => batch[key]));

test("an epoch across motions has every sample once, made off the main thread", async () => {
  const batches = await epoch({});
  expect(all(batches, "travel").sort((a, b) => a - b)).toEqual([
    ...indices(10),
    ...indices(30).map((frame) => 200 + frame),
  ]);
  expect(all(batches, "thread")).toEqual([1, 1, 1]);
  expect(all(await epoch({ coverage: 0.5 }), "travel").length).toBe(20);
});

test("batches depend on the seed and the epoch, and not on the number of workers", async () => {
  const first = await epoch({ seed: 4, workers: 1 });
  expect(await epoch({ seed: 4, workers: 3 })).toEqual(first);
  expect(all(await epoch({ seed: 5 }), "travel")).not.toEqual(all(first, "travel"));
  expect(all(await epoch({ seed: 4 }, 1), "travel")).not.toEqual(all(first, "travel"));
});

test("within motions, a clip is drawn in proportion to its samples", async () => {
  const batches = await epoch({ mode: "within", batchSize: 2, coverage: 20 });
  expect(batches.every(({ clips }) => clips[0] === clips[1])).toBe(true);
  expectClose(mean(all(batches, "clips").map((clip) => Number(clip === 2))), 0.75, 0.06);
});

test("weights and whole motions", async () => {
  expect(
    new Set(
      all(await epoch({ mode: "weighted", weight: (clip, time) => Number(clip === 0 && time > 0.75) }), "travel"),
    ),
  ).toEqual(new Set([8, 9]));
  expect((await epoch({ mode: "motions", endPadding: 0.5 })).map(({ travel }) => travel.length)).toEqual([5, 25]);
});

test("errors reach the caller", async () => {
  await expect(epoch({ featureOptions: { failAt: 0 } })).rejects.toThrow("this sample is broken");
  await expect(epoch({ startPadding: 9 })).rejects.toThrow(/nothing to sample/);
});
