import { Route } from "@ai4anim/controller";
import { between, FORWARD, indices, quatAt, Random, rotated, vec3 } from "@ai4anim/math";
import { describe, expect, test } from "vitest";
import { at, names, play, rest, spawn } from "./drive.js";

const FEET = ["Left", "Right"].map((side) => [`${side}Foot`, `${side}ToeBase`]);
const flatDistance = ({ position }, [x, z]) => Math.hypot(position[0] - x, position[2] - z);

describe("a route", () => {
  test.for([
    [[0, 4], 1.3],
    [[-3, -3], 1.3],
    [[0.5, 0.2], 1.3],
    [[0, -0.6], 1],
    [[7, 2], 3.3],
    [[2, 2], 0.6],
    [[0, 0.7], 0.1],
  ])("to %j at %s m/s ends there, standing", ([point, speed]) => {
    const [hero, route] = [spawn(), new Route([point], { speed })];
    play(hero, 9, { route });
    expect([route.hasArrived, vec3.length(hero.root.velocity) < 0.05]).toEqual([true, true]);
    expect(flatDistance(hero.root, point)).toBeLessThan(0.1);
  });

  test("passes each point of a loop that ends where it starts", () => {
    const points = [
      [0, 3],
      [3, 3],
      [3, 3],
      [3, 0],
      [0, 0],
    ];
    const [hero, route] = [spawn(), new Route(points)];
    const nearest = points.map(() => 9);
    play(hero, 14, { route }, () => {
      for (const [i, point] of points.entries()) nearest[i] = Math.min(nearest[i], flatDistance(hero.root, point));
    });
    expect(Math.max(...nearest)).toBeLessThan(0.5);
    expect(flatDistance(hero.root, [0, 0])).toBeLessThan(0.1);
  });

  test.for([[[]], [[[0, Number.NaN]]], [[[1, 0, 2, 4]]]])("through %j is refused", ([points]) => {
    expect(() => new Route(points)).toThrow(/two finite numbers/);
  });
});

test("a teleport carries the stride on, moved and turned", () => {
  const [moved, stayed] = [spawn(), spawn()];
  for (const hero of [moved, stayed]) play(hero, 2, { velocity: [0, 1.3] });
  const [[x, , z], { yaw }] = [stayed.root.position, stayed.root];
  moved.teleport({ position: [50, 20], yaw: yaw + Math.PI / 2 });
  play(moved, 1, { velocity: [1.3, 0] });
  play(stayed, 1, { velocity: [0, 1.3] });
  const [across, up, ahead] = between([x, 0, z], at(stayed.pose, "LeftFoot"));
  expect(vec3.distance(at(moved.pose, "LeftFoot"), [50 + ahead, up, 20 - across])).toBeLessThan(0.02);
});

describe("a wall that the game enforces", () => {
  const wallAt2 = (hero) => () => hero.correctPosition([hero.root.position[0], Math.min(2, hero.root.position[2])]);

  test("stops the character without treading, until it is gone", () => {
    const hero = spawn();
    play(hero, 5, { velocity: [0, 1.3] }, wallAt2(hero));
    const foot = at(hero.pose, "LeftFoot");
    play(hero, 2, { velocity: [0, 1.3] }, wallAt2(hero));
    expect(hero.root.position[2]).toBeCloseTo(2, 1);
    expect(vec3.distance(at(hero.pose, "LeftFoot"), foot)).toBeLessThan(0.03);
    play(hero, 2, { velocity: [0, 1.3] });
    expect(hero.root.position[2]).toBeGreaterThan(3.2);
  });

  test("is faced when it is met nearly head-on", () => {
    const hero = spawn();
    play(hero, 6, { velocity: [0.27, 1.27] }, wallAt2(hero));
    expect(Math.abs(hero.root.yaw)).toBeLessThan(0.3);
    expect(vec3.length(hero.root.velocity)).toBeLessThan(0.03);
  });

  test("is not mistaken for rounding", () => {
    const hero = spawn();
    play(hero, 6, { velocity: [0, 1.4] }, () => hero.correctPosition([0, hero.root.position[2] - 1e-5]));
    expect(hero.root.position[2]).toBeGreaterThan(7.8);
  });

  test("is walked along when it is met at an angle", () => {
    const hero = spawn();
    play(hero, 7, { velocity: [1, 1] }, wallAt2(hero));
    expect(hero.root.position[2]).toBeGreaterThan(1.8);
    expect(hero.root.position[0]).toBeGreaterThan(5.5);
    expect(hero.root.yaw).toBeGreaterThan(1);
  });
});

const SLOPE = Math.tan((15 * Math.PI) / 180);
test.for([
  ["up a slope", (_, z) => SLOPE * z, 1.2],
  ["down a slope", (_, z) => -SLOPE * z, 1.2],
  ["across a slope", (x) => SLOPE * x, 1.2],
  ["running up a slope", (_, z) => SLOPE * z, 3],
  ["up steps", (_, z) => 0.15 * Math.floor(z / 0.5), 1],
  ["down steps", (_, z) => -0.15 * Math.floor(z / 0.5), 1],
  ["up stairs", (_, z) => 0.15 * Math.floor(z / 0.3), 0.8],
])("%s, planted feet are within 2 cm of the ground", ([, ground, speed]) => {
  const hero = spawn({ ground });
  const gaps = [];
  let lowest = 0;
  play(hero, 10, { velocity: [0, speed] }, () => {
    const { contacts } = hero.intention();
    for (const [foot, names] of FEET.entries()) {
      const heights = names
        .map((name) => at(hero.pose, name))
        .map(([x, y, z], i) => y - ground(x, z) - at(rest, names[i])[1]);
      if (contacts.slice(2 * foot, 2 * foot + 2).some(({ weight }) => weight > 0.8))
        gaps.push(Math.abs(Math.min(...heights)));
      lowest = Math.min(lowest, ...heights);
    }
  });
  expect(gaps.length).toBeGreaterThan(100);
  expect(Math.max(...gaps)).toBeLessThan(0.02);
  expect(lowest).toBeGreaterThan(-0.01);
});

test("a ground that is NaN or a cliff does not break the pose", () => {
  const hero = spawn({ ground: (x, z) => (z > 1 && z < 2 ? Number.NaN : x > 0.05 ? -50 : 0) });
  play(hero, 4, { velocity: [0, 1] }, () => expect(hero.pose.positions.every(Number.isFinite)).toBe(true));
  expect(at(hero.pose, "Hips")[1] - at(hero.pose, "LeftFoot")[1]).toBeGreaterThan(0.5);
});

test("it looks at a point, but not at one behind it", () => {
  const hero = spawn();
  const gaze = () => rotated(FORWARD, quatAt(hero.pose.rotations, names.indexOf("Head")));
  play(hero, 1.5, { lookAt: [2, 2.5, 2] });
  expect(vec3.angle(gaze(), between(at(hero.pose, "Head"), [2, 2.5, 2]))).toBeLessThan(0.06);
  play(hero, 1.5, { lookAt: [0, 1.6, -3] });
  expect(gaze()[2]).toBeGreaterThan(0.9);
});

test("footsteps alternate, a stride apart, at any frame rate", () => {
  const [smooth, coarse] = [spawn(), spawn()];
  const [steps, others] = [[], []];
  smooth.onFootstep = (step) => steps.push(step);
  coarse.onFootstep = (step) => others.push(step);
  play(smooth, 6, { velocity: [0, 1.3] });
  for (const _ of indices(6)) coarse.step(1, { velocity: [0, 1.3] });
  expect(others).toEqual(steps);
  expect(steps.length).toBeGreaterThan(8);
  for (const [i, { foot, position }] of steps.slice(3).entries()) {
    expect(foot).not.toBe(steps[i + 2].foot);
    expect(position[2] - steps[i + 1].position[2]).toBeCloseTo(1.45, 0);
  }
});

test("two minutes of standing stay in place, and are not frozen", () => {
  const hero = spawn();
  const [foot, heads] = [at(hero.pose, "LeftFoot"), []];
  for (const _ of indices(120)) {
    hero.step(1);
    heads.push(at(hero.pose, "Head"));
  }
  expect(flatDistance(hero.root, [0, 0])).toBeLessThan(0.03);
  expect(vec3.distance(at(hero.pose, "LeftFoot"), foot)).toBeLessThan(0.03);
  expect(Math.max(...heads.slice(-20).map((head) => vec3.distance(head, heads.at(-1))))).toBeGreaterThan(0.01);
});

// SOAK_MINUTES=60 runs it for an hour.
test("random commands never freeze the legs, stretch a bone or fill the memory", { timeout: 1e6 }, () => {
  const [hero, random] = [spawn(), new Random(3)];
  const shin = (pose) => vec3.distance(at(pose, "LeftLeg"), at(pose, "LeftFoot"));
  const heaps = [];
  for (const _ of indices(20 * Number(process.env.SOAK_MINUTES ?? 3))) {
    const direction = (length, angle = random.uniform(0, 7)) => [length * Math.sin(angle), length * Math.cos(angle)];
    const velocity = direction([0, random.uniform(0.1, 1.8), random.uniform(2, 5)][random.integer(3)]);
    const command = {
      velocity,
      facing: random.boolean(0.3) ? direction(1) : undefined,
      style: hero.styles[random.integer(hero.styles.length)],
    };
    const [start, swings] = [[...hero.root.position], []];
    for (let left = 3; left > 0; ) {
      const dt = random.uniform(0, 0.1);
      hero.step(dt, command);
      left -= dt;
      swings.push(between(at(hero.pose, "LeftFoot"), at(hero.pose, "RightFoot")));
    }
    expect(hero.pose.positions.every(Number.isFinite)).toBe(true);
    expect(shin(hero.pose)).toBeCloseTo(shin(rest), 3);
    const travel = vec3.distance(start, hero.root.position);
    expect(
      Math.max(...swings.map((swing) => vec3.distance(swing, swings[0]))),
      JSON.stringify(command),
    ).toBeGreaterThan(travel > 0.5 ? 0.12 : -1);
    heaps.push(process.memoryUsage().heapUsed / 1e6);
  }
  const third = Math.floor(heaps.length / 3);
  expect(Math.min(...heaps.slice(-third))).toBeLessThan(Math.min(...heaps.slice(0, third)) + 20);
});
