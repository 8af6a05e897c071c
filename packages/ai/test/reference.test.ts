import { FeatureReader, FeatureWriter, RunningStatistics } from "@ai4anim/ai";
import { AdamW, restartSchedule } from "@ai4anim/ai/train";
import { indices, quaternions } from "@ai4anim/math";
import { flatten, referenceSuite, transposed } from "@ai4anim/testing";

const floats = (values) => Float32Array.from(flatten(values));

referenceSuite("statistics", {
  statistics: ({ batches, query }) => {
    const statistics = new RunningStatistics(query[0].length);
    const states = batches.map((batch) => {
      statistics.update(floats(batch));
      return { count: statistics.count, mean: statistics.mean, std: statistics.deviation };
    });
    return {
      states,
      normalized: statistics.normalize(floats(query)),
      denormalized: statistics.denormalize(floats(query)),
    };
  },
  feed: ({ a, b }) => {
    const width = flatten(a[0]).length + 2 * b[0].length;
    return new FeatureWriter(width, a.length).write(floats(a)).writeVectors(floats(b), "xz").finish();
  },
  read: ({ data }) => {
    const reader = new FeatureReader(floats(data), data.length);
    const [scalars, planar] = [reader.read(2, { min: -0.5, max: 0.5 }), reader.readVectors(2, "xz")];
    return {
      scalars,
      planar,
      rotations: transposed(quaternions.toMatrix(new Float32Array(18 * data.length), reader.readRotations(2)), 3),
    };
  },
});

function rates({ batchCount, lr, decay, restartPeriod, periodMultiplier, policy, gamma, epochs }, earlyStart) {
  const schedule = restartSchedule({
    batchesPerEpoch: batchCount,
    learningRate: lr,
    weightDecay: decay,
    period: restartPeriod,
    multiplier: periodMultiplier,
    shape: policy,
    gamma,
    earlyStart,
  });
  return indices(epochs * batchCount).map(schedule);
}

const columns = (list) => ({
  lr: list.map((rate) => rate.learningRate),
  weightDecay: list.map((rate) => rate.weightDecay),
});

function descend(initial, options, steps, gradientAt) {
  const optimizer = new AdamW([initial.length], options);
  const [weights] = optimizer.weights;
  weights.set(initial);
  return steps.map((rate, step) => {
    optimizer.step([gradientAt(weights, step)], rate);
    return weights.slice();
  });
}

// The cases of the quirk "schedule-start" run too, through the option `earlyStart`.
referenceSuite("optimizer", {
  adamw: ({ lr, betas, eps, weightDecay, amsgrad, initial, gradients }) =>
    descend(
      initial,
      { betas, epsilon: eps, amsgrad },
      gradients.map(() => ({ learningRate: lr, weightDecay })),
      (_, step) => gradients[step],
    ),
  "cosineOptimizer.schedule": (inputs) => columns(rates(inputs, true)),
  "cosineOptimizer.run": (inputs) =>
    descend(inputs.initial, {}, rates(inputs, true), (weights) =>
      weights.map((weight, i) => (2 * (weight - inputs.target[i])) / weights.length),
    ),
  scheduler: (inputs) => columns(rates(inputs, false)),
});
