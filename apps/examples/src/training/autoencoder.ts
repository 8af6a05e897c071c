// An autoencoder learns to rebuild a pose from its embedding.
import { Autoencoder, defineFeatures, type Model } from "@ai4anim/ai/train";
import { type Clips, samplersOf } from "./clips.js";
import { distance, type Moment, meanErrors, predictAll, shownMoments } from "./held-out.js";
import type { Lesson } from "./lesson.js";
import { type Axes, RootSpace, randomVariation } from "./root-space.js";

export function autoencoder(clips: Clips): Lesson {
  const perJoint = [clips.skeleton.hierarchy.count, 3];
  const features = defineFeatures({
    input: { positions: perJoint, forwards: perJoint, ups: perJoint, velocities: perJoint },
    describe: (motion, time, random) => ({ input: new RootSpace(motion, time, randomVariation(random)).pose() }),
  });
  const { input } = features;

  async function rebuild(model: Model, moments: Moment[]): Promise<{ space: RootSpace; truth: Axes; answer: Axes }[]> {
    const spaces = moments.map(({ motion, time }) => new RootSpace(motion, time));
    const poses = spaces.map((space) => space.pose());
    const answers = await predictAll(model, { input, target: input }, poses);
    return spaces.map((space, i) => ({ space, truth: poses[i], answer: answers[i] }));
  }

  return {
    network: new Autoencoder({ features: input.width, hidden: 512, embedding: 256 }),
    ...samplersOf(clips, features),
    preview: async (model, { clip }) =>
      (await rebuild(model, shownMoments(clips.validation, clip))).map(({ space, truth, answer }) => [
        { role: "truth", ...space.poseInWorld(truth) },
        { role: "prediction", ...space.poseInWorld(answer) },
      ]),
    score: (model) =>
      meanErrors(clips.validation, 0, async (moments) => {
        const meanPose = input.view(model.inputStatistics.mean, "positions");
        return (await rebuild(model, moments)).map(({ truth, answer }) => ({
          network: distance(answer.positions, truth.positions),
          "mean pose": distance(meanPose, truth.positions),
        }));
      }),
  };
}
