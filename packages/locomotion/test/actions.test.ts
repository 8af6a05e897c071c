import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformMotion, writeMotionNpz } from "@ai4anim/animation";
import { Biped, runScript, toActions } from "@ai4anim/locomotion";
import { loadActions } from "@ai4anim/locomotion/node";
import { quatFromYaw, vec3, vec3At } from "@ai4anim/math";

import { temporaryFolder } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";

const host = await Biped.load();
const perform = async (name, segments) => runScript(await host.spawn(), { fps: 30, segments }, { name });
const hello = await perform("hello", [{ seconds: 1.5, action: "wave" }]);
const stroll = await perform("stroll", [{ seconds: 2, velocity: [0, 1.2] }, { seconds: 1.5 }]);
const hand = (pose) => vec3At(pose.positions, host.joint("rightHand"));

test("a clip that faces any way is played as it was performed, from where the character is", async () => {
  const turned = [hello, stroll].map((clip) => transformMotion(clip, { rotation: quatFromYaw(2) }));
  const hero = await host.spawn({ scale: 2 });
  const actions = JSON.parse(JSON.stringify(toActions(turned, hero)));
  expect([actions.hello.body, actions.stroll.body]).toEqual(["auto", "whole"]);
  hero.addActions(actions);
  hero.play("hello");
  hero.step(1);
  expect(vec3.distance(hand(hero.pose), vec3.scale([], hand(hello.frame(30)), 2))).toBeLessThan(0.2);
  await runScript(hero, { fps: 30, segments: [{ seconds: 5, action: "stroll" }] });
  expect(vec3.distance(hero.root.position, [0, 0, 4.8])).toBeLessThan(0.4);
});

test("a script that names an unknown action is refused before it plays", async () => {
  await expect(perform("x", [{ seconds: 1 }, { seconds: 1, action: "wve" }])).rejects.toThrow(
    /segments\[1\]: unknown action "wve".*Use one of: .*wave/,
  );
});

test("a folder's clips are named by file, and one that cannot be read is reported", async () => {
  const folder = temporaryFolder(onTestFinished);
  mkdirSync(join(folder, "more"));
  for (const file of ["hello.npz", "more/hello.npz", "more/knight@bow.npz"])
    writeFileSync(join(folder, file), writeMotionNpz(hello));
  writeFileSync(join(folder, "torn.bvh"), "HIERARCHY");
  const warnings = [];
  const actions = await loadActions(folder, host, { onWarning: (message) => warnings.push(message) });
  expect(Object.keys(actions)).toEqual(["hello", "hello@hello", "knight@bow", "bow", "knight@bow@hello"]);
  expect(warnings).toEqual([expect.stringContaining("torn.bvh")]);
  await expect(loadActions(join(folder, "torn.bvh"), host)).rejects.toThrow(/torn.bvh/);
  await expect(loadActions(join(folder, "none"), host)).rejects.toThrow(/none/);
});

test("a creature's own clip is the same action at any size", () => {
  const creature = { skeleton: host.skeleton, anatomy: host.anatomy, creature: {} };
  const [small, large] = [1, 3].map((scale) => toActions([transformMotion(stroll, { scale })], creature).stroll);
  expect(large.pelvis).toEqual(small.pelvis.map((value) => expect.closeTo(value, 3)));
});
