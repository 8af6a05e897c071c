// An MLP learns where the root and every joint will be in the next half second.
import { defineFeatures, Mlp, type Model } from "@ai4anim/ai/train";
import { TimeSeries } from "@ai4anim/animation";
import { indices, vec3At } from "@ai4anim/math";
import { type Clips, samplersOf } from "./clips.js";
import { type Blocks, distance, type Moment, meanErrors, predictAll, shownMoments } from "./held-out.js";
import type { Lesson } from "./lesson.js";
import type { Figure, Role } from "./preview.js";
import { RootSpace, randomVariation } from "./root-space.js";

const FUTURE = new TimeSeries(0, 0.5, 6);

type Future = Blocks<"rootPositions" | "rootHeadings" | "positions" | "forwards" | "ups">;

function futureOf(space: RootSpace): Future {
  const roots = space.roots(FUTURE.offsets);
  const level = (vectors: Float32Array): Float32Array => vectors.filter((_, i) => i % 3 !== 1);
  return {
    rootPositions: level(roots.positions),
    rootHeadings: level(roots.forwards),
    ...space.joints(FUTURE.offsets),
  };
}

export function sequencePrediction(clips: Clips): Lesson {
  const { count, parents } = clips.skeleton.hierarchy;
  const [now, later, onGround] = [
    [count, 3],
    [FUTURE.count, count, 3],
    [FUTURE.count, 2],
  ];
  const features = defineFeatures({
    input: { positions: now, forwards: now, ups: now, velocities: now },
    target: { rootPositions: onGround, rootHeadings: onGround, positions: later, forwards: later, ups: later },
    describe(motion, time, random) {
      const space = new RootSpace(motion, time, randomVariation(random));
      return { input: space.pose(), target: futureOf(space) };
    },
  });

  async function foresee(model: Model, moments: Moment[]): Promise<{ space: RootSpace; answer: Future }[]> {
    const spaces = moments.map(({ motion, time }) => new RootSpace(motion, time));
    const answers = await predictAll(
      model,
      features,
      spaces.map((space) => space.pose()),
    );
    return spaces.map((space, i) => ({ space, answer: answers[i] }));
  }

  /** Of the root, and of the ends of the limbs. */
  function paths(role: Role, space: RootSpace, { rootPositions, positions }: Future): Figure[] {
    const samples = indices(FUTURE.count);
    const ends = indices(count).filter((joint) => !parents.includes(joint));
    return [
      samples.flatMap((i) => [rootPositions[2 * i], 0.01, rootPositions[2 * i + 1]]),
      ...ends.map((joint) => samples.flatMap((i) => vec3At(positions, i * count + joint))),
    ].map((points) => ({ role, positions: space.pointsInWorld(points) }));
  }

  function errorsOf(space: RootSpace, answer: Future): Record<string, number> {
    const { positions, velocities } = space.pose();
    const ahead = FUTURE.offsets.slice(1);
    const truth = space.joints(ahead).positions;
    const extrapolated = (velocityOf: (i: number) => number): Float32Array =>
      Float32Array.from(ahead.flatMap((offset) => [...positions.map((value, i) => value + offset * velocityOf(i))]));
    return {
      network: distance(answer.positions.subarray(3 * count), truth),
      "constant velocity of each joint": distance(
        extrapolated((i) => velocities[i]),
        truth,
      ),
      "constant velocity of the whole body": distance(
        extrapolated((i) => (i % 3 === 1 ? 0 : velocities[i % 3])),
        truth,
      ),
    };
  }

  return {
    network: new Mlp({ input: features.input.width, output: features.target.width, hidden: 1024 }),
    ...samplersOf(clips, features, FUTURE.end),
    preview: async (model, { clip }) =>
      (await foresee(model, shownMoments(clips.validation, clip))).map(({ space, answer }) => [
        { role: "truth", ...space.poseInWorld(space.joints()) },
        ...paths("truth", space, futureOf(space)),
        ...paths("prediction", space, answer),
      ]),
    score: (model) =>
      meanErrors(clips.validation, FUTURE.end, async (moments) =>
        (await foresee(model, moments)).map(({ space, answer }) => errorsOf(space, answer)),
      ),
  };
}
