import { Motion } from "@ai4anim/animation";
import { indices, setVec3At, turnedByYaw, vec3At } from "@ai4anim/math";
import { createBipedSkeleton, describeCharacter } from "@ai4anim/retarget";
import { expect, test } from "vitest";
import { measureCapture } from "../src/metrics/capture-figures.js";
import { walkerOfHumanoid } from "../src/metrics/subject.js";

const { hierarchy, rest } = createBipedSkeleton();

const measure = (...motions) =>
  measureCapture([motions], walkerOfHumanoid(describeCharacter(motions[0].skeleton), motions[0].rest));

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
    const { figures } = measure(glide([0, 0, 1], options));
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
  const { seconds } = measure(glide([-0.5, 0, 0]), glide([0, 0, -3]));
  expect(seconds).toEqual([
    [0, 0, 10, 0, 0],
    [0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0],
    [0, 0, 0, 0, 10],
  ]);
});

test.for([
  [{}, 0, 0],
  [{ LeftFoot: [-0.15, 0, 0], LeftToeBase: [-0.15, 0, 0] }, 100, 100],
  [{ LeftFoot: [0, 0, 0.4], LeftToeBase: [0, 0, 0.4] }, 100, 0],
  [{ LeftFoot: [0, 0.05, 0] }, 100, 0],
  [{ LeftToeBase: [0.15, 0, 0] }, 100, 0],
  [{ Hips: [0, 0, 0.2] }, 100, 0],
])(
  "a stand with joints moved by %j has %i % bad stances, and legs inside each other in %i %",
  ([moves, badStances, legsInside]) => {
    const motion = glide([0, 0, 0]);
    for (const [name, move] of Object.entries(moves)) {
      for (const frame of indices(motion.frameCount))
        for (const axis of indices(3))
          motion.positions[3 * (frame * hierarchy.count + hierarchy.indexOf(name)) + axis] += move[axis];
    }
    expect(measure(motion).figures).toMatchObject({ badStances, legsInside });
  },
);

test("a frozen body that is spun swivels wholly, and one that is pushed sideways is as wide as it stands", () => {
  const spun = glide([0, 0, 0]);
  for (const item of indices(spun.positions.length / 3))
    setVec3At(spun.positions, item, turnedByYaw(vec3At(spun.positions, item), Math.floor(item / hierarchy.count) / 60));
  expect(measure(spun).figures.swivel).toBe(100);
  expect(measure(glide([0.5, 0, 0])).figures.sidestepWidth).toBeCloseTo(18, 1);
});
