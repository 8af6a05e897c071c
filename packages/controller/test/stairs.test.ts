import { between, lerp } from "@ai4anim/math";
import { expect, test } from "vitest";
import { at, play, rest, spawn } from "./drive.js";

const stairs = (rise) => (_x, z) => rise * Math.max(0, Math.floor((z - 1.5) / 0.28));

test.for(
  [0.17, -0.17].flatMap((rise) =>
    [
      [0, 0.6],
      [0, 1.3],
      [0, 3.6],
      [0.6, 0.9],
    ].map((velocity) => [rise, velocity]),
  ),
)("on steps of %s by 0.28 m at %j m/s, feet stand on treads and pass the risers", ([rise, velocity]) => {
  const ground = stairs(rise);
  const hero = spawn({ ground });
  play(hero, 7, { velocity }, () => {
    for (const [leg, side] of ["Left", "Right"].entries()) {
      const [ankle, ball] = ["Foot", "ToeBase"].map((part) => {
        const [x, y, z] = at(hero.pose, side + part);
        return [x, y - at(rest, side + part)[1], z];
      });
      const tip = [ball[0], ball[1], lerp(ankle[2], ball[2], 1.45)];
      for (const [x, y, z] of [ankle, ball, tip])
        expect(Math.min(ground(x, z - 0.02), ground(x, z + 0.02)) - y).toBeLessThan(0.02);
      if (hero.phases[leg] >= 0.45) continue;
      expect(ground(0, ankle[2])).toBe(ground(0, ball[2]));
      expect(Math.min(ankle[1], ball[1]) - ground(0, ball[2])).toBeLessThan(0.02);
    }
  });
  expect(Math.abs(hero.root.position[1])).toBeGreaterThan(1.2);
});

test("jumps up stairs keep the feet out of them", () => {
  const ground = stairs(0.17);
  const hero = spawn({ ground });
  play(hero, 8, { velocity: [0, 1.5] }, (frame) => {
    if (frame % 100 === 0) hero.jump();
    for (const toe of ["LeftToeBase", "RightToeBase"]) {
      const [x, y, z] = at(hero.pose, toe);
      expect(ground(x, z - 0.02) - y).toBeLessThan(0.02);
    }
  });
});

test.for([
  ["stairs", stairs(0.17)],
  ["a slope", (_x, z) => 0.5 * z],
])("up %s, steps are shorter and the body leans", ([, hill]) => {
  const [flat, up] = [undefined, hill].map((ground) => {
    const [hero, gait] = [spawn({ ground }), { steps: 0, lean: 0 }];
    play(hero, 3, { velocity: [0, 0.8] });
    hero.onFootstep = () => gait.steps++;
    play(hero, 8, { velocity: [0, 0.8] }, () => {
      gait.lean += between(at(hero.pose, "Hips"), at(hero.pose, "Neck"))[2] / 480;
    });
    return gait;
  });
  expect(up.steps).toBeGreaterThan(1.1 * flat.steps);
  expect(up.lean).toBeGreaterThan(flat.lean + 0.04);
});
