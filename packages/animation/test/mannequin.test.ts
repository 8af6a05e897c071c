import { Hierarchy, Motion, motionsFromImport } from "@ai4anim/animation";
import { skinPart } from "@ai4anim/animation/internal";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { readBvh } from "@ai4anim/import";
import {
  between,
  createPose,
  indices,
  localToWorld,
  mean,
  quantile,
  quatFromEuler,
  Random,
  sum,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { expectClose, walkerBvh } from "@ai4anim/testing";
import { expect, test } from "vitest";

const skeletonAt = (scale) => motionsFromImport(readBvh(walkerBvh({ scale, seconds: 0 })))[0].skeleton;
const along = (positions, axis) => positions.filter((_, i) => i % 3 === axis);
const skeleton = skeletonAt(1);
const body = createMannequin(skeleton);

/** Positive only if the surface is closed and faces outwards. */
function volume({ positions, indices: corners }) {
  return sum(
    indices(corners.length / 3).map((triangle) => {
      const [a, b, c] = [0, 1, 2].map((corner) => vec3At(positions, corners[3 * triangle + corner]));
      return vec3.dot(a, vec3.cross(v3(), between(a, b), between(a, c))) / 6;
    }),
  );
}

test("a humanoid gets a person's volume, and stands on its soles", () => {
  expect(volume(body.parts[0])).toBeGreaterThan(0.05);
  expect(volume(body.parts[0])).toBeLessThan(0.09);
  // The rest pose has its hips at the origin, and the balls of the feet 0.96 m below.
  expectClose(quantile(along(skinPart(body.parts[0], skeleton.rest).positions, 1), 0), -0.98, 0.01);
});

test("the visor is on the front of the head", () => {
  const [, y, z] = indices(3).map((axis) => mean(along(body.parts[1].positions, axis)));
  expect(y).toBeGreaterThan(0.62);
  expect(z).toBeGreaterThan(0.03);
});

test("weights sum to 1, and no vertex follows both legs below the knee", () => {
  const { weights, joints } = body.parts[0];
  for (let slot = 0; slot < weights.length; slot += 4) {
    expectClose(sum(weights.subarray(slot, slot + 4)), 1);
    const used = [...joints.subarray(slot, slot + 4)].map((joint) => skeleton.hierarchy.names[joint]).join();
    if (/Left(Leg|Foot)/.test(used)) expect(used).not.toMatch(/Right/);
  }
});

test("the body scales with the skeleton", () =>
  expectClose(volume(createMannequin(skeletonAt(100)).parts[0]) / 1e6, volume(body.parts[0]), 0.001));

test.each([1, 4])("a chain of %d joints gets a body too", (count) => {
  const rest = createPose(count);
  for (const joint of indices(count)) rest.positions[3 * joint + 2] = joint;
  const hierarchy = new Hierarchy(
    indices(count).map(String),
    indices(count).map((joint) => joint - 1),
  );
  const [part] = createMannequin({ hierarchy, rest }).parts;
  expect(volume(part)).toBeGreaterThan(0);
  expect(quantile(along(part.positions, 2), 1)).toBeGreaterThan(count - 1);
});

test.for(indices(Number(process.env.MUTATION_ROUNDS ?? 12)))("odd skeleton %d gets a body", (seed) => {
  const random = new Random(seed);
  const [parents, offsets] = [[-1], [v3(0, 1, 0)]];
  // Pairs of chains hang from the middle, so that many of these pass for creatures. Some bones have no length.
  for (let limbs = 1 + random.integer(5), middle = 0; limbs > 0; limbs--) {
    const bones = indices(1 + random.integer(4)).map(() =>
      random.boolean(0.2) ? v3() : v3(random.uniform(0, 0.2), random.uniform(-0.4, 0.1), random.normal(0, 0.15)),
    );
    const sides = random.boolean(0.7) ? [1, -1] : [0];
    for (const side of sides)
      for (const [i, [x, y, z]] of bones.entries()) {
        parents.push(i === 0 ? middle : parents.length - 1);
        offsets.push(v3(side * x, y, z));
      }
    if (sides.length === 1) middle = parents.length - 1;
  }
  const [frames, sway, stretch] = [1 + random.integer(4), random.integer(3) ** 2 / 8, random.integer(2) / 10];
  const pose = createPose(frames * parents.length);
  for (const joint of indices(frames * parents.length)) {
    const offset = offsets[joint % parents.length].map(
      (value) => value + random.normal(0, stretch) * random.integer(2),
    );
    pose.positions.set(offset, 3 * joint);
    pose.rotations.set(quatFromEuler(indices(3).map(() => random.normal(0, sway))), 4 * joint);
  }
  const names = parents.map((_, joint) => `j${joint}`);
  const hierarchy = new Hierarchy(names, parents);
  const { parts } = createMannequin(new Motion({ hierarchy, framerate: 30, ...localToWorld(pose, pose, parents) }));
  expect(parts.map(({ positions }) => positions.length > 0 && positions.every(Number.isFinite))).toContain(true);
});
