import { Biped } from "@ai4anim/locomotion";
import { Vector3 } from "three";
import { expect, test } from "vitest";

test("a Vector3, whose length is a method, counts as its three numbers", async () => {
  const host = await Biped.load();
  const play = async (vector) => {
    const hero = await host.spawn({ position: vector(1, 2, 3) });
    await hero.teleport({ position: vector(4, 5, 6) });
    for (let frame = 0; frame < 30; frame++) hero.step(1 / 60, { velocity: vector(1, 0, 0), lookAt: vector(9, 6, 9) });
    return hero.pose;
  };
  expect(await play((...parts) => new Vector3(...parts))).toEqual(await play((...parts) => parts));
});
