import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Hierarchy } from "@ai4anim/animation";
import { readMotionFile } from "@ai4anim/animation/node";
import { Actor, Component, Engine, Profiler, Scene } from "@ai4anim/ecs";
import { Assets } from "@ai4anim/ecs/node";
import { createPose, quatFromYaw } from "@ai4anim/math";
import { casePath, expectClose, temporaryFolder } from "@ai4anim/testing";
import { describe, expect, onTestFinished, test } from "vitest";

class Logger extends Component {
  constructor(entity, log) {
    super(entity);
    this.log = log;
  }
  start() {
    this.log.push(`start ${this.entity.name}`);
  }
  async update(time) {
    await Promise.resolve();
    this.log.push(`${this.entity.name} ${time.deltaTime}`);
  }
  dispose() {
    this.log.push(`dispose ${this.entity.name}`);
  }
}

function family() {
  const scene = new Scene();
  const top = scene.createEntity("top");
  const middle = scene.createEntity("middle", { parent: top, position: [0, 0, 1] });
  return { scene, top, middle, leaf: scene.createEntity("leaf", { parent: middle, position: [0, 0, 2] }) };
}

describe("engine", () => {
  test("steps the program, then components, in order and without overlap", async () => {
    const log = [];
    const start = ({ scene }) => ["a", "b"].map((name) => scene.createEntity(name).addComponent(Logger, log));
    const engine = new Engine({ start, update: () => log.push("program") }, { mode: "manual" });
    engine.time.scale = 0.5;
    await Promise.all([engine.step(1), engine.step(4)]);
    expect(log).toEqual(["start a", "start b", "program", "a 0.5", "b 0.5", "program", "a 2", "b 2"]);
    expect([engine.time.totalTime, new Engine().time.totalTime]).toEqual([2.5, 0]);
    await expect(engine.step(Number.NaN)).rejects.toThrow(/0 seconds or more/);
  });

  test("runs headless until stopped, no faster than its rate", async () => {
    const steps = [];
    const profiler = new Profiler();
    await new Engine(
      { update: (engine) => steps.push(engine.time.deltaTime) === 3 && engine.stop() },
      { rate: 50, profiler },
    ).run();
    expect(Math.min(...steps)).toBeGreaterThan(0.015);
    expect(
      profiler
        .report()
        .map(({ name, count }) => `${name} ${count}`)
        .sort(),
    ).toEqual(["components 3", "program 3"]);
  });
});

describe("entities", () => {
  test("carry their descendants, unless told not to", () => {
    const { top, leaf } = family();
    top.setTransform([0, 1, 0], quatFromYaw(Math.PI / 2));
    top.setScale([2, 2, 2]);
    top.setPosition([9, 9, 9], { carry: false });
    expectClose([leaf.position, leaf.rotation, leaf.scale], [[4, 1, 0], quatFromYaw(Math.PI / 2), [2, 2, 2]]);
  });

  test("take their subtree to a new parent, and refuse loops", () => {
    const { scene, top, middle, leaf } = family();
    expect(() => top.setParent(leaf)).toThrow(/loop/);
    const other = scene.createEntity("other", { position: [5, 0, 0] });
    middle.setParent(other);
    expect([top.descendants, other.printTree(), leaf.position]).toEqual([[], "other\n  middle\n    leaf", [0, 0, 2]]);
    expect(other.chainTo(leaf, middle).map(({ name }) => name)).toEqual(["other", "middle", "leaf"]);
    expect(() => other.find("leav")).toThrow(/Did you mean "leaf"/);
  });

  test("are removed with their descendants and components", async () => {
    const { scene, middle, leaf } = family();
    const log = [];
    leaf.addComponent(Logger, log);
    expect(() => leaf.addComponent(Logger, log)).toThrow('"leaf" already has a Logger');
    scene.remove(middle);
    await scene.update({ deltaTime: 1 });
    expect([log, scene.entities.map(({ name }) => name)]).toEqual([["start leaf", "dispose leaf"], ["top"]]);
  });
});

describe("actors", () => {
  const hierarchy = new Hierarchy(["hand", "arm", "finger"], [1, -1, 0]);
  const rest = createPose(3);
  rest.positions.set([0, 0, 1, 0, 0, 0, 0, 0, 2]);

  test("sync a subset of bones listed in any order, and the rest follow", () => {
    const scene = new Scene();
    const actor = scene.createEntity("actor").addComponent(Actor, { hierarchy, rest, bones: ["hand", "arm"] });
    expect(scene.entities.length).toBe(4);
    actor.pose.setBone("arm", { rotation: quatFromYaw(Math.PI / 2), carry: true });
    actor.syncToScene();
    expectClose(scene.find("finger").position, [2, 0, 0]);
    actor.entity.setPosition([0, 3, 0]);
    actor.syncFromScene();
    expectClose([actor.root.position, actor.clone().pose.position("hand")], [0, 3, 0, 1, 3, 0]);
  });

  test("can be made from a file of any format", async () => {
    const { skeleton } = await readMotionFile(casePath("segment_scale_compensation.fbx"));
    expectClose(
      new Scene().createEntity("actor").addComponent(Actor, skeleton).pose.position("Knee"),
      [0.1, 0.1, 0.06],
    );
  });

  test("invent an unknown bone only when asked", () => {
    const create = (createMissing) =>
      new Scene().createEntity("actor").addComponent(Actor, { hierarchy, bones: ["arm", "hnad"], createMissing });
    expect(() => create(false)).toThrow(/unknown bone "hnad". Did you mean "hand"/);
    expect(create(true).pose.hierarchy.names).toEqual(["arm", "hnad"]);
  });
});

test("the profiler adds up sections, also asynchronous and failing ones", async () => {
  let now = 0;
  const profiler = new Profiler(() => now);
  await profiler.measure("load", () => Promise.resolve().then(() => now++));
  expect(() => profiler.measure("load", () => JSON.parse(`{${now++}${now++}${now++}`))).toThrow(SyntaxError);
  expect(profiler.report()).toEqual([{ name: "load", count: 2, total: 4, mean: 2 }]);
});

test("assets are found below the root, with or without its usual name", () => {
  const root = temporaryFolder(onTestFinished);
  mkdirSync(join(root, "clips"));
  writeFileSync(join(root, "clips/a.npz"), "");
  const assets = new Assets(root);
  expect(new Set(assets.resolve(["clips/a.npz", "Assets/clips/a.npz"]))).toEqual(new Set([join(root, "clips/a.npz")]));
  expect(() => assets.resolve("b.npz")).toThrow(/^b.npz: there is no such asset/);
});
