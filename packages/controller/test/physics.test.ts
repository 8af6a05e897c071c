import { clonePose, vec3 } from "@ai4anim/math";
import RAPIER from "@dimforge/rapier3d-compat";
import { describe, expect, onTestFinished, test } from "vitest";
import { at, play, record, slide, spawn } from "./drive.js";

await RAPIER.init();
const [FAR, RADIUS, HALF, SKIN] = [300, 0.3, 0.6, 0.01];

const box = (z, top, depth) => RAPIER.ColliderDesc.cuboid(20, 2, depth / 2).setTranslation(FAR, top - 2, z + depth / 2);
const floor = () => box(-5, 0, 40);
const LEVELS = {
  floor: () => [floor()],
  ramp: () => [
    floor(),
    RAPIER.ColliderDesc.cuboid(5, 0.1, 20)
      .setTranslation(FAR, -0.1, 2)
      .setRotation({ x: -Math.sin(0.17), y: 0, z: 0, w: Math.cos(0.17) }),
  ],
  stairs: () => [floor(), ...Array.from({ length: 30 }, (_, i) => box(2 + 0.28 * i, 0.18 * (i + 1), 3))],
  ledge: () => [box(-5, 0, 7), box(-5, -3, 40)],
  wall: () => [floor(), box(5, 3, 1)],
};

/** A game's capsule, 300 m from the origin, and a character whose feet find the ground by rays. */
function startGame(level) {
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  onTestFinished(() => world.free());
  for (const shape of LEVELS[level]()) world.createCollider(shape);
  const body = world.createCollider(RAPIER.ColliderDesc.capsule(HALF, RADIUS).setTranslation(FAR, 0.92, 0));
  const mover = world.createCharacterController(SKIN);
  mover.enableAutostep(0.3, 0.1, false);
  mover.enableSnapToGround(0.3);
  world.step();
  const ground = (x, z, from) => {
    const ray = new RAPIER.Ray({ x, y: from, z }, { x: 0, y: -1, z: 0 });
    const hit = world.castRayAndGetNormal(ray, 2, true, undefined, undefined, body);
    return hit && { height: from - hit.timeOfImpact, normal: hit.normal };
  };
  let fall = 0;
  const move = (x, z) => {
    fall = mover.computedGrounded() ? 0 : fall - 9.81 / 60;
    mover.computeColliderMovement(body, { x, y: fall / 60 - 1e-4, z });
    const [from, by] = [body.translation(), mover.computedMovement()];
    body.setTranslation({ x: from.x + by.x, y: from.y + by.y, z: from.z + by.z });
    const position = [from.x + by.x, from.y + by.y - HALF - RADIUS - SKIN, from.z + by.z];
    return { position, grounded: mover.computedGrounded() };
  };
  return { hero: spawn({ position: [FAR, 0], ground }), move };
}

function lead(level, velocity, seconds, afterFrame = () => {}) {
  const { hero, move } = startGame(level);
  const poses = [];
  for (let frame = 0; frame < 60 * seconds; frame++) {
    const capsule = move(velocity[0] / 60, velocity[1] / 60);
    hero.step(1 / 60, { velocity, capsule });
    poses.push(clonePose(hero.pose));
    afterFrame(hero, capsule);
  }
  return { hero, poses };
}

describe("led by a Rapier capsule", () => {
  test.for(["floor", "ramp", "stairs"])("it keeps up over %s", (level) => {
    const { hero, poses } = lead(level, [0, 1.4], 6, ({ root: { position }, isAirborne }, capsule) => {
      expect(Math.hypot(position[0] - capsule.position[0], position[2] - capsule.position[2])).toBeLessThan(0.02);
      expect(Math.abs(position[1] - capsule.position[1])).toBeLessThan(0.3);
      expect(isAirborne).toBe(false);
    });
    expect(hero.root.position[2]).toBeGreaterThan(5);
    expect(slide(poses)).toBeLessThan(0.06);
  });

  test("it falls with the capsule", () => {
    let frames = 0;
    const { hero } = lead("ledge", [0, 1.4], 4, ({ root, isAirborne }, { position }) => {
      frames += isAirborne;
      expect(Math.abs(root.position[1] - position[1])).toBeLessThan(isAirborne ? 0.01 : 0.35);
    });
    expect(frames).toBeGreaterThan(30);
    expect(hero.root.position[1]).toBeCloseTo(-3, 1);
  });

  test.for([1.4, 3.5])("it stops at a wall at %s m/s, and faces it with its toes outside", (speed) => {
    const { hero, poses } = lead("wall", [0.21 * speed * Number(speed < 2), speed], 6);
    expect(Math.abs(hero.root.yaw)).toBeLessThan(0.3);
    expect(Math.abs(hero.root.velocity[2])).toBeLessThan(0.02);
    const furthest = Math.max(
      ...poses.flatMap((pose) => ["LeftToeBase", "RightToeBase"].map((toe) => at(pose, toe)[2])),
    );
    expect(furthest).toBeLessThan(5.02);
  });
});

test.for(["floor", "ramp", "stairs"])("corrected by a capsule over %s, it goes as far as the bare capsule", (level) => {
  const { hero, move } = startGame(level);
  let { position } = move(0, 0);
  play(hero, 6, { velocity: [0, 1.4] }, () => {
    ({ position } = move(hero.root.position[0] - position[0], hero.root.position[2] - position[2]));
    hero.correctPosition(position);
  });
  expect(position[2]).toBeGreaterThan(0.88 * lead(level, [0, 1.4], 6).hero.root.position[2]);
});

describe("standing", () => {
  test.for(["capsule", "corrections"])("it steps when %s push it 1.5 m", (by) => {
    const hero = spawn();
    const capsule = { position: [0, 0, 0] };
    const poses = record(hero, 1.5, by === "capsule" ? { velocity: [0, 0], capsule } : {}, (frame) => {
      capsule.position[2] = -(frame + 1) / 60;
      if (by !== "capsule") hero.correctPosition([0, hero.root.position[2] - 1 / 60]);
    });
    expect(hero.root.position[2]).toBeCloseTo(-1.5, 1);
    expect(Math.abs(hero.root.yaw)).toBeLessThan(0.01);
    expect(slide(poses)).toBeLessThan(0.1);
  });

  test.for([
    ["a ground", true, false],
    ["a capsule", false, true],
    ["both", true, true],
  ])("it rides a lift at 3 m/s that it knows of by %s", ([, hasGround, hasCapsule]) => {
    const position = [0, 0, 0];
    const hero = spawn({ ground: hasGround ? () => position[1] : undefined });
    const height = at(hero.pose, "Hips")[1];
    play(hero, 2, hasCapsule ? { capsule: { position } } : {}, (frame) => {
      expect(at(hero.pose, "Hips")[1] - position[1]).toBeCloseTo(height, 1);
      position[1] += frame < 60 ? 0.05 : -0.05;
    });
  });

  test("it rides a platform without a step", () => {
    const hero = spawn({ ground: () => 0 });
    const capsule = { position: [0, 0, 0], platformVelocity: [2, 0, 1] };
    const steps = [];
    hero.onFootstep = (step) => steps.push(step);
    const poses = record(hero, 2, { capsule }, () => vec3.add(capsule.position, capsule.position, [2 / 60, 0, 1 / 60]));
    expect([steps, hero.root.yaw]).toEqual([[], 0]);
    expect(slide(poses, [2 / 60, 0, 1 / 60])).toBeLessThan(0.01);
  });
});

test("a capsule that outruns the top speed, at an uneven frame rate, is still kept up with", () => {
  const [hero, position] = [spawn(), [0, 0, 0]];
  expect(hero.topSpeed()).toBeGreaterThan(hero.topSpeed(Math.PI));
  for (let frame = 0; frame < 200; frame++) {
    const dt = [0.007, 0.02, 0.033][frame % 3];
    position[0] += 2 * hero.topSpeed() * dt;
    hero.step(dt, { capsule: { position, velocity: [2 * hero.topSpeed(), 0, 0] } });
    expect(vec3.distance(hero.root.position, position)).toBeLessThan(frame < 3 ? 0.2 : 0.02);
  }
  expect(hero.root.yaw).toBeCloseTo(Math.PI / 2, 1);
});
