// Usage: convert-and-sample.js convert|sample CLIPS CONVERTED. Prints what that step costs.
import { availableParallelism } from "node:os";
import { openDataset } from "@ai4anim/animation/node";
import { processorMs } from "../timing.js";

const [step, clips, converted] = process.argv.slice(2);

async function convertAll(): Promise<void> {
  const { failures } = await (await import("@ai4anim/export/node")).convert([clips], { out: converted });
  if (failures.length > 0) throw new Error(failures[0].message);
}

/** One epoch: every clip, at 30 samples a second. */
async function sampleAll(): Promise<void> {
  const { StreamingSampler } = await import("@ai4anim/ai/train");
  const sampler = await StreamingSampler.open(await openDataset(converted), {
    features: new URL("sampled-features.js", import.meta.url),
    framerate: 30,
    batchSize: 32,
    workers: availableParallelism(),
  });
  for await (const { input } of sampler.batches(0, sampler.batchesPerEpoch)) {
    if (!Number.isFinite(input[0])) throw new Error("A feature is not a number.");
  }
  await sampler.dispose();
}

const [start, processorStart] = [performance.now(), processorMs()];
await (step === "convert" ? convertAll() : sampleAll());
const milliseconds = performance.now() - start;
console.log(
  JSON.stringify({
    Seconds: milliseconds / 1000,
    "Cores busy": (processorMs() - processorStart) / milliseconds,
    "Peak, MB": process.resourceUsage().maxRSS / 1000,
  }),
);
