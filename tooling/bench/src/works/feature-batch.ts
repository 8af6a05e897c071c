import { FeatureWriter } from "@ai4anim/ai";
import {
  addStandardModules,
  GuidanceModule,
  type Motion,
  MotionModule,
  RootModule,
  TimeSeries,
} from "@ai4anim/animation";
import { indices, Random } from "@ai4anim/math";
import type { Work } from "../timing.js";

const [BATCH, STEPS, JOINTS] = [32, 16, 23];
const [FUTURE, AROUND] = [new TimeSeries(0, 0.5, STEPS), new TimeSeries(-0.5, 0.5, 11)];

/** The baseline's layout for a biped, by the public API: 441 inputs, and 16 steps of 279 outputs. */
export function featureBatches(motion: Motion): Work {
  addStandardModules(motion);
  const [root, body, guidance] = [
    motion.module(RootModule),
    motion.module(MotionModule),
    motion.module(GuidanceModule),
  ];
  const joints = indices(JOINTS);
  const [input, target] = [
    new FeatureWriter(15 * JOINTS + 6 * STEPS, BATCH),
    new FeatureWriter(3 + 12 * JOINTS, BATCH * STEPS),
  ];
  const [choices, random] = [motion.trainingTimes(30), new Random(1)];
  const run = (): Float32Array[] => {
    const now = indices(BATCH).map(() => choices[random.integer(choices.length)]);
    const future = FUTURE.at(now);
    const here = root.sample(now);
    input.rewind();
    body.features(now, here, { joints }, input.reserve(12 * JOINTS));
    input.write(root.features(future, here));
    input.write(guidance.pose(now, { joints, window: AROUND }));
    target.rewind();
    target.write(root.deltas(future, { deltaTime: 1 / 30, seriesLength: STEPS }));
    body.features(future, root.sample(future), { joints }, target.reserve(12 * JOINTS));
    return [input.finish(), target.finish()];
  };
  return { run };
}
