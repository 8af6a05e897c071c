import { loadMotion } from "@ai4anim/animation/node";
import { writeGlb } from "@ai4anim/export";
import { Biped, runScript } from "@ai4anim/locomotion";
import { hasShared, sharedPath } from "@ai4anim/testing";
import { Route, ThreeCharacter, ThreeCrowd, toAnimationClip } from "@ai4anim/three";
import { AnimationMixer, Box3, Group, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { expect, test } from "vitest";
import { loadShared } from "./models.js";

const walk = await runScript(await Biped.load(), { fps: 30, segments: [{ seconds: 3, velocity: [1, 1] }] });
const { scene: model } = await new GLTFLoader().parseAsync((await writeGlb(walk)).slice().buffer, "");
const placeOf = (object, name) => object.getObjectByName(name).getWorldPosition(new Vector3());

/** As FBX files come: in centimetres, below an armature that is turned and scaled. */
function inCentimetres() {
  const [outer, armature] = [new Group(), new Group()];
  armature.scale.setScalar(100);
  armature.rotation.y = 2;
  outer.scale.setScalar(0.01);
  return outer.add(armature.add(clone(model)));
}

test.for([
  ["as it is", () => clone(model), 1],
  ["below a turned armature in centimetres", inCentimetres, 1],
  ["at half its size", () => clone(model), 0.5],
])("a model %s follows the controller, on the floor and at the commanded speed", async ([, create, scale]) => {
  const object = create();
  object.scale.multiplyScalar(scale);
  object.position.set(3, 0, -2);
  const character = await ThreeCharacter.create(object);
  for (let frame = 0; frame < 120; frame++) character.step(1 / 30, { velocity: [0.8, 0] });
  const { pose, skeleton } = character.biped;
  for (const name of ["LeftFoot", "RightHand", "Head"])
    expect(
      placeOf(object, name).distanceTo(new Vector3().fromArray(pose.positions, 3 * skeleton.hierarchy.indexOf(name))),
    ).toBeLessThan(0.02);
  expect([character.biped.scale, object.position.x, object.position.z]).toEqual([
    expect.closeTo(scale),
    expect.closeTo(5.9, 0),
    expect.closeTo(-2, 0),
  ]);
  object.updateMatrixWorld();
  expect(new Box3().setFromObject(object, true).min.y).toBeCloseTo(0, 1);
});

test("characters share a network, which outlives the first of them", async () => {
  const first = await ThreeCharacter.create(clone(model));
  const second = await ThreeCharacter.create(clone(model), { controller: first });
  await first.dispose();
  const route = new Route([[2, 1]]);
  for (let step = 0; step < 5; step++) await second.update(1, { route });
  expect(second.object.position.distanceTo(new Vector3(2, 0, 1))).toBeLessThan(0.1);
});

test("members of a crowd, of two sizes, get the bones that they would get alone, until they are removed", async () => {
  const copies = () =>
    [1, 0.5].map((size) => {
      const copy = clone(model).translateX(size);
      copy.scale.setScalar(size);
      return copy;
    });
  const [together, apart] = [copies(), copies()];
  const crowd = await ThreeCrowd.create();
  const command = { velocity: [0.3, 0.6] };
  const members = together.map((object) => Object.assign(crowd.add(object), { command }));
  const alone = await Promise.all(apart.map((object) => ThreeCharacter.create(object)));
  for (let frame = 0; frame < 40; frame++) {
    crowd.step(1 / 30);
    for (const character of alone) character.step(1 / 30, command);
  }
  const feetOf = (objects) => objects.map((object) => placeOf(object, "LeftFoot"));
  expect(feetOf(together)).toEqual(feetOf(apart));
  expect(members[1].scale / members[0].scale).toBeCloseTo(0.5);

  expect([crowd.remove(members[0]), crowd.remove(members[0]), crowd.members.length]).toEqual([true, false, 1]);
  crowd.step(0.5);
  expect(feetOf(together).map((foot, i) => foot.equals(feetOf(apart)[i]))).toEqual([true, false]);
});

test("a motion becomes a clip that a mixer plays on a clone", () => {
  const object = inCentimetres();
  const clip = toAnimationClip(walk, inCentimetres());
  const mixer = new AnimationMixer(object);
  mixer.clipAction(clip).play();
  mixer.setTime(2);
  expect([clip.validate(), clip.duration]).toEqual([true, walk.duration]);
  for (const name of ["LeftFoot", "RightFoot", "LeftHand"])
    expect(
      placeOf(object, name).distanceTo(new Vector3(...walk.positionAt(2, walk.hierarchy.indexOf(name)))),
    ).toBeLessThan(0.06);
});

test.skipIf(!hasShared)("a swimmer's clip keeps its height", async () => {
  const swim = await loadMotion(sharedPath("data/packs/human/AnimationLibrary_Godot_Standard.gltf"), {
    take: "Swim_Fwd_Loop",
    fps: 2,
  });
  const object = clone(model);
  const mixer = new AnimationMixer(object);
  mixer.clipAction(toAnimationClip(swim, object)).play();
  mixer.setTime(0);
  expect(placeOf(object, "Hips").y).toBeCloseTo(swim.positionAt(0, swim.hierarchy.indexOf("DEF-hips"))[1], 0.7);
});

test("an object with no bones is named", async () => {
  await expect(ThreeCharacter.create(Object.assign(new Group(), { name: "crate" }))).rejects.toThrow(
    /"crate" has no bones/,
  );
});

test
  .skipIf(!hasShared)
  .for([
    "data/characters/human-male.glb",
    "formats/gltf/ai4animation_geno.glb",
    "formats/gltf/CesiumMan_quantised.glb",
    "formats/fbx/maya_kenney_character_7700_binary.fbx",
  ])("%s, as three.js loads it, walks upright on the floor", async (path) => {
  const object = await loadShared(path);
  const character = await ThreeCharacter.create(object);
  for (let step = 0; step < 3; step++) await character.update(1, { velocity: [1, 0] });
  object.updateMatrixWorld();
  const box = new Box3().setFromObject(object, true);
  const size = box.getSize(new Vector3());
  expect(Math.abs(box.min.y) / size.y).toBeLessThan(0.02);
  expect(Math.max(size.x, size.z) / size.y).toBeLessThan(0.6);
  expect(box.getCenter(new Vector3()).x).toBeCloseTo(2.7, 0);
});
