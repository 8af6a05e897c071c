import { BipedLegIk, LimbIk, QuadrupedLegIk } from "@ai4anim/ik";
import { boneVector, clonePose, createPose, indices, quatAt, Random, vec3, vec3At } from "@ai4anim/math";
import { expectClose } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";

/** One line of joints. */
function skeletonOf(...points) {
  const rest = createPose(points.length);
  rest.positions.set(points.flat());
  return { parents: indices(points.length).map((joint) => joint - 1), rest };
}
const lengths = (pose) =>
  indices(pose.positions.length / 3 - 1).map((joint) => vec3.length(boneVector(pose, joint, joint + 1)));

// The last joint of each is a toe, below the limb's end.
const LIMBS = {
  bent: [
    [0, 1, 0],
    [0, 0.55, 0.1],
    [0, 0.1, 0],
    [0, 0, 0.15],
  ],
  straight: [
    [0, 1, 0],
    [0, 0.55, 0],
    [0, 0.1, 0],
    [0, 0, 0.15],
  ],
  "with a hock": [
    [0, 1, 0],
    [0, 0.7, 0.15],
    [0, 0.4, -0.1],
    [0, 0.1, 0],
    [0, 0, 0.15],
  ],
  "with a bone of no length": [
    [0, 1, 0],
    [0, 0.55, 0.1],
    [0, 0.55, 0.1],
    [0, 0.1, 0],
    [0, 0, 0.15],
  ],
};

describe.for(Object.entries(LIMBS))("a limb that is %s", ([, points]) => {
  const skeleton = skeletonOf(...points);
  const end = points.length - 2;
  const ik = new LimbIk(skeleton, indices(end + 1));
  const solved = (target) => {
    const pose = clonePose(skeleton.rest);
    ik.solve(pose, target);
    expectClose(lengths(pose), lengths(skeleton.rest), 1e-5);
    expectClose(
      [boneVector(pose, end, end + 1), quatAt(pose.rotations, end)],
      [
        [0, -0.1, 0.15],
        [0, 0, 0, 1],
      ],
      1e-5,
    );
    return vec3At(pose.positions, end);
  };

  test("reaches what it can, and keeps its bones and its foot", () => {
    const random = new Random(1);
    for (const _ of indices(50)) {
      const target = [random.uniform(-0.3, 0.3), random.uniform(0.25, 0.6), random.uniform(-0.3, 0.3)];
      expectClose(solved(target), target, 1e-4);
    }
  });

  test("reaches along itself, and straight the other way", () => {
    for (const target of [
      [0, 0.4, 0],
      [0, 1.6, 0],
    ])
      expectClose(solved(target), target, 1e-4);
  });

  test("points at what is too far, and survives a target on its hip", () => {
    const [x, y, z] = solved([5, 1, 0]);
    expect(x).toBeGreaterThan(0.95 * ik.length);
    expectClose([y, z], [1, 0], 1e-4);
    expect(solved([0, 1, 0]).every(Number.isFinite)).toBe(true);
  });
});

test("a limb of one bone aims, and a broken chain is refused", () => {
  const skeleton = skeletonOf([0, 1, 0], [0, 0, 0], [0, 0, 1]);
  const pose = clonePose(skeleton.rest);
  new LimbIk(skeleton, [0, 1]).solve(pose, [3, 1, 0]);
  expectClose(vec3At(pose.positions, 1), [1, 1, 0], 1e-6);
  expect(() => new LimbIk(skeleton, [0, 2])).toThrow(/each the parent of the next/);
});

describe.for(Object.entries(LIMBS))("leg IK on a leg that is %s", ([, points]) => {
  const skeleton = skeletonOf(...points);
  const [ankle, ball] = [points.length - 2, points.length - 1];
  const solvers = {
    BipedLegIk: () => {
      const ik = new BipedLegIk(skeleton, { hip: 0, ankle, ball });
      return (pose, contact) => ik.solve(pose, { ankle: contact, ball: contact });
    },
    QuadrupedLegIk: () => {
      const ik = new QuadrupedLegIk(skeleton, 0, ankle);
      return (pose, contact) => ik.solve(pose, contact);
    },
  };
  /** The ankle, after the body has moved from rest. */
  const ankleAfter = (solve, move, contact) => {
    solve(clonePose(skeleton.rest), 1);
    const pose = clonePose(skeleton.rest);
    pose.positions.set(pose.positions.map((value, i) => value + move[i % 3]));
    solve(pose, contact);
    expectClose(lengths(pose), lengths(skeleton.rest), 1e-4);
    return vec3At(pose.positions, ankle);
  };

  test.for(Object.entries(solvers))(
    "%s holds a planted foot, frees a lifted one, and trails one out of reach",
    ([, create]) => {
      expectClose(ankleAfter(create(), [0, -0.1, 0.2], 1), [0, 0.1, 0], 0.01);
      expectClose(ankleAfter(create(), [0, 0.1, 0.2], 0), [0, 0.2, 0.2], 0.01);
      const [, y, z] = ankleAfter(create(), [0, 0, 5], 1);
      expect(Math.abs((1 - y) / (5 - z) - 0.9 / 5)).toBeLessThan(0.02);
    },
  );
});
