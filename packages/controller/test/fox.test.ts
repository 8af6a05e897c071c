import { Controller, Crowd } from "@ai4anim/controller";
import { boneVector, mean, vec3At } from "@ai4anim/math";
import { expect, test } from "vitest";
import { play } from "./drive.js";

const host = await Controller.load("fox");
const { names } = host.skeleton.hierarchy;
const spawn = (options) => new Crowd(host).add(options);

/** The frames in which each leg lands, once a speed has been held for a while. */
function footfallsAt(speed) {
  const fox = spawn();
  const landings = [[], [], [], []];
  let now = 0;
  play(fox, 3, { velocity: [0, speed] });
  const ankles = fox.anatomy.legs.map(({ chain }) => names[chain.at(-1)]);
  fox.onFootstep = ({ foot }) => landings[ankles.indexOf(foot)].push(now);
  play(fox, 6, { velocity: [0, speed] }, () => now++);
  return landings;
}

test.for([0.3, 0.6, 1.5, 3, 5])("at %f m/s the fox's four legs keep one steady rhythm", (speed) => {
  const landings = footfallsAt(speed);
  const strides = landings.flatMap((frames) => frames.slice(1).map((frame, i) => frame - frames[i]));
  expect(strides.length).toBeGreaterThan(11);
  expect(Math.max(...strides) - Math.min(...strides)).toBeLessThanOrEqual(0.1 * mean(strides) + 1);
});

test("its forelegs alternate in a walk, and land close together in a gallop", () => {
  const lagAt = (speed) => {
    const [left, right] = footfallsAt(speed);
    return Math.min(...right.map((frame) => Math.abs(frame - left[1]))) / (left[2] - left[1]);
  };
  expect(lagAt(0.6)).toBeGreaterThan(0.35);
  expect(lagAt(4)).toBeLessThan(0.2);
});

test("it is the size of a large dog, crouches to sneak, and turns to go in place of strafing", () => {
  const chestAfter = (style) => {
    const fox = spawn();
    play(fox, 3, { velocity: [0, 0.4], style });
    return vec3At(fox.pose.positions, names.indexOf("Spine_3"))[1];
  };
  expect(chestAfter("neutral")).toBeCloseTo(0.55, 1);
  expect(chestAfter("sneak")).toBeLessThan(chestAfter("neutral") - 0.05);
  const fox = spawn();
  play(fox, 4, { velocity: [0.6, 0], facing: [0, 1] });
  expect(fox.root.yaw).toBeGreaterThan(1.4);
});

test("its body pitches with a slope", () => {
  const pitchOn = (slope) => {
    const fox = spawn({ ground: (_, z) => slope * z });
    const pitches = [];
    play(fox, 2, { velocity: [0, 0.6] });
    play(fox, 2, { velocity: [0, 0.6] }, () => {
      const [, y, z] = boneVector(fox.pose, 0, names.indexOf("Spine_3"));
      pitches.push(Math.atan2(y, z));
    });
    return mean(pitches);
  };
  expect(pitchOn(0.3) - pitchOn(0)).toBeGreaterThan(0.2);
});
