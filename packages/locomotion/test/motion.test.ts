// What the shipped model looks like under a player's hands.

import { readFileSync } from "node:fs";
import { Motion, readGuidanceNpz } from "@ai4anim/animation";
import { Biped } from "@ai4anim/locomotion";
import { between, boneVector, clonePose, indices, mean, vec3, vec3At } from "@ai4anim/math";
import { hasShared, sharedPath } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";
import { measureFootwork } from "../src/metrics/footwork.js";
import { playerCommands, restTimes } from "../src/metrics/player.js";
import { measurePosture, stanceFault } from "../src/metrics/posture.js";
import { bearingOf, bearingsApart } from "../src/metrics/styles.js";
import { Subject, walkerOf } from "../src/metrics/subject.js";

const biped = await Biped.load();
const { hierarchy } = biped.skeleton;
const walker = walkerOf(biped);
const at = ({ pose }, name) => vec3At(pose.positions, hierarchy.indexOf(name));

async function play(segments, hero = biped) {
  await hero.reset();
  const frames = segments.flatMap((command) =>
    indices(Math.round(30 * command.seconds)).map(() => {
      hero.step(1 / 30, command);
      return clonePose(hero.pose);
    }),
  );
  const [positions, rotations] = ["positions", "rotations"].map(
    (name) => new Float32Array(Buffer.concat(frames.map((pose) => Buffer.from(pose[name].buffer))).buffer),
  );
  return new Subject(new Motion({ name: "played", framerate: 30, ...hero.skeleton, positions, rotations }), walker);
}

test.for([11, 12])("a player's commands (seed %i) leave sound stances, and legs that keep apart", async (seed) => {
  const commands = playerCommands(6, seed);
  const figures = measurePosture([await play(commands)], ({ motion }) =>
    restTimes(commands).map((time) => motion.frameAt(time)),
  );
  expect(figures.badStances).toBeLessThanOrEqual(5);
  expect(figures.legsInside).toBeLessThan(0.5);
  expect(figures.sidestepWidth).toBeLessThan(65);
  expect(figures.swivel).toBeLessThan(25);
  expect(figures.playerSlide).toBeLessThan(5);
});

test.for([1.3, 3])(
  "a stop from %s m/s ends side by side on flat feet, at whatever moment of the stride it comes",
  async (speed) => {
    for (const moment of indices(10)) {
      const subject = await play([
        { seconds: 2 + moment / 10, velocity: [0, speed] },
        { seconds: 1.8, velocity: [0, 0] },
      ]);
      expect(stanceFault(subject, subject.motion.frameCount - 1)).toBeUndefined();
    }
  },
);

async function footsteps(seconds, command) {
  const hero = await biped.spawn();
  const steps = [];
  hero.onFootstep = (step) => steps.push({ ...step, hips: at(hero, "Hips") });
  for (const _ of indices(60 * seconds)) hero.step(1 / 60, command);
  return { hero, steps };
}

test("a half turn on the spot is a series of steps, each with its event", async () => {
  const { hero, steps } = await footsteps(2.5, { facing: [0.1, -1] });
  expect(Math.abs(hero.root.yaw)).toBeGreaterThan(2.9);
  expect(steps.length).toBeGreaterThanOrEqual(3);
  for (const [i, { foot }] of steps.entries()) expect(foot).toBe(i % 2 ? "RightFoot" : "LeftFoot");
});

test.for([0.1, 0.15, 0.3])("it creeps at %s m/s, by steps", async (speed) => {
  const { hero, steps } = await footsteps(10, { velocity: [0, speed] });
  expect(hero.root.position[2] / speed).toBeCloseTo(9.75, 0);
  expect(steps.length).toBeGreaterThan(8);
  expect(steps.length).toBeLessThan(22);
});

test("a walk's feet land well ahead of the hips, which stay high", async () => {
  const { steps } = await footsteps(8, { velocity: [0, 1.3] });
  expect(mean(steps.slice(4).map(({ position, hips }) => position[2] - hips[2]))).toBeGreaterThan(0.17);
  expect(Math.min(...steps.map(({ hips }) => hips[1]))).toBeGreaterThan(0.92);
});

test("it leans into a turn at a run", async () => {
  const leanIn = async (turnRate) => {
    const [hero, leans] = [await biped.spawn(), []];
    for (const frame of indices(360)) {
      const yaw = (turnRate * frame) / 60;
      hero.step(1 / 60, { velocity: [3 * Math.sin(yaw), 3 * Math.cos(yaw)] });
      const feet = vec3.lerp([], at(hero, "LeftFoot"), at(hero, "RightFoot"), 0.5);
      if (frame >= 120)
        leans.push(vec3.dot(between(feet, at(hero, "Head")), [Math.cos(hero.root.yaw), 0, -Math.sin(hero.root.yaw)]));
    }
    return mean(leans);
  };
  expect(await leanIn(1.2)).toBeGreaterThan(0.1);
  expect(await leanIn(-1.2)).toBeLessThan(-0.1);
});

describe("styles", () => {
  const GAITS = [
    [0, 0],
    [0, 1],
    [0, 2.8],
    [0, -0.7],
    [0.6, 0],
  ];
  const bearing = async (style, velocity, hero) =>
    bearingOf([await play([{ seconds: 4, velocity, facing: [0, 1], style }], hero)], () => true, 45);

  test("there are sixteen or more, the released ones among them, and twelve or more show in every gait", async () => {
    expect(biped.styles.length).toBeGreaterThanOrEqual(16);
    expect(biped.styles).toEqual(expect.arrayContaining(["neutral", "angry", "elated", "rushed", "skipping"]));
    const hidden = new Set();
    for (const velocity of GAITS) {
      const usual = await bearing("neutral", velocity);
      for (const style of biped.styles) if (bearingsApart(await bearing(style, velocity), usual) < 4) hidden.add(style);
    }
    expect(biped.styles.length - hidden.size).toBeGreaterThanOrEqual(12);
  });

  test.for([[[0, 0]], [[0, 0.6]], [[0, 2.8]]])("blend by weight at %j", async ([velocity]) => {
    const [none, half, whole] = [
      await bearing("neutral", velocity),
      await bearing({ zombie: 0.5 }, velocity),
      await bearing("zombie", velocity),
    ];
    for (const end of [none, whole]) {
      expect(bearingsApart(half, end)).toBeGreaterThan(0.25 * bearingsApart(none, whole));
      expect(bearingsApart(half, end)).toBeLessThan(0.8 * bearingsApart(none, whole));
    }
    expect(() => biped.step(1, { style: { zombie: -1 } })).toThrow(/must be 0 or more/);
  });

  test("change with no pop", async () => {
    const subject = await play(biped.styles.map((style) => ({ seconds: 1, velocity: [0, 0.8], style })));
    expect(measureFootwork([subject]).bodyPop).toBeLessThan(1.8);
  });

  /** The rest pose with both arms raised ahead, under the names that `rename` gives. */
  const armsAhead = (rename) => ({
    names: hierarchy.names.map(rename),
    positions: hierarchy.names.flatMap((name, joint) => {
      const [x, y, z] = vec3At(biped.skeleton.rest.positions, joint).map((value) => 100 * value);
      return /ForeArm|Hand/.test(name) ? [Math.sign(x) * 18.5, y, Math.abs(x) - 18.5] : [x, y, z];
    }),
  });
  const OTHER_RIG = {
    Shoulder: "Collar",
    Arm: "Shoulder",
    ForeArm: "Elbow",
    Hand: "Wrist",
    UpLeg: "Hip",
    Leg: "Knee",
    Foot: "Ankle",
  };
  const expectArmsAhead = async (pose) => {
    const hero = await Biped.load(undefined, { styles: { mine: pose } });
    for (const velocity of GAITS) {
      for (const _ of indices(3)) hero.step(1, { velocity, facing: [0, 1], style: "mine" });
      for (const side of ["Left", "Right"])
        expect(boneVector(hero.pose, ...hierarchy.indicesOf([`${side}Arm`, `${side}Hand`]))[2]).toBeGreaterThan(0.35);
    }
  };

  test.for([
    ["the model's names", (name) => name],
    ["a rig's prefix", (name) => `mixamorig:${name}`],
    ["other names", (name) => name.replace(/^(Left|Right)(.*)/, (_, side, part) => side + (OTHER_RIG[part] ?? part))],
  ])("come from one pose with %s, and show in every gait", ([, rename]) => expectArmsAhead(armsAhead(rename)));

  test.skipIf(!hasShared)("come from a guidance file of ai4animationpy", () =>
    expectArmsAhead(readGuidanceNpz(readFileSync(sharedPath("reference/npz/guidance_biped_zombie.npz")))),
  );

  test("do not come from the pose of another creature, or take a name twice", async () => {
    await expect(Biped.load(undefined, { styles: { mine: armsAhead((_, i) => `j${i}`) } })).rejects.toThrow(
      /not of this creature/,
    );
    await expect(Biped.load(undefined, { styles: { angry: armsAhead((name) => name) } })).rejects.toThrow(
      /has a style "angry" already/,
    );
  });
});
