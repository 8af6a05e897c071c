import {
  addStandardModules,
  ContactModule,
  findContacts,
  findCreature,
  Motion,
  motionsFromImport,
  toCreature,
  transformMotion,
} from "@ai4anim/animation";
import { readMotionFile, recogniseCreature } from "@ai4anim/animation/node";
import { readBvh } from "@ai4anim/import";
import { indices, mean, vec3, vec3At } from "@ai4anim/math";
import { critterBvh, hasShared, sharedPath } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";

const read = (text) => motionsFromImport(readBvh(new TextEncoder().encode(text)))[0];
const critter = (options) => read(critterBvh(options));
const pack = (options) => [critter({ ...options, stride: 0 }), critter(options)];
const namesOf = ({ skeleton }, joints) => joints.map((joint) => skeleton.hierarchy.names[joint]);
const toesOf = (creature) => creature.anatomy.legs.map(({ soles }) => namesOf(creature, soles).at(-1));
const shares = (flags, count) => indices(count).map((sole) => mean(flags.filter((_, i) => i % count === sole)));

test("a quadruped's parts are found, front to back and left first", () => {
  const creature = findCreature(pack());
  const { legs, spine, look, tail, legLength } = creature.anatomy;
  expect(toesOf(creature)).toEqual(["Toe1_L", "Toe1_R", "Toe0_L", "Toe0_R"]);
  expect(namesOf(creature, legs[3].chain)).toEqual(["Thigh0_R", "Shin0_R", "Paw0_R"]);
  expect(namesOf(creature, [0, ...spine, ...look]).join(" ")).toBe("Hips Back1 Chest1 Neck Head");
  expect(namesOf(creature, tail)).toEqual(["Tail1", "Tail2", "Tail3"]);
  expect(legLength).toBeCloseTo(0.56, 3);
  expect(creature.doubts).toEqual([]);
});

test.for([
  [1, 0],
  [2, 180],
  [3, 90],
  [4, 215],
])("%i pairs of legs without names, facing %i degrees, stand symmetric and face +Z", ([pairs, yaw]) => {
  const { skeleton, anatomy } = findCreature(pack({ pairs, yaw, nameless: true }));
  const at = (joint) => vec3At(skeleton.rest.positions, joint);
  expect(anatomy.legs).toHaveLength(2 * pairs);
  expect(at(anatomy.look.at(-1))[2]).toBeGreaterThan(at(anatomy.tail.at(-1))[2] + 0.5);
  expect(at(anatomy.legs[0].chain[0])[0]).toBeCloseTo(0.12, 3);
  for (const [joint, partner] of anatomy.mirror.entries())
    expect(vec3.distance(at(joint), vec3.multiply([], at(partner), [-1, 1, 1]))).toBeLessThan(1e-4);
});

test("paws that hang from controls go to their legs, and stay where they were", () => {
  const clips = pack({ loosePaws: true });
  const creature = findCreature(clips);
  expect(namesOf(creature, creature.anatomy.legs[0].chain)).toEqual(["Thigh1_L", "Shin1_L", "Paw1_L"]);
  const [before, after] = [clips[1], toCreature(clips[1], creature)].map(
    (clip) => clip.sample(undefined, { joints: ["Toe1_L"] }).positions,
  );
  expect(Math.max(...before.map((value, i) => Math.abs(value - after[i])))).toBeLessThan(0.002);
});

test("a rig file corrects the feet, the front and the head, and leaves joints out", () => {
  const rig = { feet: ["Paw0_R"], forward: "-z", head: "Tail2", ignore: ["Nose"] } as const;
  const creature = findCreature(pack(), { rig });
  expect(toesOf(creature)).toEqual(["Toe0_R", "Toe0_L"]);
  expect(namesOf(creature, creature.anatomy.look).at(-1)).toBe("Tail2");
  expect(creature.skeleton.hierarchy.has("Nose")).toBe(false);
  expect(() => findCreature(pack(), { rig: { feet: ["Pow0_R"] } })).toThrow('Did you mean "Paw0_R"?');
  expect(() => findCreature(pack(), { rig: { parents: { Hips: "Head" } } })).toThrow('"Hips" cannot hang from "Head"');
});

test("a creature without legs is refused, and a guess at the front is said", () => {
  expect(() => findCreature(pack(), { rig: { ignore: ["Thigh0_L", "Thigh0_R", "Thigh1_L", "Thigh1_R"] } })).toThrow(
    "no pair of limbs reaches down to the ground",
  );
  expect(findCreature([critter({ nameless: true, stride: 0 })]).doubts.join()).toContain("front is a guess");
});

test.for([
  ["a walk", { travels: true }, 0.6],
  ["a walk on the spot", {}, 0.6],
  ["a run", { travels: true, period: 0.5, stride: 1.6, duty: 0.25 }, 0.25],
  ["a run on the spot", { period: 0.5, stride: 1.6, duty: 0.25 }, 0.25],
])("feet are planted for their share of %s, at any size", ([, options, duty]) => {
  const clip = critter({ strides: 4, ...options });
  const contactsAt = (scale) => {
    const scaled = [critter({ stride: 0 }), clip].map((each) => transformMotion(each, { scale }));
    const creature = findCreature(scaled);
    return findContacts(toCreature(scaled[1], creature), creature.anatomy);
  };
  // The frames in which a foot leaves and arrives may count too.
  const frame = 4 / clip.frameCount;
  for (const share of shares(contactsAt(1), 8)) {
    expect(share).toBeGreaterThan(duty - frame);
    expect(share).toBeLessThan(duty + 3.5 * frame);
  }
  expect(contactsAt(64)).toEqual(contactsAt(1));
});

describe.skipIf(!hasShared)("real files", () => {
  const open = (path) => readMotionFile(sharedPath(path), { meshes: true, nodes: "skeleton-and-ends" });

  test.for([
    ["data/packs/wolf.glb", 4, "FF.L"],
    ["data/packs/spider-animations.glb", 8, "leg_a_tip_l"],
    ["data/packs/kaiju-animations.glb", 2, "Back_Leg_Tip_L"],
    ["data/quadruped/dog_back_001.bvh", 4, "b__LeftFinger"],
  ])("%s has %i legs", async ([path, count, first]) => {
    const { creature } = recogniseCreature([await open(path)]);
    expect([toesOf(creature).length, toesOf(creature)[0]]).toEqual([count, first]);
  });

  test("the fox has the same feet in every take, and none is planted in the air", async () => {
    const { clips } = await open("data/characters/fox-animations.glb");
    const feet = new Set();
    for (const clip of clips.filter(({ name }) => /Death|Fall|Jump|Run/.test(name))) {
      const module = addStandardModules(clip).module(ContactModule);
      const { positions } = clip.sample(undefined, { joints: module.joints });
      feet.add(module.joints.join());
      expect(module.contacts().filter((flag, i) => flag === 1 && positions[3 * i + 1] > 0.15)).toHaveLength(0);
    }
    expect(feet.size).toBe(1);
  });

  test.for([
    ["formats/fbx/pab_locomotions.fbx", "run"],
    ["data/biped/accad/Male1_C03_Run.bvh", "Male1_C03_Run"],
  ])("a run in %s has contacts, which its scale does not change", async ([path, take]) => {
    const clip = (await open(path)).clips.find(({ name }) => name === take);
    const module = addStandardModules(new Motion({ ...clip })).module(ContactModule);
    const contacts = module.contacts();
    for (const toes of [1, 3]) expect(shares(contacts, 4)[toes]).toBeGreaterThan(0.15);
    for (const toes of [1, 3]) expect(shares(contacts, 4)[toes]).toBeLessThan(0.5);
    module.motion.scale = 1.5;
    expect(module.contacts()).toEqual(contacts);
  });
});
