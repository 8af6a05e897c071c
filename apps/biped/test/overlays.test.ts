import { Hierarchy } from "@ai4anim/animation";
import { Engine } from "@ai4anim/ecs";
import { Biped } from "@ai4anim/locomotion";
import { vec3, vec3At } from "@ai4anim/math";
import { describeCharacter } from "@ai4anim/retarget";
import { expectClose } from "@ai4anim/testing";
import { expect, test } from "vitest";
import { BipedDemo } from "../src/demo.js";

/** Wider than the controller, and with a root on the floor, so that each joint has another index. */
function broadCharacter({ hierarchy, rest }) {
  return describeCharacter({
    hierarchy: new Hierarchy(["Root", ...hierarchy.names], [-1, ...hierarchy.parents.map((parent) => parent + 1)]),
    rest: {
      positions: Float32Array.of(0, 0, 0, ...rest.positions.map((value, i) => (i % 3 === 0 ? 1.8 * value : value))),
      rotations: Float32Array.of(0, 0, 0, 1, ...rest.rotations),
    },
  });
}

test("with a character, the overlays are on its own joints, without its root", async () => {
  const biped = await Biped.load();
  const { hierarchy } = biped.skeleton;
  const input = {
    wasPressed: (key) => ["KeyT", "KeyP", "KeyC", "KeyB"].includes(key),
    isDown: () => false,
    stick: () => [0, 0],
  };
  const engine = new Engine({}, { mode: "manual" });
  const options = {
    character: broadCharacter(biped.skeleton),
    script: { segments: [{ seconds: 9, velocity: [0, 1] }] },
  };
  const demo = engine.scene.createEntity("Demo").addComponent(BipedDemo, biped, { input, camera: {} }, options);
  await engine.step(1);

  const [skeletons, contacts] = [[], []];
  demo.draw({ skeleton: ({ positions }) => skeletons.push(positions), sphere: (place) => contacts.push(place) });
  const placeOf = (name) => engine.scene.find("Character").find(name).position;
  expectClose(skeletons.pop(), hierarchy.names.map(placeOf));
  expectClose(contacts, ["LeftFoot", "LeftToeBase", "RightFoot", "RightToeBase"].map(placeOf));
  const shoulders = hierarchy.indicesOf(["LeftArm", "RightArm"]);
  const breadthOf = (positions) => vec3.distance(...shoulders.map((joint) => vec3At(positions, joint)));
  expect(skeletons).toHaveLength(2);
  for (const predicted of skeletons) expect(breadthOf(predicted) / breadthOf(biped.pose.positions)).toBeCloseTo(1.8, 0);
});
