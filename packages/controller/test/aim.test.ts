import { between, flat, vec3 } from "@ai4anim/math";
import { expect, test } from "vitest";
import { at, bits, host, play, record, slide, spawn, worstPop } from "./drive.js";

const middle = (pose, part) => vec3.lerp([], at(pose, `Left${part}`), at(pose, `Right${part}`), 0.5);

test("the chest and arms aim at a point while the legs walk on, and let go of it", () => {
  const [hero, other, velocity, aimAt] = [spawn(), spawn(), [0, 1.2], [20, 6, 12]];
  const poses = record(hero, 3, { velocity, aimAt });
  const shoulders = middle(hero.pose, "Arm");
  const way = between(shoulders, aimAt);
  expect(vec3.angle(between(shoulders, middle(hero.pose, "Hand")), way)).toBeLessThan(0.05);
  expect(vec3.angle(between(at(hero.pose, "LeftArm"), at(hero.pose, "RightArm")), flat(way))).toBeLessThan(2.1);
  expect(slide(poses.slice(60))).toBeLessThan(0.05);
  expect(worstPop(poses)).toBeLessThan(0.025);
  play(hero, 2, { velocity });
  play(other, 5, { velocity });
  expect(bits(hero)).toBe(bits(other));
});

test("arms that an action holds turn with the chest", () => {
  const half = Math.SQRT1_2;
  const rotations = { RightArm: [0, half, 0, half], RightForeArm: [0, 0, 0, 1], LeftArm: [0, 0, -half, half] };
  host.addActions({ point: { seconds: 1, rotations } });
  const hero = spawn();
  hero.play("point", { repeat: "hold" });
  play(hero, 2, { aimAt: [-30, 12, 20] });
  expect(vec3.angle(between(at(hero.pose, "RightArm"), at(hero.pose, "RightHand")), [-30, 10.6, 20])).toBeLessThan(0.2);
  expect(at(hero.pose, "LeftHand")[1]).toBeLessThan(1.1);
});

test("a hand reaches a point, and stretches towards one that is too far", () => {
  const hero = spawn({ position: [5, 5], yaw: Math.PI / 2, scale: 1.5 });
  const [leftHand, rightHand] = [[5.5, 1.9, 4.8], { x: 30, y: 2.1, z: 5.3 }];
  play(hero, 1.5, { reach: { leftHand, rightHand } });
  expect(vec3.distance(at(hero.pose, "LeftHand"), leftHand)).toBeLessThan(0.005);
  expect(between(at(hero.pose, "RightArm"), at(hero.pose, "RightHand"))[0]).toBeGreaterThan(0.77);
});
