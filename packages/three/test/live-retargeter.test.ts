import { writeGlb } from "@ai4anim/export";
import { Biped, runScript } from "@ai4anim/locomotion";
import { clonePose, DEGREE, quaternions, quatFromYaw } from "@ai4anim/math";
import { describeCharacter, HumanoidRetargeter } from "@ai4anim/retarget";
import { hasShared, SHARED_CHARACTERS } from "@ai4anim/testing";
import { ThreeCharacter } from "@ai4anim/three";
import { Bone, Quaternion, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { expect, test } from "vitest";
import { BoneRig } from "../src/bone-rig.js";
import { loadShared } from "./models.js";

const standing = await runScript(await Biped.load(), { fps: 1, segments: [{ seconds: 1, velocity: [0, 0] }] });
const glb = await writeGlb(standing);

/** The mannequin's bones at rest, after a change to their hierarchy. */
const altered = (alter) => async () => {
  const { scene } = await new GLTFLoader().parseAsync(glb.slice().buffer, "");
  for (const mesh of scene.getObjectsByProperty("isSkinnedMesh", true)) mesh.removeFromParent();
  alter((name) => scene.getObjectByName(name), scene);
  return scene;
};

function insertAbove(bone, name) {
  const extra = Object.assign(new Bone(), { name });
  extra.position.copy(bone.position).multiplyScalar(0.5);
  bone.parent.add(extra);
  extra.attach(bone);
}

const MODELS = {
  "long shins, wide hips and long feet": altered((bone) => {
    for (const side of ["Left", "Right"]) {
      bone(`${side}Foot`).position.multiplyScalar(1.4);
      bone(`${side}UpLeg`).position.x *= 1.8;
      bone(`${side}ToeBase`).position.z *= 1.6;
    }
  }),
  "a second neck joint and no toes": altered((bone) => {
    insertAbove(bone("Head"), "Neck1");
    for (const side of ["Left", "Right"]) bone(`${side}ToeBase`).removeFromParent();
  }),
  "a spine that hangs beside the hips": altered((bone, scene) => {
    const root = Object.assign(new Bone(), { name: "Root" });
    root.position.y = 1;
    scene.add(root);
    for (const name of ["Hips", "Spine"]) root.attach(bone(name));
  }),
  "feet under the root": altered((bone, scene) => {
    const root = Object.assign(new Bone(), { name: "Root" });
    scene.add(root);
    for (const name of ["Hips", "LeftFoot", "RightFoot"]) root.attach(bone(name));
  }),
  "an arm that is mirrored by its scale": altered((bone) => {
    bone("RightArm").scale.setScalar(-1);
    for (const name of ["RightForeArm", "RightHand"]) bone(name).position.negate();
  }),
  ...(hasShared && Object.fromEntries(SHARED_CHARACTERS.map((path) => [path, () => loadShared(path)]))),
};

test.for(Object.entries(MODELS))("the bones of %s go where HumanoidRetargeter puts them", async ([, load]) => {
  const object = await load();
  const { nodes, character } = new BoneRig(object);
  const driven = await ThreeCharacter.create(object);
  const { biped } = driven;
  const oracle = new HumanoidRetargeter(describeCharacter(biped.skeleton), character);
  const [source, wanted] = [clonePose(biped.pose), clonePose(character.skeleton.rest)];
  const [position, rotation] = [new Vector3(), new Quaternion()];
  const worst = { distance: 0, angle: 0 };
  for (let frame = 0; frame < 40; frame++) {
    driven.step(0.13, { velocity: [frame * 0.1 * Math.sin(frame / 9), frame * 0.1 * Math.cos(frame / 9)] });
    const back = quatFromYaw(-biped.root.yaw);
    quaternions.rotate(
      source.positions,
      back,
      biped.pose.positions.map((value, i) => value - biped.root.position[i % 3]),
    );
    quaternions.multiply(source.rotations, back, biped.pose.rotations);
    oracle.apply(wanted, source);
    object.position.setScalar(0);
    object.quaternion.identity();
    for (const [joint, node] of nodes.entries()) {
      const distance = node.getWorldPosition(new Vector3()).distanceTo(position.fromArray(wanted.positions, 3 * joint));
      const angle = node
        .getWorldQuaternion(new Quaternion())
        .normalize()
        .angleTo(rotation.fromArray(wanted.rotations, 4 * joint));
      worst.distance = Math.max(worst.distance, distance / character.legLength);
      worst.angle = Math.max(worst.angle, angle / DEGREE);
    }
  }
  expect(worst.distance).toBeLessThan(0.001);
  expect(worst.angle).toBeLessThan(0.5);
});
