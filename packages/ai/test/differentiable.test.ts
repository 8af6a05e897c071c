import * as train from "@ai4anim/ai/train";
import * as numbers from "@ai4anim/math";
import { expectClose, flatten } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";
import { differentiated, expectTrueGradients, runEverywhere } from "./helpers.js";

const [tensors, math] = [{ ...train }, { ...numbers }];
const { indices, Random, Tensor } = math;
const COUNT = 12;

const normals = (random, count) => indices(count).map(() => random.normal());
const make = (width, operation, ...operands) => [...operation(new Float32Array(width), ...operands)];
/** Random operands: vector, weight, quaternion, rotation, rigid transform, and a space with scale. */
const ITEMS = {
  v: (random) => normals(random, 3),
  w: (random) => [random.uniform()],
  q: (random) => make(4, math.quaternions.normalize, normals(random, 4)),
  r: (random) => make(9, math.quaternions.toMatrix, ITEMS.q(random)),
  t: (random) => make(16, math.transforms.fromPose, ITEMS.v(random), ITEMS.q(random)),
  s: (random) => make(16, math.transforms.compose, ITEMS.v(random), ITEMS.r(random), [0.5, 2, 1.5]),
};

const OPERANDS = {
  vectors: {
    length: "v",
    distance: "vv",
    dot: "vv",
    cross: "vv",
    normalize: "v",
    signedAngle: "vvv",
    clampMagnitude: "vw",
    lerp: "vvw",
    slerp: "vvw",
    positionFrom: "vs",
    positionTo: "vs",
    directionFrom: "vs",
    directionTo: "vs",
  },
  quaternions: {
    fromEuler: "v",
    fromMatrix: "r",
    fromTo: "vv",
    fromAngleAxis: "wv",
    toAngleAxis: "q",
    toMatrix: "q",
    multiply: "qq",
    conjugate: "q",
    invert: "q",
    normalize: "q",
    rotate: "qv",
    slerp: "qqw",
  },
  rotations: {
    fromEuler: "v",
    fromAngleAxis: "wv",
    fromTo: "vv",
    look: "vv",
    normalize: "r",
    interpolate: "rrw",
    angle: "rr",
    invert: "r",
    multiply: "rr",
    rotate: "rv",
    from: "rs",
    to: "rs",
  },
  transforms: {
    fromPose: "vq",
    compose: "vrv",
    fromPlanarDelta: "v",
    fromSpatialDelta: "q",
    positions: "s",
    rotations: "s",
    invert: "s",
    multiply: "ss",
    to: "ss",
    scalePosition: "sw",
    normalize: "s",
    interpolate: "ttw",
    mirror: "s",
  },
};

/** Holds the traced value against math's, and the traced gradients against eager ones. */
async function compare(group, name, operands) {
  const extra = name === "mirror" ? ["z"] : [];
  const operation = (...given) => tensors[group][name](...given, ...extra);
  const traceable = differentiated(
    operation,
    operands.map(({ shape }) => shape),
  );
  const { traced, eager } = await runEverywhere(traceable, (index) => operands[index]);
  const wanted = math[group][name](
    new Float32Array(traced.value.data.length),
    ...operands.map(({ data }) => data),
    ...extra,
  );
  expectClose(traced.value.data, wanted, 1e-4);
  return { traced, eager, operation };
}

describe.each(Object.entries(OPERANDS))("%s", (group, signatures) => {
  test("has the names that math has", () => {
    const names = Object.keys(math[group]).sort();
    expect([Object.keys(tensors[group]).sort(), Object.keys(signatures).sort()]).toEqual([names, names]);
  });

  test.each(Object.entries(signatures))("%s agrees with math, also with one operand broadcast", async (name, kinds) => {
    const random = new Random(3);
    for (const single of kinds.length > 1 ? [-1, 0, kinds.length - 1] : [-1]) {
      const operands = [...kinds].map((kind, i) =>
        Tensor.from(i === single ? ITEMS[kind](random) : indices(COUNT).map(() => ITEMS[kind](random))),
      );
      const { traced, eager, operation } = await compare(group, name, operands);
      expectClose(traced, eager, { abs: 2e-4, rel: 1e-3 });
      await expectTrueGradients(
        operation,
        operands.map((operand, i) => (i === single ? operand : operand.slice(0, 0, 2))),
      );
    }
  });
});

const IDENTITY = [1, 0, 0, 0, 1, 0, 0, 0, 1];

test.each([
  ["vectors", "normalize", [0, 0, 0]],
  ["vectors", "distance", [1, 2, 3], [1, 2, 3]],
  ["vectors", "slerp", [1, 0, 0], [-1, 0, 0], [0.5]],
  ["vectors", "slerp", [0, 0, 0], [0, 0, 2], [0.5]],
  ["vectors", "signedAngle", [0, 0, 0], [1, 0, 0], [0, 1, 0]],
  ["quaternions", "fromTo", [0, 0, 1], [0, 0, -1]],
  ["quaternions", "fromTo", [0, 0, 0], [0, 0, 1]],
  ["quaternions", "slerp", [0, 0, 0, 1], [0, 0, 0, 1], [0.3]],
  ["quaternions", "toAngleAxis", [0, 0, 0, 1]],
  ["rotations", "look", [0, 2, 0], [0, 1, 0]],
  ["rotations", "look", [0, 0, 0], [0, 0, 0]],
  ["rotations", "angle", IDENTITY, IDENTITY],
])("%s.%s of the degenerate %j agrees with math, and has finite gradients", async (group, name, ...operands) => {
  const { traced } = await compare(group, name, operands.map(Tensor.from));
  expect(flatten(Object.values(traced).map(({ data }) => data)).filter((value) => !Number.isFinite(value))).toEqual([]);
});

test.each(["localToWorld", "worldToLocal"])("%s agrees with math on a forest whose parents come late", async (name) => {
  const parents = [3, 0, 1, -1, 2, 4, -1, 6, 1];
  const random = new Random(5);
  const operands = ["v", "q"].map((kind) => Tensor.from(indices(2).map(() => parents.map(() => ITEMS[kind](random)))));
  const operation = (positions, rotations) =>
    tensors.tf.concat(Object.values(tensors[name]({ positions, rotations }, parents)), -1);
  const { traced, eager } = await runEverywhere(
    differentiated(
      operation,
      operands.map(({ shape }) => shape),
    ),
    (index) => operands[index],
  );
  const wanted = math[name](math.createPose(18), { positions: operands[0].data, rotations: operands[1].data }, parents);
  expectClose([traced.value.slice(-1, 0, 3).data, traced.value.slice(-1, 3, 7).data], Object.values(wanted));
  expectClose(traced, eager, 1e-4);
  await expectTrueGradients(operation, operands);
});
