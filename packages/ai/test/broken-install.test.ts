import { DataSampler } from "@ai4anim/ai/train";
import { Hierarchy, Motion } from "@ai4anim/animation";
import { createPose } from "@ai4anim/math";
import { expect, onTestFinished, test, vi } from "vitest";

vi.mock("node:module", () => ({ createRequire: () => ({ resolve: () => "/gone-worker.js" }) }));

test("a sampler whose workers cannot load rejects, with the cause", async () => {
  const hierarchy = new Hierarchy(["joint"], [-1]);
  const sampler = new DataSampler([new Motion({ name: "a", hierarchy, framerate: 10, ...createPose(11) })], {
    features: new URL("fixtures/features.js", import.meta.url),
    framerate: 10,
    batchSize: 16,
    workers: 3,
  });
  onTestFinished(() => sampler.dispose());
  await expect(sampler.epoch(0)[Symbol.asyncIterator]().next()).rejects.toThrow(/gone-worker/);
});
