import {
  angleBetween,
  createPose,
  FORWARD,
  IDENTITY,
  indices,
  localToWorld,
  mat4,
  mean,
  parentFirstOrder,
  quatAt,
  quaternions,
  quatFromEuler,
  quatFromMatrix,
  quatFromTo,
  quatLook,
  Random,
  rotated,
  slerpDirection,
  Tensor,
  transforms,
  UP,
  unit,
  unknownNameError,
  v3,
  vectors,
  worldToLocal,
} from "@ai4anim/math";
import { roundHalfEven, smoothTrack } from "@ai4anim/math/internal";
import { expectClose } from "@ai4anim/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const coordinate = fc.integer({ min: -300, max: 300 }).map((value) => value / 100);
const vector = fc.tuple(coordinate, coordinate, coordinate);
const direction = vector.filter((value) => Math.hypot(...value) > 0.01);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });

describe("rotations", () => {
  test("from-to takes one direction to the other, opposites included", () => {
    holds(direction, direction, fc.boolean(), (from, other, opposite) => {
      const to = opposite ? from.map((value) => -2 * value) : other;
      expectClose(rotated(unit(from), quatFromTo(from, to)), unit(to));
    });
  });

  test("from-to of a zero vector is the identity", () => expectClose(quatFromTo([0, 0, 0], UP), IDENTITY));

  test("look keeps its forward, whatever the up", () => {
    holds(direction, vector, (forward, up) => expectClose(rotated(FORWARD, quatLook(forward, up)), unit(forward)));
    expectClose(rotated(FORWARD, quatLook(UP, UP)), UP);
  });

  test("a quaternion survives its matrix", () => {
    holds(vector, (angles) => {
      const rotation = quatFromEuler(angles);
      expect(angleBetween(quatFromMatrix(quaternions.toMatrix(new Float32Array(9), rotation)), rotation)).toBeLessThan(
        1e-5,
      );
    });
  });

  test("opposite directions blend about +Y", () =>
    expectClose(slerpDirection(v3(), FORWARD, [0, 0, -1], 0.5), [1, 0, 0]));

  test("slerp takes the shorter way", () => {
    const far = quatFromEuler([0, 1, 0]).map((value) => -value);
    expect(
      angleBetween(quaternions.slerp(new Float32Array(4), IDENTITY, far, 0.25), quatFromEuler([0, 0.25, 0])),
    ).toBeLessThan(1e-5);
  });
});

describe("batches", () => {
  test("a single operand serves every item", () =>
    expectClose(vectors.dot(new Float32Array(2), [1, 2, 3, 4, 5, 6], UP), [2, 5]));
  test("a wrong size is refused", () =>
    expect(() => vectors.dot(new Float32Array(3), [1, 2, 3, 4, 5, 6], UP)).toThrow(/needs 1 or 3 items/));
  test("a singular matrix is refused", () =>
    expect(() => transforms.invert(new Float32Array(16), new Float32Array(16))).toThrow(/no inverse/));
});

describe("kinematics", () => {
  const parents = [2, -1, 1];
  const random = new Random(3);
  const local = createPose(6);
  local.positions.set(local.positions.map(() => random.normal()));
  quaternions.normalize(
    local.rotations,
    local.rotations.map(() => random.normal()),
  );
  const matrices = (pose) => transforms.fromPose(new Float32Array(96), pose.positions, pose.rotations);

  test("agrees with matrix products in every frame, with children listed first", () => {
    const item = (all, index) => all.subarray(16 * index, 16 * index + 16);
    const product = [4, 5, 3].map((index) => item(matrices(local), index)).reduce((a, b) => mat4.multiply([], a, b));
    expectClose(item(matrices(localToWorld(createPose(6), local, parents)), 3), product);
  });

  test("can be undone in place", () => {
    const pose = localToWorld(createPose(6), local, parents);
    worldToLocal(pose, pose, parents);
    expectClose(pose.positions, local.positions);
    expectClose(quatAt(pose.rotations, 3), quatAt(local.rotations, 3));
  });

  test.each([[[1, 0]], [[-1, 5]], [[0]]])("refuses the parents %j", (bad) =>
    expect(() => parentFirstOrder(bad)).toThrow(/loop or name a missing/),
  );
});

describe("tensors", () => {
  const grid = Tensor.from([
    [1, 2, 3],
    [4, 5, 6],
  ]);

  test("broadcast on both sides", () =>
    expect(
      Tensor.from([[10], [20]])
        .add(Tensor.from([1, 2]))
        .toArray(),
    ).toEqual([
      [11, 12],
      [21, 22],
    ]));
  test("reduce along either axis", () =>
    expect([grid.sum(0).toArray(), grid.mean().toArray()]).toEqual([[[5, 7, 9]], [[2], [5]]]));
  test("swap and slice", () =>
    expect(grid.swapAxes().slice(0, 1, 3).toArray()).toEqual([
      [2, 5],
      [3, 6],
    ]));
  test("join", () =>
    expect(Tensor.concat([grid, grid.slice(1, 0, 1)]).toArray()).toEqual([
      [1, 2, 3, 1],
      [4, 5, 6, 4],
    ]));
  test("reshape and space evenly", () =>
    expect(Tensor.linspace(0, 3, 4).reshape([-1, 2]).toArray()).toEqual([
      [0, 1],
      [2, 3],
    ]));

  test("name both shapes when they do not fit", () => {
    expect(() => grid.add(Tensor.from([1, 2]))).toThrow("[2] and [2,3]");
    expect(() => Tensor.from([[1], [2, 3]])).toThrow(/Cannot join/);
  });
});

describe("random numbers", () => {
  const draw = (...seeds) => {
    const random = new Random(...seeds);
    return indices(5000).map(() => random.normal());
  };

  test("repeat for a seed, and differ between seeds and streams", () => {
    expect(draw(1, 2)).toEqual(draw(1, 2));
    expect(
      new Set([draw(1), draw(2), draw(1, 2), draw(2, 1), draw(1, 0), draw(2 ** 32 + 1)].map(([first]) => first)).size,
    ).toBe(6);
  });

  test("are normal", () => expectClose([mean(draw(7)), mean(draw(7).map((value) => value ** 2))], [0, 1], 0.05));
});

test("ties round to even", () => expect([0.5, 1.5, 2.5, -1.5, 2.51].map(roundHalfEven)).toEqual([0, 2, 2, -2, 3]));

test("smoothing keeps a steady movement up to its ends, and spreads a spike", () => {
  expectClose(smoothTrack(indices(8), 1, 3), indices(8));
  expectClose(smoothTrack([0, 0, 0, 0, 1, 0, 0, 0, 0], 1, 1)[4], 0.399, 1e-3);
});

test("an unknown name gets a suggestion only when one is near", () => {
  expect(unknownNameError("bone", "LeftFot", ["Hips", "LeftFoot"]).message).toContain('Did you mean "LeftFoot"?');
  expect(unknownNameError("bone", "Tail", ["Hips", "LeftFoot"]).message).toBe(
    'unknown bone "Tail". Use one of: Hips, LeftFoot.',
  );
});
