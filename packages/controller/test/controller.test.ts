import { readFileSync } from "node:fs";
import { Controller, Crowd, Route } from "@ai4anim/controller";
import { indices, quatFromYaw, turnJoint, vec3 } from "@ai4anim/math";
import { describe, expect, test } from "vitest";
import { at, bits, host, names, play, record, spawn } from "./drive.js";

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const shipped = (file) => readFileSync(new URL(`../models/biped/${file}`, import.meta.url));

describe("a vector", () => {
  const after = (command) => {
    const hero = spawn();
    play(hero, 1, command);
    return bits(hero);
  };

  test("may be [x, z], [x, y, z] or {x, y, z}", () => {
    const wanted = after({ velocity: [0.5, 1.4], facing: [1, 1] });
    expect(wanted).not.toBe(after({}));
    expect(after({ velocity: [0.5, 9, 1.4], facing: Float64Array.of(1, 0, 1) })).toBe(wanted);
    expect(after({ velocity: { x: 0.5, y: 0, z: 1.4 }, facing: { x: 1, z: 1 } })).toBe(wanted);
    expect(spawn({ position: { x: 2, y: 0, z: 3 } }).root.position).toEqual([2, 0, 3]);
  });

  test.for([[undefined], [null], [[1]], [{ x: 1 }], [[0, Number.NaN]]])(
    "of %j is no place to be corrected to",
    ([place]) => {
      const hero = spawn({ position: [4, 5] });
      expect(() => hero.correctPosition(place)).toThrow(/cannot stand at/);
      expect(hero.root.position).toEqual([4, 0, 5]);
    },
  );
});

describe("loading", () => {
  test("takes a shipped name, and files as ArrayBuffers", async () => {
    const [description, network] = ["model.json", "network.onnx"].map((file) => Uint8Array.from(shipped(file)).buffer);
    for (const source of ["biped", { description, network }])
      expect(bits(await Controller.load(source))).toBe(bits(spawn()));
    await expect(Controller.load(network)).rejects.toThrow(/A model is two files/);
    await expect(Controller.load("bipd")).rejects.toThrow(/bipd\/model.json: there is no such file.*one of: biped/);
  });

  test("takes a tuning, and names a field that is wrong", async () => {
    const [quick, slow] = [spawn(), await Controller.load("biped", { tuning: { moveHalfLife: 0.6 } })];
    for (const hero of [quick, slow]) play(hero, 0.6, { velocity: [0, 1] });
    expect(slow.root.velocity[2]).toBeCloseTo(0.5, 1);
    expect(quick.root.velocity[2]).toBeGreaterThan(0.85);
    await expect(Controller.load("biped", { tuning: { moveHalfLife: 0 } })).rejects.toThrow(/moveHalfLife/);
    await expect(Controller.load("biped", { tuning: { speed: 1 } })).rejects.toThrow(/speed: there is no such field/);
  });
});

describe("a snapshot", () => {
  const ground = (x, z) => 0.1 * Math.sin(x + z);
  const commandAt = (frame) => ({
    velocity: frame % 200 < 130 ? [2 * Math.sin(frame / 40), 2 * Math.cos(frame / 55)] : [0, 0],
    facing: frame % 300 > 200 ? [1, 0] : undefined,
    style: frame > 250 ? "angry" : "neutral",
    lookAt: [1, 1.5, 2],
  });

  test.for(["near", "far"])(
    "from mid-turn, passed through JSON, replays bit for bit in another character (%s)",
    (detail) => {
      const [hero, other] = [spawn({ ground }), spawn({ ground, position: [7, 1] })];
      hero.detail = detail;
      play(hero, 1, { velocity: [0, 2] });
      hero.step(0.123, { velocity: [2, -1] });
      play(other, 0.7, { velocity: [-1, 0], style: "elated" });
      other.restore(throughJson(hero.snapshot()));
      expect(bits(other)).toBe(bits(hero));
      for (const frame of indices(600)) {
        for (const one of [hero, other]) one.step(1 / 59, commandAt(frame));
        expect(bits(other)).toBe(bits(hero));
      }
    },
  );

  test("rewinds a route, whether that is the same object or a new one", () => {
    const points = [
      [0, 2],
      [2, 2],
      [2, 0],
    ];
    const [hero, route] = [spawn(), new Route(points)];
    play(hero, 2, { route });
    const snapshot = throughJson(hero.snapshot());
    play(hero, 4, { route });
    const end = bits(hero);
    expect(route.hasArrived).toBe(true);
    for (const [one, way] of [
      [hero, route],
      [spawn(), new Route(points)],
    ]) {
      one.restore(snapshot);
      expect(way.hasArrived).toBe(false);
      play(one, 4, { route: way });
      expect(bits(one)).toBe(end);
    }
  });

  test.for([
    [() => null, /not what snapshot\(\) gave/],
    [(good) => ({ ...good, version: 99 }), /Update ai4anim/],
    [() => spawn({ scale: 2 }).snapshot(), /at scale 2, and this is/],
    [(good) => ({ ...good, state: { ...good.state, layers: {} } }), /layers.\w+ is missing/],
  ])("that does not fit is refused, and changes nothing (%#)", ([damage, message]) => {
    const hero = spawn();
    const good = hero.snapshot();
    play(hero, 1, { velocity: [1, 0] });
    const before = hero.snapshot();
    expect(() => hero.restore(damage(good))).toThrow(message);
    expect(hero.snapshot()).toEqual(before);
  });
});

test("a layer of the user's own changes what is shown, and is saved, but the network does not see it", () => {
  const shake = () => ({
    name: "shake",
    state: { times: [] },
    apply({ pose, skeleton, dt, command }) {
      if (command.signals?.shake) this.state.times.push(dt);
      turnJoint(pose, skeleton.hierarchy.parents, names.indexOf("Spine"), quatFromYaw(0.02 * this.state.times.length));
    },
  });
  const [plain, shaken, restored] = [spawn(), spawn(), spawn()];
  for (const hero of [shaken, restored]) hero.layers.push(shake());
  for (const hero of [plain, shaken]) play(hero, 1, { velocity: [0, 1], signals: { shake: true } });
  expect(vec3.distance(at(plain.pose, "LeftHand"), at(shaken.pose, "LeftHand"))).toBeGreaterThan(0.15);
  expect(at(shaken.pose, "LeftFoot")).toEqual(at(plain.pose, "LeftFoot"));
  restored.restore(throughJson(shaken.snapshot()));
  for (const hero of [shaken, restored]) play(hero, 0.5, {});
  expect(bits(restored)).toBe(bits(shaken));
});

describe("a crowd", () => {
  const commandOf = (i) => ({
    velocity: [(i % 3) * Math.sin(i), (i % 3) * Math.cos(i)],
    style: i % 2 ? "angry" : "neutral",
  });
  const gather = (order) => {
    const crowd = new Crowd(host);
    const members = new Map(order.map((i) => [i, crowd.add({ position: [i, 0] })]));
    for (const [i, member] of members) Object.assign(member, { command: commandOf(i), detail: i % 5 ? "near" : "far" });
    return { crowd, members };
  };

  test("moves each member as a character that is loaded alone, whoever else is there and in whatever order", async () => {
    const crowds = [gather(indices(40)), gather([31, 7, 2, 5])];
    const steps = [...new Array(45).fill(1 / 60), 0.5, 1 / 144];
    for (const dt of steps) for (const { crowd } of crowds) crowd.step(dt);
    for (const i of [5, 7, 31]) {
      const alone = await Controller.load("biped", { position: [i, 0] });
      alone.detail = i % 5 ? "near" : "far";
      for (const dt of steps) alone.step(dt, commandOf(i));
      for (const { members } of crowds) expect(bits(members.get(i))).toBe(bits(alone));
    }
  });

  test("on a grid spreads its predictions over the ticks", () => {
    const crowd = new Crowd(host);
    const ticks = indices(240).map(
      (i) => crowd.add({ position: [1.5 * (i % 16), 1.5 * (i >> 4)] }).snapshot().state.clock.ticks % 6,
    );
    expect(Math.max(...indices(6).map((tick) => ticks.filter((own) => own === tick).length))).toBeLessThan(60);
  });

  test("refuses one member's unknown style before any has moved, and lets members go", () => {
    const { crowd, members } = gather([1, 2]);
    members.get(2).command = { style: "angy" };
    expect(() => crowd.step(1)).toThrow(/Did you mean "angry"/);
    expect(members.get(1).root.position).toEqual([1, 0, 0]);
    expect([crowd.remove(members.get(2)), crowd.remove(members.get(2)), crowd.members.length]).toEqual([
      true,
      false,
      1,
    ]);
  });

  test.for([0.9, 1.3, 2.5, 3.2])("that is far away strides at %s m/s much as it does near", (speed) => {
    const [near, far] = ["near", "far"].map((detail) => {
      const [hero, gait] = [Object.assign(spawn(), { detail }), { steps: 0, ahead: 0, behind: 0 }];
      play(hero, 2, { velocity: [speed, 0] });
      hero.onFootstep = () => gait.steps++;
      play(hero, 8, { velocity: [speed, 0] }, () => {
        const ahead = at(hero.pose, "LeftFoot")[0] - hero.root.position[0];
        gait.ahead = Math.max(gait.ahead, ahead);
        gait.behind = Math.max(gait.behind, -ahead);
      });
      return gait;
    });
    expect(far.behind).toBeLessThan(near.behind + 0.05);
    expect(far.ahead + far.behind).toBeGreaterThan(0.75 * (near.ahead + near.behind));
    expect(Math.abs(far.steps / near.steps - 1)).toBeLessThan(0.1);
  });

  test("changes its detail in mid-stride without a foot jumping", () => {
    const hero = spawn();
    const poses = record(hero, 20, { velocity: [0, 1.3] }, (frame) => {
      hero.detail = frame % 97 < 48 ? "near" : "far";
    });
    const moves = poses.slice(1).map((pose, i) => vec3.distance(at(pose, "LeftFoot"), at(poses[i], "LeftFoot")));
    // A swinging foot goes at up to 5 m/s.
    expect(60 * Math.max(...moves)).toBeLessThan(6);
  });

  test("that is far away still takes steps, and keeps pace", () => {
    const [near, far] = [spawn(), spawn()];
    far.detail = "far";
    const counts = [near, far].map((hero) => {
      let count = 0;
      hero.onFootstep = () => count++;
      play(hero, 10, { velocity: [0, 1.3] });
      return count;
    });
    expect(Math.abs(counts[1] - counts[0])).toBeLessThan(3);
    expect(far.root.position[2]).toBeCloseTo(near.root.position[2], 1);
  });
});
