import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Engine } from "@ai4anim/ecs";
import { Biped, BipedDriver, DEFAULT_MODEL_URL, parseControlScript, runScript } from "@ai4anim/locomotion";
import { between, boneVector, clonePose, flat, indices, mean, vec3, vec3At, wrapAngle } from "@ai4anim/math";
import { expectClose, temporaryFolder } from "@ai4anim/testing";
import fc from "fast-check";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";

const biped = await Biped.load();
const { hierarchy, rest } = biped.skeleton;
beforeEach(() => biped.reset());

async function drive(seconds, command, fps = 30) {
  for (let frame = 0; frame < Math.round(seconds * fps); frame++) await biped.update(1 / fps, command);
}

/** The mean velocity over three seconds, after two of settling. */
async function settledVelocity(command) {
  await drive(2, command);
  const from = [...biped.root.position];
  await drive(3, command);
  const [x, , z] = between(from, biped.root.position);
  return [x / 3, z / 3];
}

describe("driving", () => {
  test.each([
    [{ velocity: [0, 0] }, 0],
    [{ velocity: [1.3, 0] }, Math.PI / 2],
    [{ velocity: [0, 3] }, 0],
    [{ velocity: [0, -0.8], facing: [0, 1] }, 0],
    [{ velocity: [0.6, 0], facing: [0, 1] }, 0],
    [{ velocity: [0, 0], facing: [-1, 0] }, -Math.PI / 2],
    [{ velocity: [0, 3], style: "angry" }, 0],
  ])("follows %j", async (command, yaw) => {
    expectClose(await settledVelocity(command), command.velocity, 0.15);
    expect(Math.abs(wrapAngle(biped.root.yaw - yaw))).toBeLessThan(0.2);
  });

  test.each([[[0, -0.8]], [[0.6, 0]], [[-0.5, 0.5]]])(
    "steps, and does not glide, when it starts along %j facing ahead",
    async (velocity) => {
      const motion = await runScript(biped, { fps: 30, segments: [{ seconds: 5, velocity, facing: [0, 1] }] });
      const soles = hierarchy.indicesOf(["LeftFoot", "LeftToeBase", "RightFoot", "RightToeBase"]);
      const slides = motion
        .frameTimes()
        .map((time) => Math.min(...soles.map((joint) => vec3.length(flat(motion.velocityAt(time, joint))))));
      expect(mean(slides)).toBeLessThan(0.1);
    },
  );

  test("each style holds the body differently", async () => {
    const postures = [];
    for (const style of ["neutral", "angry", "elated", "rushed"]) {
      const motion = await runScript(biped, { fps: 30, segments: [{ seconds: 6, velocity: [0, 1.3], style }] });
      const poses = indices(120).map((frame) => motion.frame(60 + frame));
      const measure = (joint, value) => mean(poses.map((pose) => value(boneVector(pose, 0, hierarchy.indexOf(joint)))));
      postures.push([
        measure("Head", ([, , z]) => z),
        measure("LeftHand", ([, y]) => y),
        measure("LeftHand", ([, , z]) => Math.abs(z)),
      ]);
    }
    for (const [i, posture] of postures.entries())
      for (const other of postures.slice(0, i)) expect(vec3.distance(posture, other)).toBeGreaterThan(0.04);
  });

  test("moves the same at any frame rate, awaited or not", async () => {
    await drive(2, { velocity: [1, 1] }, 144);
    const fast = clonePose(biped.pose);
    await biped.reset();
    await Promise.all(indices(8).map(() => biped.update(0.25, { velocity: [1, 1] })));
    expectClose(biped.pose.positions, fast.positions, 1e-4);
  });

  test("no number in a command or a step breaks it", async () => {
    const wild = fc.constantFrom(
      Number.NaN,
      Number.POSITIVE_INFINITY,
      -Number.MAX_VALUE,
      Number.MAX_VALUE,
      1e30,
      -1e6,
      1e-320,
      0,
      -1,
      3,
    );
    const commands = fc.tuple(
      fc.oneof(wild, fc.constant(0.3)),
      fc.record({ velocity: fc.array(wild, { maxLength: 3 }), facing: fc.array(wild, { maxLength: 3 }) }),
    );
    for (const [dt, command] of fc.sample(commands, { seed: 1, numRuns: 120 })) {
      await biped.update(dt, command);
      expect(vec3.length(biped.root.velocity)).toBeLessThan(7);
      for (const [joint, parent] of hierarchy.parents.entries()) {
        if (parent >= 0)
          expectClose(
            vec3.length(boneVector(biped.pose, parent, joint)),
            vec3.length(boneVector(rest, parent, joint)),
            1e-3,
          );
      }
    }
    expectClose(await settledVelocity({ velocity: [0, 1.2] }), [0, 1.2], 0.15);
  });

  test("a huge velocity means running flat out", async () => {
    const [, speed] = await settledVelocity({ velocity: [0, 1e300] });
    expect(speed).toBeGreaterThan(3.5);
  });

  test("a mistyped style is refused, and changes nothing", async () => {
    const before = clonePose(biped.pose);
    await expect(biped.update(1, { velocity: [0, 1], style: "elatd" })).rejects.toThrow(
      /unknown style "elatd". Did you mean "elated"/,
    );
    await biped.update(0);
    expect(biped.pose).toEqual(before);
  });

  test("drives an actor in an engine, from where it is placed", async () => {
    await biped.reset({ position: [10, 0], yaw: Math.PI });
    const engine = new Engine({}, { mode: "manual" });
    engine.scene.createEntity("walker").addComponent(BipedDriver, biped).command = { velocity: [0, -1.2] };
    for (const _ of indices(30)) await engine.step(0.1);
    expectClose(engine.scene.find("walker").position, [10, 0, -3.2], 0.4);
    expectClose(engine.scene.find("Head").position, vec3At(biped.pose.positions, hierarchy.indexOf("Head")));
  });
});

test.each([
  ["[1, 2", /not JSON/],
  ['{"fps": 60, "segments": []}', /segments: it is empty/],
  ['{"fps": 0, "segments": [{"seconds": 1, "velocity": [0, 0]}]}', /fps: expected >=1, but it is 0/],
  [
    '{"fps": 60, "segments": [{"seconds": 1, "velocity": [0, 0, 1]}]}',
    /segments\[0\].velocity\[2\]: expected two numbers/,
  ],
  [
    '{"fps": 60, "segments": [{"seconds": 1, "velocity": [0, 0], "stile": "angry"}]}',
    /segments\[0\].stile: there is no such field/,
  ],
  ['{"fps": 60, "segments": [{"seconds": 1, "velocity": [0, 1e999]}]}', /velocity\[1\]: expected a finite number/],
  ['{"fps": 60, "segments": [{"velocity": [0, 1]}]}', /segments\[0\].seconds: it is missing/],
  ['[{"seconds": 1, "velocity": [0, 0]}]', /script: expected an object, but it is a list\. /],
  ['{"fps": 60, "segments": [{"seconds": 1e9, "velocity": [0, 0]}]}', /split it/],
])("the script %s is refused", (text, cause) => {
  expect(() => parseControlScript(text, "s.json")).toThrow(cause);
  expect(() => parseControlScript(text, "s.json")).toThrow(/^s.json: .*One looks like/s);
});

describe("loading", () => {
  const editJson = (change) => (bytes) => JSON.stringify({ ...JSON.parse(bytes), ...change });

  test.each([
    ["network.onnx", () => undefined, /network.onnx: there is no such file/],
    ["network.onnx", (bytes) => bytes.subarray(0, 1000), /network.onnx: it has 1000 bytes.*train it again/],
    ["network.onnx", (bytes) => bytes.fill(7, 90_000, 90_004), /network.onnx: its checksum differs/],
    ["model.json", (bytes) => bytes.subarray(0, 200), /model.json: .*not JSON.*train it again/],
    ["model.json", editJson({ version: 3 }), /model.json: .*version 3.*Update ai4anim/],
    ["model.json", editJson({ styles: ["only"] }), /model.json: its features do not fit/],
    [
      "model.json",
      editJson({ anatomy: { ...biped.anatomy, legs: [{ chain: [0, 90, 1], soles: [1] }] } }),
      /a leg does not fit/,
    ],
  ])("a damaged %s is refused (%#)", async (file, damage, message) => {
    const folder = temporaryFolder(onTestFinished);
    cpSync(DEFAULT_MODEL_URL, folder, { recursive: true });
    const damaged = damage(readFileSync(join(folder, file)));
    if (damaged === undefined) rmSync(join(folder, file));
    else writeFileSync(join(folder, file), damaged);
    await expect(Biped.load(folder).then(() => "loaded")).rejects.toThrow(message);
  });

  test("a model loads over HTTP, and from bytes", async () => {
    const read = (file) => readFileSync(new URL(file, DEFAULT_MODEL_URL));
    const server = createServer((request, response) => response.end(read(request.url.split("/").at(-1))));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close());
    for (const source of [
      `http://127.0.0.1:${server.address().port}/models/`,
      { description: `${read("model.json")}`, network: read("network.onnx") },
    ]) {
      expect((await Biped.load(source)).pose).toEqual(biped.pose);
    }
  });
});

test("its outlook foretells where it goes, and changes nothing", async () => {
  const [watched, alone] = [await Biped.load(), await Biped.load()];
  const command = { velocity: [1.3, 0] };
  await watched.update(1, command);
  await watched.update(1, command);
  const { path, poses, contacts } = watched.outlook();
  await watched.update(0.2, command);
  for (const dt of [1, 1, 0.2]) await alone.update(dt, command);
  expect(watched.pose).toEqual(alone.pose);
  expect(
    Math.max(...poses.at(-1).positions.map((value, i) => Math.abs(value - watched.pose.positions[i]))),
  ).toBeLessThan(0.1);
  expect(path.length / path.timeSeries.window).toBeCloseTo(1.3, 0);
  expect(Math.max(...contacts.map(({ weight }) => weight))).toBeGreaterThan(0.5);
});

test("a reset leaves no memory, however the character last stopped", async () => {
  const standAfterReset = async () => {
    await biped.reset();
    for (const _ of indices(30)) await biped.update(1 / 60);
    return [...biped.pose.positions];
  };
  const fresh = await standAfterReset();
  for (const frames of [70, 85, 100]) {
    for (const frame of indices(frames + 40)) await biped.update(1 / 60, { velocity: [0, frame < frames ? 2 : 0] });
    expect(await standAfterReset()).toEqual(fresh);
  }
});

test("looking ahead changes nothing, and a ground that is level is the same as none to a millimetre", async () => {
  const walk = async (ground, afterFrame) => {
    biped.ground = ground;
    await biped.reset();
    for (const frame of indices(300)) {
      await biped.update(1 / 60, { velocity: [frame / 300, 1] });
      afterFrame?.();
    }
    biped.ground = undefined;
    return [[...biped.pose.positions], biped.outlook().contacts.map(({ weight }) => weight)];
  };
  const plain = await walk();
  expect(await walk(undefined, () => biped.outlook())).toEqual(plain);
  expectClose(await walk(() => 0), plain, 1e-3);
});

test("a character whose ground is taken away comes down to the floor", async () => {
  const heightAfter = async (ground) => {
    biped.ground = ground;
    for (const _ of indices(300)) await biped.update(1 / 60, { velocity: [0, 1] });
    return biped.root.position[1];
  };
  expectClose([await heightAfter(() => 0.3), await heightAfter(undefined)], [0.3, 0], 1e-4);
});
