import { readFileSync } from "node:fs";
import { writeGlb } from "@ai4anim/export";
import { Biped, runScript } from "@ai4anim/locomotion";
import { hasShared, sharedPath } from "@ai4anim/testing";
import { ThreeCharacter, toAnimationClip } from "@ai4anim/three";
import { VRMLoaderPlugin } from "@pixiv/three-vrm";
import { AnimationClip, AnimationMixer, Bone, Quaternion, QuaternionKeyframeTrack, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { expect, test, vi } from "vitest";
import { loadShared } from "./models.js";

const WALK = { velocity: [0, 1.3] };
const wave = await runScript(
  await Biped.load(),
  { fps: 30, segments: [{ seconds: 2, action: "wave" }] },
  { name: "hi" },
);
const glb = await writeGlb(wave);
const { scene: model, animations } = await new GLTFLoader().parseAsync(glb.slice().buffer, "");
const finger = Object.assign(new Bone(), { name: "RightHandIndex1" });
finger.position.set(-0.09, 0, 0.02);
model.getObjectByName("RightHand").add(finger);
const first = await ThreeCharacter.create(clone(model));

const create = (object = clone(model)) => ThreeCharacter.create(object, { controller: first });
const placeOf = (node) => node.getWorldPosition(new Vector3());
const raised = (hero) => placeOf(hero.bone("rightHand")).y - placeOf(hero.bone("rightUpperArm")).y;
const BENT = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), -1);
const hold = (name) => new QuaternionKeyframeTrack(`${name}.quaternion`, [0, 1], [...BENT, ...BENT]);

function run(hero, seconds, command, beforeStep = () => {}) {
  for (let frame = 0; frame < 30 * seconds; frame++) {
    beforeStep();
    hero.step(1 / 30, command);
  }
}

test("an AnimationClip plays while it walks, with its fingers, which then are the game's again", async () => {
  const hero = await create();
  const { quaternion } = hero.object.getObjectByName(finger.name);
  const before = quaternion.clone();
  hero.play(new AnimationClip("hi", -1, [...animations[0].tracks, hold(finger.name)]));
  run(hero, 1.2, WALK);
  expect([raised(hero) > 0.15, hero.object.position.z > 1]).toEqual([true, true]);
  expect(quaternion.angleTo(BENT)).toBeLessThan(0.01);
  run(hero, 2, WALK);
  expect([raised(hero) < 0, quaternion.angleTo(before) < 1e-3]).toEqual([true, true]);
  quaternion.copy(BENT);
  run(hero, 0.2, WALK);
  expect(quaternion.equals(BENT)).toBe(true);
  expect(() => hero.play(new AnimationClip("odd", 1, [hold("Wing")]))).toThrow(/"odd" moves none.*"source"/);
});

test("a mixer's held pose stays on the bones that it is given, and blends by weight", async () => {
  const [hero, other] = [await create(), await create()];
  const mixer = new AnimationMixer(hero.object);
  mixer.clipAction(new AnimationClip("aim", 1, [hold("RightArm")])).play();
  const [arm, free] = [hero, other].map((one) => one.bone("rightUpperArm"));
  const advance = () => {
    run(hero, 1, WALK, () => mixer.update(1 / 30));
    run(other, 1, WALK);
  };
  advance();
  hero.setBoneWeight("RightArm", 0);
  advance();
  expect(arm.quaternion.angleTo(BENT)).toBeLessThan(1e-3);
  expect(placeOf(hero.bone("leftFoot"))).toEqual(placeOf(other.bone("leftFoot")));
  hero.setBoneWeight(arm, 0.99);
  advance();
  expect(arm.quaternion.angleTo(free.quaternion)).toBeCloseTo(0.01 * free.quaternion.angleTo(BENT), 3);
  expect(() => hero.setBoneWeight("RightWing", 0)).toThrow(/unknown bone "RightWing"/);
  expect(() => hero.fadeTo(2)).toThrow(/from 0 to 1/);
});

test("it is taken back from a ragdoll smoothly, where that left it", async () => {
  const hero = await create();
  const hips = hero.bone("hips");
  hero.weight = 0;
  hero.step(0);
  hips.position.set(3, 0.1, 1);
  hips.rotateX(1.5);
  run(hero, 0.5);
  let last = placeOf(hero.bone("head"));
  expect(placeOf(hips).toArray()).toEqual([3, 0.1, 1]);
  hero.fadeTo(1, 1);
  run(hero, 1.2, {}, () => {
    expect(placeOf(hero.bone("head")).distanceTo(last)).toBeLessThan(0.11);
    last = placeOf(hero.bone("head"));
  });
  expect(placeOf(hips).distanceTo(new Vector3(3, 1, 1))).toBeLessThan(0.1);
});

test("a model stands where it is put, before and after, and says why a later scale does not fit", async () => {
  const hero = await create(clone(model).translateY(5));
  run(hero, 0.2);
  expect(hero.object.position.y).toBeCloseTo(5);
  hero.object.position.set(10, 2, 0);
  hero.object.rotation.y = 1;
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  hero.object.scale.setScalar(2);
  run(hero, 0.2);
  expect([...hero.object.position, hero.biped.root.yaw]).toEqual([10, 2, 0, 1].map((value) => expect.closeTo(value)));
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/scaled after.*Scale it first/)]]);
  warn.mockRestore();
});

test("a model that a clip is made for is not culled by its stale bounds", () => {
  const object = clone(model);
  toAnimationClip(wave, object);
  expect(object.getObjectByProperty("isSkinnedMesh", true).frustumCulled).toBe(false);
});

test("a VRM avatar is driven by its own table of bones, and its update leaves them so", async () => {
  const parts = { UpLeg: "UpperLeg", Leg: "LowerLeg", Arm: "UpperArm", ForeArm: "LowerArm", ToeBase: "Toes" };
  const trunk = { Hips: "hips", Spine: "spine", Spine1: "chest", Spine2: "upperChest", Neck: "neck", Head: "head" };
  const asAvatar = ({ json }) => {
    const humanBones = {};
    for (const [node, entry] of json.nodes.entries()) {
      const [, side, part] = entry.name?.match(/^(Left|Right)(.*)/) ?? [];
      const role = side ? side.toLowerCase() + (parts[part] ?? part) : trunk[entry.name];
      if (role) humanBones[role] = { node };
      entry.name = `Node${node}`;
    }
    const meta = { name: "avatar", authors: [], licenseUrl: "https://vrm.dev/licenses/1.0/" };
    json.extensionsUsed = [...(json.extensionsUsed ?? []), "VRMC_vrm"];
    json.extensions = { VRMC_vrm: { specVersion: "1.0", meta, humanoid: { humanBones } } };
    return { name: "avatar" };
  };
  const loader = new GLTFLoader().register(asAvatar).register((parser) => new VRMLoaderPlugin(parser));
  const { vrm } = (await loader.parseAsync(glb.slice().buffer, "")).userData;
  const hero = await create(vrm);
  hero.play("wave");
  run(hero, 1, WALK);
  vrm.update(1 / 30);
  expect(hero.bone("rightHand")).toBe(vrm.humanoid.getRawBoneNode("rightHand"));
  expect(raised(hero)).toBeGreaterThan(0.15);
});

test.skipIf(!hasShared)("a clip of another rig makes a fist on a character", async () => {
  const path = sharedPath("data/packs/human/AnimationLibrary_Godot_Standard");
  const json = JSON.parse(readFileSync(`${path}.gltf`, "utf8"));
  const { buffer } = new Uint8Array(readFileSync(`${path}.bin`));
  const loader = new GLTFLoader().register((parser) => {
    parser.loadBuffer = async () => buffer;
    return { name: "untextured", loadTexture: async () => new Texture() };
  });
  const pack = await loader.parseAsync(JSON.stringify(json), "");
  const hero = await create(await loadShared("data/characters/human-female.glb"));
  const tips = [];
  hero.bone("rightHand").traverse((node) => node.children.length === 0 && tips.push(node));
  const spread = () => Math.max(...tips.map((tip) => placeOf(tip).distanceTo(placeOf(hero.bone("rightHand")))));
  const open = spread();
  hero.addClip(AnimationClip.findByName(pack.animations, "Punch_Cross"), { source: pack.scene });
  hero.play("Punch_Cross");
  run(hero, 0.4);
  expect(placeOf(hero.bone("rightHand")).z).toBeGreaterThan(0.45);
  expect(spread()).toBeLessThan(0.85 * open);
});
