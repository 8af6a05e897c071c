import { indices, vec3 } from "@ai4anim/math";
import { expect, test } from "vitest";
import { at, bits, play, record, slide, spawn, worstPop } from "./drive.js";

const hips = (pose) => at(pose, "Hips");

test.for([0, 1.3, 3])("a jump at %s m/s leaves from a foot, flies on a ballistic arc, and goes on", (speed) => {
  const [hero, command, heard, flying] = [spawn(), { velocity: [0, speed] }, [], []];
  hero.onAction = ({ action, name }) => heard.push(`${action} ${name}`);
  play(hero, 2, command);
  hero.play("jump");
  expect(hero.jump()).toBe(false);
  const poses = record(hero, 3, command, (frame) => hero.isAirborne && flying.push(frame));
  expect(heard).toEqual(["jump takeOff", "jump end"]);
  expect(flying.length / 60).toBeGreaterThan(0.5);
  expect(Math.min(...["LeftToeBase", "RightToeBase"].map((toe) => at(poses[flying[0] - 1], toe)[1]))).toBeLessThan(
    0.05,
  );
  for (const frame of flying.slice(1, -1)) {
    const [before, now, after] = [-1, 0, 1].map((i) => hips(poses[frame + i]));
    const acceleration = now.map((value, k) => 3600 * (before[k] + after[k] - 2 * value));
    expect(vec3.distance(acceleration, [0, -9.81, 0])).toBeLessThan(0.5);
    expect(30 * (after[2] - before[2])).toBeCloseTo(speed, 0);
  }
  expect(worstPop(poses)).toBeLessThan(0.025);
  if (speed < 2) expect(slide(poses.slice(flying.at(-1) + 1))).toBeLessThan(0.05);
  expect(vec3.distance(hero.root.velocity, [0, 0, speed])).toBeLessThan(0.05);
});

test("a running jump does not jolt the body, at whatever point of the stride it is asked for", () => {
  for (const frames of indices(10)) {
    const [hero, command] = [spawn(), { velocity: [0, 3] }];
    play(hero, 2 + frames / 30, command);
    hero.jump();
    expect(worstPop(record(hero, 1.5, command))).toBeLessThan(0.025);
  }
});

test("a jump goes as high as it is told, at any size", () => {
  const hero = spawn({ scale: 0.5 });
  expect(() => hero.jump({ height: -1 })).toThrow(/height must be a number above zero/);
  hero.jump({ height: 1.2, gravity: 20 });
  let top = 0;
  play(hero, 2, {}, () => (top = Math.max(top, hero.root.position[1])));
  expect(top).toBeCloseTo(1.2, 2);
});

test("it falls off a ledge as things fall, and lands harder from higher up", () => {
  const [low, high] = [1, 3].map((height) => {
    const hero = spawn({ position: [0, height, 0], ground: (_x, z) => (z < 1.5 ? height : 0) });
    const fall = { frames: 0, speed: 0, lowest: 9 };
    hero.onLand = (speed) => (fall.speed = speed);
    play(hero, 3.5, { velocity: [0, 1.3] }, () => {
      fall.frames += hero.isAirborne;
      fall.lowest = Math.min(fall.lowest, hips(hero.pose)[1]);
    });
    expect(fall.frames / 60).toBeCloseTo(Math.sqrt((2 * height) / 9.81), 1);
    expect(fall.speed).toBeCloseTo(Math.sqrt(2 * 9.81 * height), 0);
    expect(hero.root.position[1]).toBeCloseTo(0, 2);
    return fall;
  });
  expect(high.lowest).toBeLessThan(low.lowest - 0.08);
});

test("it starts at the height where it is put, finds the storey below it, and falls where a ray misses", () => {
  expect(spawn({ position: [0, 5, 0] }).root.position[1]).toBe(5);
  const ground = (_x, z, from) => (z > 1 ? null : { height: from > 4 ? 4 : 1, normal: { x: 0, y: 1, z: 0 } });
  const hero = spawn({ position: [0, 4.1, 0], ground });
  expect(hero.root.position[1]).toBeCloseTo(4, 3);
  hero.teleport({ position: [0, 2, 0] });
  expect(hero.root.position[1]).toBeCloseTo(1, 3);
  play(hero, 2.5, { velocity: [0, 1.3] });
  expect([hero.isAirborne, hero.root.position[1] < -5]).toEqual([true, true]);
});

test("a snapshot in mid-air over stairs, while aiming, replays exactly", () => {
  const ground = (_x, z) => 0.17 * Math.floor(z / 0.28);
  const [hero, other] = [spawn({ ground }), spawn({ ground })];
  const command = { velocity: [0, 0.7], aimAt: [4, 2, 4] };
  play(hero, 1, command);
  hero.jump();
  play(hero, 0.5, command);
  expect(hero.isAirborne).toBe(true);
  other.restore(JSON.parse(JSON.stringify(hero.snapshot())));
  for (const _ of indices(50)) {
    for (const one of [hero, other]) one.step(0.04, command);
    expect(bits(other)).toBe(bits(hero));
  }
});
