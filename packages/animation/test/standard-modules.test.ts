import {
  addStandardModules,
  bodyFromImport,
  ContactModule,
  Hierarchy,
  MirrorModule,
  Motion,
  motionsFromImport,
  RootModule,
  TrackingModule,
} from "@ai4anim/animation";
import { bindPoseOf } from "@ai4anim/animation/internal";
import { readMotionFile } from "@ai4anim/animation/node";
import { readBvh } from "@ai4anim/import";
import { angleBetween, clonePose, compose, indices, quatAt, quatFromEuler, Random, setQuatAt } from "@ai4anim/math";
import { hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { expect, test } from "vitest";

const [walk] = motionsFromImport(readBvh(new TextEncoder().encode(walkerBvh()), { scale: 0.01 }));
const { count, parents } = walk.hierarchy;
const names = walk.hierarchy.names.map((name) => name.replace("mixamorig:", ""));
const plain = addStandardModules(new Motion({ ...walk }));

test("a humanoid gets tracking, a root and contacts on its feet", () => {
  expect(plain.module(TrackingModule).joints.map((joint) => names[joint])).toEqual(["Head", "LeftHand", "RightHand"]);
  expect(plain.module(RootModule).yawAt(1)).toBeCloseTo(0, 1);
  expect(plain.module(ContactModule).joints.map((joint) => names[joint])).toContain("RightFoot");
});

test.for([
  ["suffixes", (name) => name.replace(/^(L|R)(?:eft|ight)(.*)/, "$2.$1")],
  ["numbered names", (name, i) => `b_${name}_0${i}`],
  ["no names", (_, i) => `#${i}`],
])("limbs with %s are paired", ([, rename]) => {
  const renamed = addStandardModules(new Motion({ ...walk, hierarchy: new Hierarchy(names.map(rename), parents) }));
  expect(renamed.module(MirrorModule).partners).toEqual(new MirrorModule(walk).partners);
});

test("the mirror image is the same whatever axes the joints have", () => {
  const random = new Random(1);
  const axes = indices(count).map(() => quatFromEuler([0, 1, 2].map(() => random.uniform(-3, 3))));
  const reorient = (source) => {
    const pose = clonePose(source);
    for (const i of indices(pose.rotations.length / 4))
      setQuatAt(pose.rotations, i, compose(quatAt(pose.rotations, i), axes[i % count]));
    return pose;
  };
  const odd = addStandardModules(new Motion({ ...walk, ...reorient(walk), rest: reorient(walk.rest) }));
  const [expected, found] = [reorient(plain.sample([0.3], { mirrored: true })), odd.sample([0.3], { mirrored: true })];
  for (const joint of indices(count))
    expect(angleBetween(quatAt(found.rotations, joint), quatAt(expected.rotations, joint))).toBeLessThan(0.01);
});

test.skipIf(!hasShared)("the Fox gets four feet, and a root that faces its head", async () => {
  const { imported, skeleton, clips } = await readMotionFile(sharedPath("formats/gltf/Fox/Fox.gltf"), { meshes: true });
  const fox = addStandardModules(clips[1], { symmetricPose: bindPoseOf(bodyFromImport(imported, skeleton).parts[0]) });
  expect(fox.module(ContactModule).joints).toHaveLength(4);
  expect(Math.abs(fox.module(RootModule).yawAt(0))).toBeLessThan(0.2);
});
