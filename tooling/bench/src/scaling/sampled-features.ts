import type { FeatureFactory } from "@ai4anim/ai/train";
import { addStandardModules, MotionModule, RootModule, TimeSeries } from "@ai4anim/animation";
import { indices } from "@ai4anim/math";

/** As many as the smallest skeleton of the capture has. */
const JOINTS = indices(22);
const FUTURE = new TimeSeries(0, 0.5, 16);

/** The next half second of each sample, as seen from its root. */
const features: FeatureFactory<undefined, { input: Float32Array }> =
  (motions) =>
  ({ clips, times }) => {
    const stride = 12 * JOINTS.length;
    const data = new Float32Array(clips.length * FUTURE.count * stride);
    for (const [row, clip] of clips.entries()) {
      const motion = motions[clip].hasModule(RootModule) ? motions[clip] : addStandardModules(motions[clip]);
      const root = motion.module(RootModule).sample([times[row]]);
      const out = { data, start: row * FUTURE.count * stride, stride };
      motion.module(MotionModule).features(FUTURE.at(times[row]), root, { joints: JOINTS }, out);
    }
    return { input: data };
  };

export default features;
