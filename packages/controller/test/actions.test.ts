import { indices, smoothStep, vec3 } from "@ai4anim/math";
import { describe, expect, test } from "vitest";
import { at, bits, host, names, play, record, spawn, worstPop } from "./drive.js";

const WALK = { velocity: [0, 1.3] };
const still = Object.fromEntries(names.map((name) => [name, [0, 0, 0, 1]]));
host.addActions({
  // Sinks, and goes 2 m ahead and a quarter turn round.
  dash: { seconds: 1, rotations: still, pelvis: [0, -0.03, 0], travel: [0, 0, 0, 0, 2, Math.PI / 2] },
  // Falls into a crouch as soon as it begins.
  drop: { seconds: 1, rotations: still, pelvis: indices(31).flatMap((i) => [0, -0.45 * smoothStep(i / 8), 0]) },
  lie: {
    seconds: 1,
    rotations: { ...still, Hips: [-Math.SQRT1_2, 0, 0, Math.SQRT1_2] },
    pelvis: [0, -0.85, -0.7],
    events: { down: 0.5 },
  },
});

function listen(hero) {
  const heard = [];
  hero.onAction = ({ action, name }) => heard.push(`${action} ${name}`);
  return heard;
}

test("a wave raises a hand above the shoulder, and leaves the walk as it is", () => {
  const [hero, other] = [spawn(), spawn()];
  for (const one of [hero, other]) play(one, 2, WALK);
  hero.play("wave");
  for (const one of [hero, other]) play(one, 1, WALK);
  expect(at(hero.pose, "RightHand")[1] - at(hero.pose, "RightArm")[1]).toBeGreaterThan(0.15);
  expect(vec3.distance(at(hero.pose, "LeftToeBase"), at(other.pose, "LeftToeBase"))).toBeLessThan(1e-3);
  for (const one of [hero, other]) play(one, 2, WALK);
  expect(bits(hero)).toBe(bits(other));
});

test("a punch reaches ahead at its event, over feet that stay", () => {
  const hero = spawn();
  const foot = at(hero.pose, "LeftFoot");
  let fist = [0, 0, 0];
  hero.onAction = ({ name }) => {
    if (name === "hit") fist = at(hero.pose, "RightHand");
  };
  hero.play("punch");
  play(hero, 1.5, {}, () => expect(vec3.distance(at(hero.pose, "LeftFoot"), foot)).toBeLessThan(0.01));
  expect(vec3.distance(fist, [0, 1.4, 0.75])).toBeLessThan(0.2);
});

describe.for([
  ["a stand", {}],
  ["a walk", WALK],
])("from %s", ([, command]) => {
  test.for(["wave", "punch", "flinch", "lie", "drop"])(
    "%s blends in, is interrupted and blends out without a pop",
    (name) => {
      const hero = spawn();
      play(hero, 2, command);
      const poses = record(hero, 5, command, (frame) => {
        if (frame === 5 || frame === 25) hero.play(name);
      });
      expect(worstPop(poses)).toBeLessThan(0.025);
      expect(hero.playing).toEqual([]);
    },
  );
});

test("root motion moves and turns the character, whatever it is told", () => {
  const hero = spawn({ yaw: Math.PI / 2, scale: 2 });
  hero.play("dash");
  play(hero, 1, { velocity: [0, -1] });
  expect(vec3.distance(hero.root.position, [3.6, 0, 0])).toBeLessThan(0.3);
  expect(Math.abs(hero.root.yaw)).toBeCloseTo(Math.PI, 1);
  hero.reset();
  hero.play("dash", { rootMotion: false });
  play(hero, 1, {});
  expect(vec3.length(hero.root.position)).toBeLessThan(0.02);
});

test("a mask leaves the other joints alone", () => {
  const hero = spawn();
  hero.play("lie", { body: ["LeftArm"], repeat: "hold" });
  play(hero, 2, WALK);
  expect(at(hero.pose, "LeftHand")[0]).toBeGreaterThan(0.6);
  expect(at(hero.pose, "RightHand")[0]).toBeGreaterThan(-0.4);
  expect(hero.root.position[2]).toBeGreaterThan(2);
});

test("events come in order, for each pass, at the clip's speed", () => {
  const hero = spawn();
  const heard = listen(hero);
  hero.play("lie", { repeat: "loop", speed: 2, events: { first: 0 } });
  hero.step(0.9);
  hero.stop("lie");
  hero.play("lie", { repeat: "hold" });
  for (const _ of indices(3)) hero.step(1);
  expect(heard).toEqual(["first", "down", "first", "down", "stop", "down", "end"].map((name) => `lie ${name}`));
  expect(at(hero.pose, "Head")[1]).toBeLessThan(0.3);
});

test("a snapshot in mid-action replays exactly, on another character", () => {
  const [hero, other] = [spawn(), spawn({ position: [3, 3] })];
  hero.play("wave");
  play(hero, 0.5, WALK);
  hero.play("dash");
  other.play("punch", { body: "arms" });
  play(hero, 0.1, WALK);
  other.restore(JSON.parse(JSON.stringify(hero.snapshot())));
  for (const _ of indices(40)) {
    for (const one of [hero, other]) one.step(0.04, WALK);
    expect(bits(other)).toBe(bits(hero));
  }
});

test.for([
  ["wav", {}, /unknown action "wav". Did you mean "wave"\? Use one of: .*punch/],
  ["wave", { speed: 0 }, /speed must be a number above zero/],
  ["wave", { body: "legs" }, /Use one of: whole/],
  ["wave", { body: ["Tail"] }, /unknown joint "Tail"/],
  ["wave", { repeat: true }, /"once", "loop" or "hold"/],
  ["wave", { events: { late: 9 } }, /"late" must be between 0 and/],
])("playing %s with %j is refused, and changes nothing", ([name, options, message]) => {
  const hero = spawn();
  hero.play("wave");
  const before = hero.snapshot();
  expect(() => hero.play(name, options)).toThrow(message);
  expect(hero.snapshot()).toEqual(before);
});

test.for([
  [{ seconds: 1, rotations: { Wing: [0, 0, 0, 1] } }, /"bad": unknown joint "Wing"/],
  [{ seconds: 1, rotations: { Head: [0, 0, 1] } }, /4 finite numbers for each frame of Head/],
  [{ seconds: 0, rotations: {} }, /cannot last 0 seconds/],
  [{ rotations: new Float32Array(4) }, /toActions/],
])("the clip %j is refused", ([bad, message]) => {
  expect(() => host.addActions({ bad })).toThrow(message);
  expect(host.actions).not.toContain("bad");
});

test("joints are found by role", () => {
  expect(["hips", "head", "leftHand", "rightToes"].map((role) => names[host.joint(role)])).toEqual([
    "Hips",
    "Head",
    "LeftHand",
    "RightToeBase",
  ]);
  expect(() => host.joint("tail")).toThrow(/Use one of: hips, chest/);
});
