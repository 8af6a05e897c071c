import { Fabrik, FootLock, TwoBoneIk } from "@ai4anim/ik";
import {
  boneVector,
  clonePose,
  createPose,
  IDENTITY,
  LEFT,
  quatAt,
  quatFromAngleAxis,
  turnJoint,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { expectClose } from "@ai4anim/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const parents = [-1, 0, 1, 2];
const rest = createPose(4);
rest.positions.set([0, 0.9, 0, 0, 0.5, 0, 0, 0.1, 0, 0, 0.02, 0.15]);
const skeleton = { parents, rest, names: ["hip", "knee", "ankle", "toe"] };
const lengths = (pose) => [1, 2, 3].map((joint) => vec3.length(boneVector(pose, joint - 1, joint)));

describe("two-bone IK", () => {
  const ik = new TwoBoneIk(parents, 0, 1, 2);
  const solved = (target, options) => {
    const pose = clonePose(rest);
    ik.solve(pose, target, options);
    return pose;
  };

  test("gets as near to any target as the bones allow", () => {
    const coordinate = fc.integer({ min: -100, max: 100 }).map((value) => value / 100);
    const property = fc.property(coordinate, coordinate, coordinate, (x, y, z) => {
      const target = [x, 0.9 + y, z];
      const pose = solved(target);
      expectClose(lengths(pose), lengths(rest));
      expectClose(vec3.distance(vec3At(pose.positions, 2), target), Math.max(0, Math.hypot(x, y, z) - 0.8), 1e-4);
      expectClose(quatAt(pose.rotations, 2), IDENTITY);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("a straight knee bends the way its hinge says", () =>
    expectClose(vec3At(solved([0, 0.26, 0], { hinge: LEFT }).positions, 1), [0, 0.58, 0.24]));
  test("a pole turns the knee", () =>
    expectClose(vec3At(solved([0, 0.26, 0], { pole: [5, 0, 0] }).positions, 1), [0.24, 0.58, 0]));
  test("softness leaves a limb that is on its target alone", () =>
    expectClose(solved([0, 0.1, 0], { softness: 0.1 }).positions, rest.positions, 1e-3));
  test("a target that is not a number is refused", () =>
    expect(() => solved([0, Number.NaN, 0])).toThrow(/target must be finite/));
});

describe("FABRIK", () => {
  test("the tip must be below the source", () =>
    expect(() => new Fabrik(skeleton, 2, 0)).toThrow('"hip" is not below "ankle"'));

  test("a final pass undoes the stretch that a pole causes", () => {
    const stretch = (keepLengths) => {
      const pose = clonePose(rest);
      pose.positions.set([0.3, 0.6, 0], 3);
      const before = lengths(pose);
      new Fabrik(skeleton, 0, 3).solve(pose, [0, 0.1, 0.3], { pole: [-1, 0.5, -1], iterations: 1, keepLengths });
      return Math.max(...lengths(pose).map((length, i) => Math.abs(length - before[i])));
    };
    expect(stretch(false)).toBeGreaterThan(0.005);
    expect(stretch(true)).toBeLessThan(1e-5);
  });
});

describe("foot locking", () => {
  const crouched = clonePose(rest);
  turnJoint(crouched, parents, 0, quatFromAngleAxis(-0.6, LEFT));
  turnJoint(crouched, parents, 1, quatFromAngleAxis(1.2, LEFT));
  turnJoint(crouched, parents, 2, quatFromAngleAxis(-0.6, LEFT));
  const drop = vec3At(crouched.positions, 2)[1] - 0.1;
  const create = () => new FootLock(skeleton, { hip: 0, knee: 1, ankle: 2, soles: [2, 3], hinge: LEFT });
  const ankleAfter = (lock, travel, contact, sink = 0) => {
    const pose = {
      positions: crouched.positions.map((value, i) => value + [0, -drop - sink, travel][i % 3]),
      rotations: crouched.rotations.slice(),
    };
    lock.solve(pose, [contact, contact], 0.1);
    return vec3At(pose.positions, 2);
  };

  test("holds a planted foot, gives way at its limit, and lets go", () => {
    const lock = create();
    expectClose(
      [0, 0.05, 0.1, 0.3].map((travel) => ankleAfter(lock, travel, 1)[2]),
      [0, 0, 0, 0.12],
    );
    expectClose(ankleAfter(lock, 0.3, 0)[2], 0.3 - 0.18 * Math.exp(-1.2));
  });

  test("keeps the foot out of the floor", () => expectClose(ankleAfter(create(), 0, 0, 0.05)[1], 0.1));
});
