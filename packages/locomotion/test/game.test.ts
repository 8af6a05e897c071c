import { Biped, Route } from "@ai4anim/locomotion";
import { between, FORWARD, indices, quatAt, Random, rotated, vec3, vec3At } from "@ai4anim/math";
import { describe, expect, test, vi } from "vitest";
import { LocomotionModel } from "../src/model/locomotion-model.js";

const host = await Biped.load();
const { hierarchy, rest } = host.skeleton;
const at = (pose, name) => vec3At(pose.positions, hierarchy.indexOf(name));
const FEET = ["Left", "Right"].map((side) => [`${side}Foot`, `${side}ToeBase`]);
const flatDistance = ({ position }, [x, z]) => Math.hypot(position[0] - x, position[2] - z);

async function play(biped, seconds, command, afterFrame = () => {}) {
  for (const frame of indices(60 * seconds)) {
    await biped.update(1 / 60, command);
    await afterFrame(frame);
  }
}

describe("a route", () => {
  test.for([
    [[0, 4], 1.3],
    [[-3, -3], 1.3],
    [[0.5, 0.2], 1.3],
    [[0, -0.6], 1],
    [[7, 2], 3.3],
    [[2, 2], 0.6],
  ])("to %j at %s m/s ends there, standing", async ([point, speed]) => {
    const [biped, route] = [await host.spawn(), new Route([point], { speed })];
    await play(biped, 9, { route });
    expect([route.hasArrived, vec3.length(biped.root.velocity) < 0.05]).toEqual([true, true]);
    expect(flatDistance(biped.root, point)).toBeLessThan(0.1);
  });

  test("passes each point of a loop that ends where it starts", async () => {
    const points = [
      [0, 3],
      [3, 3],
      [3, 3],
      [3, 0],
      [0, 0],
    ];
    const [biped, route] = [await host.spawn(), new Route(points)];
    const nearest = points.map(() => 9);
    await play(biped, 14, { route }, () => {
      for (const [i, point] of points.entries()) nearest[i] = Math.min(nearest[i], flatDistance(biped.root, point));
    });
    expect(Math.max(...nearest)).toBeLessThan(0.5);
    expect(flatDistance(biped.root, [0, 0])).toBeLessThan(0.1);
  });

  test.for([[[]], [[[0, Number.NaN]]], [[[1, 0, 2]]]])("through %j is refused", ([points]) => {
    expect(() => new Route(points)).toThrow(/two finite numbers/);
  });
});

test("a stop ends with the feet together, at whatever moment of the stride it comes", async () => {
  const biped = await host.spawn();
  for (const moment of indices(8)) {
    await biped.reset();
    for (const dt of [1, 1, 0.15 * moment]) await biped.update(dt, { velocity: [0, 1.3] });
    await play(biped, 1.5, {});
    expect(Math.abs(at(biped.pose, "LeftFoot")[2] - at(biped.pose, "RightFoot")[2])).toBeLessThan(0.31);
  }
});

test("a teleport carries the stride on, moved and turned", async () => {
  const [moved, stayed] = [await Biped.load(), await Biped.load()];
  for (const biped of [moved, stayed]) await play(biped, 2, { velocity: [0, 1.3] });
  const [[x, , z], { yaw }] = [stayed.root.position, stayed.root];
  await moved.teleport({ position: [50, 20], yaw: yaw + Math.PI / 2 });
  await play(moved, 1, { velocity: [1.3, 0] });
  await play(stayed, 1, { velocity: [0, 1.3] });
  const [across, up, ahead] = between([x, 0, z], at(stayed.pose, "LeftFoot"));
  expect(vec3.distance(at(moved.pose, "LeftFoot"), [50 + ahead, up, 20 - across])).toBeLessThan(0.02);
});

describe("a wall that the game enforces", () => {
  const wallAt2 = (biped) => () => biped.correctPosition([biped.root.position[0], Math.min(2, biped.root.position[2])]);

  test("stops the character without treading, until it is gone", async () => {
    const biped = await host.spawn();
    await play(biped, 5, { velocity: [0, 1.3] }, wallAt2(biped));
    const foot = at(biped.pose, "LeftFoot");
    await play(biped, 2, { velocity: [0, 1.3] }, wallAt2(biped));
    expect(biped.root.position[2]).toBeCloseTo(2, 1);
    expect(vec3.distance(at(biped.pose, "LeftFoot"), foot)).toBeLessThan(0.03);
    await play(biped, 2, { velocity: [0, 1.3] });
    expect(biped.root.position[2]).toBeGreaterThan(3.2);
  });

  test("is walked along when it is met at an angle", async () => {
    const biped = await host.spawn();
    await play(biped, 7, { velocity: [1, 1] }, wallAt2(biped));
    expect(biped.root.position[2]).toBeGreaterThan(1.8);
    expect(biped.root.position[0]).toBeGreaterThan(5.5);
    expect(biped.root.yaw).toBeGreaterThan(1);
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
])("%s, planted feet are within 2 cm of the ground", async ([, ground, speed]) => {
  const biped = await host.spawn({ ground });
  const gaps = [];
  let lowest = 0;
  await play(biped, 10, { velocity: [0, speed] }, () => {
    const { contacts } = biped.outlook();
    for (const [foot, names] of FEET.entries()) {
      const heights = names
        .map((name) => at(biped.pose, name))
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

test("a ground that is NaN or a cliff does not break the pose", async () => {
  const biped = await host.spawn({ ground: (x, z) => (z > 1 && z < 2 ? Number.NaN : x > 0.05 ? -50 : 0) });
  await play(biped, 4, { velocity: [0, 1] }, () => expect(biped.pose.positions.every(Number.isFinite)).toBe(true));
  expect(at(biped.pose, "Hips")[1] - at(biped.pose, "LeftFoot")[1]).toBeGreaterThan(0.5);
});

test("it looks at a point, but not at one behind it", async () => {
  const biped = await host.spawn();
  const gaze = () => rotated(FORWARD, quatAt(biped.pose.rotations, hierarchy.indexOf("Head")));
  await play(biped, 1.5, { lookAt: [2, 2.5, 2] });
  expect(vec3.angle(gaze(), between(at(biped.pose, "Head"), [2, 2.5, 2]))).toBeLessThan(0.06);
  await play(biped, 1.5, { lookAt: [0, 1.6, -3] });
  expect(gaze()[2]).toBeGreaterThan(0.9);
});

test("footsteps alternate, a stride apart, at any frame rate", async () => {
  const [smooth, coarse] = [await Biped.load(), await Biped.load()];
  const [steps, others] = [[], []];
  smooth.onFootstep = (step) => steps.push(step);
  coarse.onFootstep = (step) => others.push(step);
  await play(smooth, 6, { velocity: [0, 1.3] });
  for (const _ of indices(6)) await coarse.update(1, { velocity: [0, 1.3] });
  expect(others).toEqual(steps);
  expect(steps.length).toBeGreaterThan(8);
  for (const [i, { foot, position }] of steps.slice(3).entries()) {
    expect(foot).not.toBe(steps[i + 2].foot);
    expect(position[2] - steps[i + 1].position[2]).toBeCloseTo(1.45, 0);
  }
});

test("a crowd predicts in even batches, and each member moves as it would alone", async ({ onTestFinished }) => {
  const spawn = async () => {
    const first = await Biped.load();
    return [first, ...(await Promise.all(indices(23).map((i) => first.spawn({ position: [i, 0] }))))];
  };
  const [crowd, loners] = [await spawn(), await spawn()];
  const predict = vi.spyOn(LocomotionModel.prototype, "run");
  onTestFinished(() => predict.mockRestore());
  const command = (i) => ({ velocity: [Math.sin(i), Math.cos(i)] });
  for (const _ of indices(30)) await Promise.all(crowd.map((biped, i) => biped.update(1 / 60, command(i))));
  const rows = predict.mock.calls.map(([input], i) => input.length / predict.mock.contexts[i].layouts.input.width);
  expect(rows).toEqual(Array(30).fill(4));
  await play(loners[7], 0.5, command(7));
  expect(vec3.distance(at(crowd[7].pose, "LeftFoot"), at(loners[7].pose, "LeftFoot"))).toBeLessThan(1e-3);
});

test("two minutes of standing stay in place, and are not frozen", async () => {
  const biped = await host.spawn();
  const [foot, heads] = [at(biped.pose, "LeftFoot"), []];
  for (const _ of indices(120)) {
    await biped.update(1);
    heads.push(at(biped.pose, "Head"));
  }
  expect(flatDistance(biped.root, [0, 0])).toBeLessThan(0.03);
  expect(vec3.distance(at(biped.pose, "LeftFoot"), foot)).toBeLessThan(0.03);
  expect(Math.max(...heads.slice(-20).map((head) => vec3.distance(head, heads.at(-1))))).toBeGreaterThan(0.01);
});

// SOAK_MINUTES=60 runs it for an hour.
test("random commands never freeze the legs, stretch a bone or fill the memory", { timeout: 1e6 }, async () => {
  const [biped, random] = [await host.spawn(), new Random(3)];
  const shin = (pose) => vec3.distance(at(pose, "LeftLeg"), at(pose, "LeftFoot"));
  const heaps = [];
  for (const _ of indices(20 * Number(process.env.SOAK_MINUTES ?? 3))) {
    const direction = (length, angle = random.uniform(0, 7)) => [length * Math.sin(angle), length * Math.cos(angle)];
    const velocity = direction([0, random.uniform(0.1, 1.8), random.uniform(2, 5)][random.integer(3)]);
    const command = {
      velocity,
      facing: random.boolean(0.3) ? direction(1) : undefined,
      style: biped.styles[random.integer(biped.styles.length)],
    };
    const [start, swings] = [[...biped.root.position], []];
    for (let left = 3; left > 0; ) {
      const dt = random.uniform(0, 0.1);
      await biped.update(dt, command);
      left -= dt;
      swings.push(between(at(biped.pose, "LeftFoot"), at(biped.pose, "RightFoot")));
    }
    expect(biped.pose.positions.every(Number.isFinite)).toBe(true);
    expect(shin(biped.pose)).toBeCloseTo(shin(rest), 3);
    const travel = vec3.distance(start, biped.root.position);
    expect(
      Math.max(...swings.map((swing) => vec3.distance(swing, swings[0]))),
      JSON.stringify(command),
    ).toBeGreaterThan(travel > 0.5 ? 0.12 : -1);
    heaps.push(process.memoryUsage().heapUsed / 1e6);
  }
  const third = Math.floor(heaps.length / 3);
  expect(Math.min(...heaps.slice(-third))).toBeLessThan(Math.min(...heaps.slice(0, third)) + 20);
});
