// An MLP learns to put a floating, noisy motion back on the ground.
import { defineFeatures, Mlp, type Model } from "@ai4anim/ai/train";
import { TimeSeries } from "@ai4anim/animation";
import { type Clips, samplersOf } from "./clips.js";
import { distance, type Moment, meanErrors, predictAll, shownMoments } from "./held-out.js";
import type { Lesson } from "./lesson.js";
import { type Axes, RootSpace } from "./root-space.js";

const WINDOW = new TimeSeries(-0.5, 0.5, 11);
const smoothing = new TimeSeries(-1, 1, 11);
/** In metres. */
const SCORED_LIFT = 0.5;

function moved({ positions, ...axes }: Axes, lift: number, scale = 1): Axes {
  return { ...axes, positions: positions.map((value, i) => scale * (value + (i % 3 === 1 ? lift : 0))) };
}

export function motionGrounding(clips: Clips): Lesson {
  const now = [clips.skeleton.hierarchy.count, 3];
  const around = [WINDOW.count, ...now];
  const features = defineFeatures({
    input: { positions: around, forwards: around, ups: around },
    target: { positions: now, forwards: now, ups: now },
    describe(motion, time, random) {
      const space = new RootSpace(motion, time, { smoothing, mirrored: random.boolean() });
      const [lift, scale, noise] = [random.uniform(-0.2, 1), random.uniform(0.75, 1.25), random.uniform(0, 0.1)];
      const input = moved(space.joints(WINDOW.offsets), lift, scale);
      for (const values of Object.values(input)) values.set(values.map((value) => random.normal(value, noise)));
      return { input, target: moved(space.joints(), 0, scale) };
    },
  });

  async function ground(model: Model, moments: Moment[], lift: number): Promise<{ space: RootSpace; answer: Axes }[]> {
    const spaces = moments.map(({ motion, time }) => new RootSpace(motion, time, { smoothing }));
    const answers = await predictAll(
      model,
      features,
      spaces.map((space) => moved(space.joints(WINDOW.offsets), lift)),
    );
    return spaces.map((space, i) => ({ space, answer: answers[i] }));
  }

  return {
    network: new Mlp({ input: features.input.width, output: features.target.width, hidden: 2048 }),
    ...samplersOf(clips, features),
    preview: async (model, { clip, lift }) =>
      (await ground(model, shownMoments(clips.validation, clip), lift)).map(({ space, answer }) => [
        { role: "truth", ...space.poseInWorld(space.joints()) },
        { role: "input", ...space.poseInWorld(moved(space.joints(), lift)) },
        { role: "prediction", ...space.poseInWorld(answer) },
      ]),
    score: (model) =>
      meanErrors(clips.validation, 0, async (moments) => {
        const meanPose = features.target.view(model.outputStatistics.mean, "positions");
        return (await ground(model, moments, SCORED_LIFT)).map(({ space, answer }) => ({
          network: distance(answer.positions, space.joints().positions),
          "mean pose": distance(meanPose, space.joints().positions),
        }));
      }),
  };
}
