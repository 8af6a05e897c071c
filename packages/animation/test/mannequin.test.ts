import { Hierarchy, motionsFromImport } from "@ai4anim/animation";
import { skinPart } from "@ai4anim/animation/internal";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { readBvh } from "@ai4anim/import";
import { between, createPose, indices, mean, quantile, sum, v3, vec3, vec3At } from "@ai4anim/math";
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
