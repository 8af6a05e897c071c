import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Hierarchy, Motion } from "@ai4anim/animation";
import { cubeMesh, rigidBody } from "@ai4anim/ecs";
import { writeGlb } from "@ai4anim/export";
import { Biped, DEFAULT_MODEL_URL } from "@ai4anim/locomotion";
import { between, createPose, DEGREE, vec3, vec3At, wrapAngle, yawOf } from "@ai4anim/math";
import { expectClose, folderWith, walkerBvh } from "@ai4anim/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { down, droppedFile, move, tap, up } from "../../../packages/render/test/fake-surface.js";
import { startDemo } from "./start-demo.js";

const { hierarchy, rest } = (await Biped.load()).skeleton;

/** A skinned file of a skeleton, with a cube for its body. */
function fileOf(name, skeleton) {
  const [part] = rigidBody(cubeMesh(0.1)).parts;
  const inverseBindMatrices = new Float32Array(16 * skeleton.hierarchy.count).map((_, i) => Number((i % 16) % 5 === 0));
  const clip = new Motion({ name: "still", framerate: 30, ...skeleton, ...skeleton.rest });
  return writeGlb(clip, { body: { parts: [{ ...part, inverseBindMatrices }] } }).then((bytes) =>
    droppedFile(name, bytes),
  );
}

describe("with the third-person camera", () => {
  async function startBehind() {
    const app = await startDemo();
    app.demo.stage.hasPlayground = false;
    app.renderer.camera.mode = "third-person";
    await app.play(1);
    return { ...app, root: app.demo.stage.biped.root };
  }

  test("W goes straight where a drag has turned the view", async () => {
    const { renderer, send, play, root } = await startBehind();
    await send(move([600, 300]), down(), move([700, 300]), up());
    await play(1);
    const ahead = yawOf(renderer.camera.groundDirection([0, 1]));
    await send(down("KeyW"));
    await play(4);
    expect(Math.abs(wrapAngle(ahead))).toBeCloseTo(30 * DEGREE, 1);
    expect([yawOf(root.position), root.yaw].map((yaw) => wrapAngle(yaw - ahead))).toEqual([
      expect.closeTo(0, 1),
      expect.closeTo(0, 1),
    ]);
  });

  test("Down turns the character round once", async () => {
    const { send, play, root } = await startBehind();
    await send(down("ArrowDown"));
    for (const seconds of [3, 1]) {
      await play(seconds);
      expect(Math.abs(root.yaw)).toBeCloseTo(Math.PI, 1);
    }
  });
});

test("the right button turns the character also above the horizon", async () => {
  const { renderer, demo, send, play } = await startDemo();
  await send(move([640, 5]), down("MouseRight"));
  await play(3);
  expect(renderer.input.pointerOnGround()).toBeUndefined();
  expect(wrapAngle(demo.stage.biped.root.yaw - yawOf(renderer.camera.groundDirection([0, 1])))).toBeCloseTo(0, 1);
});

test("R says so, resets the style and the zoom, and keeps what was played, even when pressed twice", async () => {
  const { renderer, demo, send, play, click, until, saved, messages, shownText } = await startDemo();
  const { distance } = renderer.camera;
  await send(...tap("KeyE"), move([640, 300]), { type: "wheel", notches: 3 }, down("KeyD"));
  await play(2);
  expect(await shownText()).toContain("2 s recorded");
  await send(up("KeyD"), ...tap("KeyR"), ...tap("KeyR"));
  expect(messages[0]).toMatch(/^Started over.*can still be saved/);
  expect([demo.style, renderer.camera.distance]).toEqual(["neutral", distance]);
  await click("Last minute/Save the 2 s before");
  await until(() => saved.size > 0);
});

test("stairs and the ramp lead onto the terrace, and its side is a wall from below", async () => {
  const { biped, driver, playground } = (await startDemo()).demo.stage;
  const walk = async ([x, z], [ahead, right], seconds) => {
    const velocity = playground.toWorld([ahead, 0, right]);
    await biped.reset({ position: playground.toWorld([x, 0, z]), yaw: yawOf(velocity) });
    driver.command = { velocity };
    await driver.update({ deltaTime: seconds });
    return playground.toBlocks(biped.root.position);
  };
  expect((await walk([2.5, 0], [1, 0], 5))[1]).toBeCloseTo(1.02, 1);
  expect((await walk([0.5, 3], [1.2, 0], 5.5))[1]).toBeCloseTo(1.02, 1);
  expect(await walk([6.5, 6], [0, -1.2], 3)).toEqual([6.5, 0, 4.27].map((value) => expect.closeTo(value, 1)));
});

test("Space jumps onto a block that stops a walk", async () => {
  const { demo, send, play } = await startDemo();
  const { biped, playground } = demo.stage;
  const place = () => playground.toBlocks(biped.root.position);
  await biped.reset({ position: playground.toWorld([1, 0, -3.4]), yaw: yawOf(playground.toWorld([1, 0, 0])) });
  await send(down("KeyW"));
  await play(2);
  expect(place()).toEqual([2.23, 0, -3.4].map((value) => expect.closeTo(value, 1)));
  await send(...tap("Space"));
  let highest = 0;
  await play(1.8, () => {
    if (!biped.isAirborne) highest = Math.max(highest, place()[1]);
  });
  expect(highest).toBeCloseTo(0.62, 1);
});

test("the slider raises a crowd, which keeps to its lanes, is drawn in batches, and shows its cost", async () => {
  const { demo, device, click, until, play, send, shownText } = await startDemo();
  await click("Crowd/Others", 0.06);
  await until(() => demo.stage.bystanders?.count === 60);
  await play(2);
  expect(await shownText()).toMatch(/\d ms a frame, \d+ µs each/);
  const places = demo.stage.bystanders.crowd.members.map(({ root }) => root.position);
  const gaps = places.flatMap((one, i) => places.slice(0, i).map((other) => vec3.distance(one, other)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.6);
  device.calls.length = 0;
  await send();
  expect(Math.max(...device.calls.map(({ instances = 1 }) => instances))).toBeGreaterThan(20);
  await click("Crowd/Others", 0);
  await send();
  expect(demo.stage.bystanders.count).toBe(0);
});

test("a dropped character takes over, and the overlays are on its own joints, without its root", async () => {
  const { demo, engine, drop, until, send, play } = await startDemo();
  // Wider than the controller, and with a root on the floor, so that each joint has another index.
  const broad = {
    hierarchy: new Hierarchy(["Root", ...hierarchy.names], [-1, ...hierarchy.parents.map((parent) => parent + 1)]),
    rest: {
      positions: Float32Array.of(0, 0, 0, ...rest.positions.map((value, i) => (i % 3 === 0 ? 1.8 * value : value))),
      rotations: Float32Array.of(0, 0, 0, 1, ...rest.rotations),
    },
  };
  await drop(await fileOf("broad.glb", broad));
  await until(() => engine.scene.entities.some(({ name }) => name === "Character"));
  await send(...["KeyT", "KeyP", "KeyC", "KeyB"].flatMap(tap), down("KeyD"));
  await play(1);

  const [skeletons, contacts] = [[], []];
  demo.draw({ skeleton: ({ positions }) => skeletons.push(positions), sphere: (place) => contacts.push(place) });
  const placeOf = (name) => engine.scene.find("Character").find(name).position;
  expectClose(skeletons.pop(), hierarchy.names.map(placeOf));
  expectClose(contacts, ["LeftFoot", "LeftToeBase", "RightFoot", "RightToeBase"].map(placeOf));
  const shoulders = hierarchy.indicesOf(["LeftArm", "RightArm"]);
  const breadthOf = (positions) => vec3.length(between(...shoulders.map((joint) => vec3At(positions, joint))));
  expect(skeletons).toHaveLength(2);
  for (const predicted of skeletons)
    expect(breadthOf(predicted) / breadthOf(demo.stage.biped.pose.positions)).toBeCloseTo(1.8, 0);
});

test("a dropped model is played, and a file that cannot be used is named and changes nothing", async () => {
  const { demo, drop, until, messages, renderer } = await startDemo();
  const [description, network] = ["model.json", "network.onnx"].map((name) =>
    droppedFile(`mine/${name}`, readFileSync(new URL(name, DEFAULT_MODEL_URL))),
  );
  const box = await fileOf("box.glb", { hierarchy: new Hierarchy(["box"], [-1]), rest: createPose(1) });
  const { stage } = demo;
  for (const [i, file] of [network, droppedFile("notes.txt", "a"), droppedFile("bad.bvh", "junk"), box].entries()) {
    await drop(file);
    await until(() => messages.length > i);
  }
  expect(messages).toEqual(
    [/both together/, /^notes\.txt: .*\.glb/, /^bad\.bvh/, /^box\.glb/].map((cause) => expect.stringMatching(cause)),
  );
  expect(demo.stage).toBe(stage);
  await drop(description, network);
  await until(() => demo.stage !== stage);
  expect(renderer.locate("Character/mine")).toBeDefined();
});

test("actions come from the launch and from a drop, and are played by a script, a key and a click", async () => {
  const script = { fps: 30, segments: [{ seconds: 0.5 }, { seconds: 60, action: "stroll" }] };
  const folder = folderWith(onTestFinished, { "clips/stroll.bvh": walkerBvh(), "script.json": script });
  const app = await startDemo({ actions: join(folder, "clips"), script: join(folder, "script.json") });
  const { biped } = app.demo.stage;
  const playing = () => biped.playing.at(-1)?.name;
  expect(playing()).toBeUndefined();
  await app.play(1);
  expect(biped.playing).toMatchObject([{ name: "stroll", time: expect.closeTo(0.55, 0) }]);
  await app.send(...tap("KeyZ"));
  expect(playing()).toBe("wave");
  await app.click("Actions/punch");
  expect(playing()).toBe("punch");
  await app.drop(droppedFile("march.bvh", walkerBvh()));
  await app.until(() => playing() === "march");
});
