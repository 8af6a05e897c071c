import { Motion } from "@ai4anim/animation";
import { indices } from "@ai4anim/math";
import { createBipedSkeleton } from "@ai4anim/retarget";
import { expect, test } from "vitest";
import { measureCapture } from "../src/metrics/capture-figures.js";

const { hierarchy, rest } = createBipedSkeleton();

/** The rest pose, pushed over the floor for ten seconds. */
function glide(velocity, { scale = 1, lift = 0 } = {}) {
  const scaled = { ...rest, positions: rest.positions.map((value) => value * scale) };
  const frames = indices(601);
  const positions = frames.flatMap((frame) =>
    [...rest.positions].map((value, i) => scale * (value + (velocity[i % 3] * frame) / 60 + (i % 3 === 1 ? lift : 0))),
  );
  const rotations = frames.flatMap(() => [...rest.rotations]);
  return new Motion({
    name: "glide",
    framerate: 60,
    hierarchy,
    rest: scaled,
    positions: Float32Array.from(positions),
    rotations: Float32Array.from(rotations),
  });
}

test.for([{}, { scale: 2 }, { lift: 0.3 }])(
  "a frozen glide at 1 m/s slides and skates 100 cm/s, with %j",
  (options) => {
    const { figures } = measureCapture([glide([0, 0, 1], options)]);
    expect(figures).toMatchObject({
      walkingSlide: expect.closeTo(100, 0),
      skate: expect.closeTo(100, 0),
      standingSlide: null,
      runningSlide: null,
    });
    expect(figures.legPop).toBeCloseTo(0, 1);
  },
);

test("seconds are counted by speed, and by direction from the facing", () => {
  const { seconds } = measureCapture([glide([-0.5, 0, 0]), glide([0, 0, -3])]);
  expect(seconds).toEqual([
    [0, 0, 10, 0, 0],
    [0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0],
    [0, 0, 0, 0, 10],
  ]);
});
