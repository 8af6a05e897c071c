import { addStandardModules, MotionModule, motionsFromImport, RootModule, TimeSeries } from "@ai4anim/animation";
import { readBvh } from "@ai4anim/import";
import {
  between,
  createPose,
  FORWARD,
  indices,
  quatAt,
  quatFromEuler,
  rotated,
  UP,
  unrotated,
  vec3At,
} from "@ai4anim/math";
import { expectClose, walkerBvh } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";

const motion = addStandardModules(motionsFromImport(readBvh(walkerBvh({ naming: "xsens", scale: 1 })))[0]);
motion.scale = 1.5;
const [body, root] = [motion.module(MotionModule), motion.module(RootModule)];
const joints = ["LeftAnkle", "Hips", "RightWrist"];
const TIMES = [-1, 0.31, 0.9, 1.27, 2.5, 99];
const SPACES = {
  positions: Float32Array.of(1, 2, 3, -1, 0.5, 2),
  rotations: Float32Array.of(...quatFromEuler([0, 1, 0]), ...quatFromEuler([0, -4, 0])),
};

/** A joint's four vectors, one value at a time. Each space serves three times. */
function seenFromSpace(time, pose, velocities, item) {
  const space = Math.floor(time / 3);
  const rotation = quatAt(pose.rotations, item);
  return [
    between(vec3At(SPACES.positions, space), vec3At(pose.positions, item)),
    rotated(FORWARD, rotation),
    rotated(UP, rotation),
    vec3At(velocities, item),
  ].map((vector) => unrotated(vector, quatAt(SPACES.rotations, space)));
}

describe.for([{}, { mirrored: true }, { smoothing: new TimeSeries(-0.2, 0.2, 5) }])("with %j", (options) => {
  test("a pose's features are its joints as seen from the spaces, block by block", () => {
    const chosen = { ...options, joints };
    const [pose, velocities] = [body.sample(TIMES, chosen), body.velocities(TIMES, chosen)];
    const rows = TIMES.map((_, time) =>
      indices(4).map((block) => joints.map((_, k) => seenFromSpace(time, pose, velocities, 3 * time + k)[block])),
    );
    expectClose(body.features(TIMES, SPACES, chosen), rows, 1e-5);
  });

  test("a path's features are the x and z of the root's position, heading and velocity", () => {
    const [pose, velocities] = [root.sample(TIMES, options), root.velocities(TIMES, options)];
    const rows = TIMES.map((_, time) =>
      seenFromSpace(time, pose, velocities, time)
        .toSpliced(2, 1)
        .map(([x, , z]) => [x, z]),
    );
    expectClose(root.features(TIMES, SPACES, options), rows, 1e-5);
  });
});

test.for([{}, { mirrored: true }, { interpolate: true }, { mirrored: true, interpolate: true }])(
  "batched queries with %j agree with those for one joint",
  (options) => {
    const each = (query) => TIMES.map((time) => motion.hierarchy.indicesOf(joints).map((joint) => query(time, joint)));
    const chosen = { ...options, joints };
    expectClose(
      motion.sample(TIMES, chosen).positions,
      each((time, joint) => motion.positionAt(time, joint, options)),
      1e-5,
    );
    expectClose(
      motion.velocities(TIMES, chosen),
      each((time, joint) => motion.velocityAt(time, joint, options)),
      1e-4,
    );
  },
);

test("features go into the columns that are given, and nowhere else", () => {
  const data = new Float32Array(6 * 40).fill(7);
  body.features(TIMES, SPACES, { joints }, { data, start: 3, stride: 40 });
  const plain = body.features(TIMES, SPACES, { joints });
  expectClose(
    data,
    indices(6).map((row) => [7, 7, 7, ...plain.subarray(36 * row, 36 * (row + 1)), 7]),
    0,
  );
  expect(() => body.features(TIMES, SPACES, { joints }, { data, start: 5, stride: 40 })).toThrow(
    /no room for 6 rows of 36/,
  );
});

test("roots must be upright and share the times evenly, and no times give no features", () => {
  expect(() => body.features(TIMES, createPose(4))).toThrow("6 times cannot be shared evenly among 4 roots");
  expect(() => root.features(TIMES, createPose(0))).toThrow(/among 0 roots/);
  const tilted = { positions: new Float32Array(3), rotations: new Float32Array(quatFromEuler([0.01, 1, 0])) };
  expect(() => body.features(TIMES, tilted)).toThrow("Root 0 is tilted");
  const smoothing = new TimeSeries(-1, 1, 3);
  const results = [body.features([], createPose(0), { smoothing }), root.features([], createPose(0)), root.deltas([])];
  expect(results.map(({ length }) => length)).toEqual([0, 0, 0]);
});

test("the steps of several series in one call are those of each alone", () => {
  const series = [TIMES.slice(0, 3), TIMES.slice(3)];
  const options = { deltaTime: 0.2, planar: false };
  expectClose(
    root.deltas(TIMES, { ...options, seriesLength: 3 }),
    series.map((times) => root.deltas(times, options)),
    0,
  );
});
