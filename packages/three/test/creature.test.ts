import { hasShared } from "@ai4anim/testing";
import { ThreeCharacter } from "@ai4anim/three";
import { Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { loadShared } from "./models.js";

describe.skipIf(!hasShared)("the fox's model", () => {
  test.for([1, 0.5])("moves the mesh that it was trained from, at a scale of %f", async (scale) => {
    const object = await loadShared("data/characters/fox-animations.glb");
    object.scale.setScalar(scale);
    const fox = await ThreeCharacter.create(object, { controller: "fox" });
    for (let frame = 0; frame < 120; frame++) fox.step(1 / 60, { velocity: [scale, scale] });
    expect(fox.biped.scale).toBeCloseTo(2 * scale, 1);
    expect(object.position.x).toBeGreaterThan(scale);
    const { skeleton, pose } = fox.biped;
    for (const [joint, name] of skeleton.hierarchy.names.entries()) {
      const place = object.getObjectByName(name.replaceAll(".", "")).getWorldPosition(new Vector3());
      expect(place.distanceTo(new Vector3().fromArray(pose.positions, 3 * joint))).toBeLessThan(1e-3);
    }
  });

  test("refuses a person", async () => {
    const person = await loadShared("data/characters/human-male.glb");
    await expect(ThreeCharacter.create(person, { controller: "fox" })).rejects.toThrow("that it was trained on");
  });
});
