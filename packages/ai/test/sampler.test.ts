import { DataSampler, defineFeatures, holdOut, StreamingSampler } from "@ai4anim/ai/train";
import { Dataset, Hierarchy, MirrorModule, Motion } from "@ai4anim/animation";
import { createPose, indices, mean } from "@ai4anim/math";
import { expectClose, flatten } from "@ai4anim/testing";
import { describe, expect, onTestFinished, test } from "vitest";

/** Clips with 10, 0 and 30 samples, whose joint moves by 1 per frame from 0, 100 and 200. */
const motions = [11, 1, 31].map(clipOf);

function clipOf(frames, clip) {
  const pose = createPose(frames);
  for (const frame of indices(frames)) pose.positions[3 * frame] = 100 * clip + frame;
  return new Motion({ name: `${clip}`, hierarchy: new Hierarchy(["joint"], [-1]), framerate: 10, ...pose });
}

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
  await expect(epoch({ mode: "random" })).rejects.toThrow(/unknown mode "random"/);
  await expect(epoch({ features: "gone.js" })).rejects.toMatchObject({ code: "bad-features", message: /gone.js/ });
});

test("declared features are packed by name, with their modules, and a fault names its clip and time", async () => {
  const featuresWith = (ahead) =>
    defineFeatures({
      input: { here: [3] },
      target: { mirrored: [3], ahead: [1] },
      modules: [(motion) => new MirrorModule(motion)],
      describe: (motion, time) => ({
        input: { here: motion.positionAt(time, 0) },
        target: { ahead: ahead(time), mirrored: motion.positionAt(time, 0, { mirrored: true }) },
      }),
    });
  const [{ input, target }] = await epoch({ features: featuresWith((time) => [time + 1]), mode: "motions" });
  expectClose([input.slice(6, 9), target.slice(8, 12)], [2, 0, 0, -2, 0, 0, 1.2]);
  await expect(epoch({ features: featuresWith((time) => [1 / (time - 2)]) })).rejects.toThrow(
    '"2" at 2.000 s: Feature "ahead" holds a value that is not a finite number',
  );
});

test("holding out keeps groups together, and leaves clips on both sides", () => {
  const { training, validation } = holdOut(indices(40), { share: 0.2, groupBy: (clip) => clip >> 2 });
  expect([new Set([...training, ...validation]).size, validation.length]).toEqual([40, 8]);
  expect(new Set(validation.map((clip) => clip >> 2)).size).toBe(2);
  expect([0.01, 0.99].map((share) => holdOut([1, 2], { share }).validation.length)).toEqual([1, 1]);
  expect(() => holdOut([1])).toThrow(/two or more/);
});

describe("streaming 40 clips through a cache that holds 6", () => {
  async function open(options) {
    const loads = [];
    const entries = indices(40).map((clip) => ({ name: `${clip}`, load: () => loads.push(clip) && clipOf(21, clip) }));
    const features = new URL("fixtures/features.js", import.meta.url);
    const settings = { features, framerate: 10, batchSize: 16, cacheBytes: 6 * 21 * 28, ...options };
    const sampler = await StreamingSampler.open(new Dataset(entries), settings);
    onTestFinished(() => sampler.dispose());
    loads.length = 0;
    const take = async (start = 0, end = sampler.batchesPerEpoch) => {
      const batches = [];
      for await (const batch of sampler.batches(start, end)) batches.push(batch);
      return batches;
    };
    return { sampler, loads, take };
  }

  const counting =
    (held, _, clipNumbers) =>
    ({ clips }) => ({
      held: Float32Array.of(held.length),
      clips: Float32Array.from(clips, (clip) => clipNumbers[clip]),
      names: Float32Array.from(clips, (clip) => Number(held[clip].name)),
    });

  test("an epoch has every sample once, and loads every clip once", async () => {
    const { loads, take } = await open();
    const wanted = indices(40).flatMap((clip) => indices(20).map((frame) => 100 * clip + frame));
    expect(all(await take(), "travel").sort((a, b) => a - b)).toEqual(wanted);
    expect(loads.toSorted((a, b) => a - b)).toEqual(indices(40));
  });

  test("it keeps within the cache, can start anywhere, and changes its order with each epoch", async () => {
    const { sampler, take } = await open({ features: counting });
    const count = sampler.batchesPerEpoch;
    const batches = await take(0, 2 * count);
    expect(Math.max(...all(batches, "held"))).toBe(6);
    expect(all(batches, "clips")).toEqual(all(batches, "names"));
    expect(batches.slice(count)).not.toEqual(batches.slice(0, count));
    expect(await (await open({ features: counting })).take(37, 70)).toEqual(batches.slice(37, 70));
    expect(await sampler.batch(11)).toEqual(batches[11]);
  });

  test("weights hold across windows", async () => {
    const { take } = await open({
      features: counting,
      mode: "weighted",
      coverage: 10,
      weight: (clip) => (clip === 33 ? 39 : 1),
    });
    expectClose(mean(all(await take(), "clips").map((clip) => Number(clip === 33))), 0.5, 0.03);
  });

  test("a clip that is larger than the cache is named", () =>
    expect(open({ cacheBytes: 100 })).rejects.toThrow(/clip "0" takes 588 bytes.*Raise cacheBytes/));
});
