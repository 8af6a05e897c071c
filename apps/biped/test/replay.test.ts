import { Engine } from "@ai4anim/ecs";
import { Biped } from "@ai4anim/locomotion";
import { expect, test } from "vitest";
import { RecordingDriver } from "../src/replay.js";

async function play(steps) {
  const engine = new Engine({}, { mode: "manual" });
  const driver = engine.scene.createEntity("hero").addComponent(RecordingDriver, await Biped.load());
  driver.command = { velocity: [1, 1] };
  for (const dt of steps) await engine.step(dt);
  return driver.replay();
}

test("the saved clip is the same however uneven the frames were", async () => {
  const [even, uneven] = [await play(Array(120).fill(1 / 60)), await play([0.25, 0.003, 0.747, 0, 0.41, 0.59])];
  expect([even.frameCount, uneven.frameCount]).toEqual([121, 121]);
  expect(Math.max(...even.positions.map((value, i) => Math.abs(value - uneven.positions[i])))).toBeLessThan(1e-3);
});

test("only the last minute is kept, and it starts above the origin", async () => {
  const clip = await play(Array(63).fill(1));
  const [x, , z] = clip.positionAt(0, 0);
  expect([clip.frameCount, x, z]).toEqual([3600, 0, 0]);
});
