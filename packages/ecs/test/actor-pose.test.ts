import { Hierarchy } from "@ai4anim/animation";
import { Actor, Engine } from "@ai4anim/ecs";
import { createPose } from "@ai4anim/math";
import { expectClose } from "@ai4anim/testing";
import { expect, test } from "vitest";

/** Children come before their parents, and the last bone has no length. */
function poseAt(positions) {
  const hierarchy = new Hierarchy(["hand", "elbow", "shoulder", "grip"], [1, 2, -1, 0]);
  const rest = createPose(4);
  rest.positions.set([3, 0, 0, 2, 0, 0, 0, 0, 0, 3, 0, 0]);
  const { pose } = new Engine({}, { mode: "manual" }).scene
    .createEntity("arm")
    .addComponent(Actor, { hierarchy, rest });
  pose.set("positions", Float32Array.from(positions.flat()));
  return pose;
}

test("restoreLengths keeps the root, and puts each bone at its length towards where it was", () => {
  const pose = poseAt([
    [5, 3, 0],
    [0, 9, 0],
    [0, 1, 0],
    [7, 7, 7],
  ]);
  pose.restoreLengths();
  expectClose(pose.positions, [1, 3, 0, 0, 3, 0, 0, 1, 0, 1, 3, 0]);
});

test("restoreLengths leaves a bone that has no direction on its parent, and needs a length for each bone", () => {
  const pose = poseAt([
    [0, 0, 4],
    [0, 0, 0],
    [0, 0, 0],
    [0, 0, 5],
  ]);
  pose.restoreLengths([2, 2, 0, 1]);
  expectClose(pose.positions, [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 3]);
  expect(() => pose.restoreLengths([1])).toThrow(/1 values where 4 are needed/);
});
