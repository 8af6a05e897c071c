import { Hierarchy, motionsFromImport, RigError } from "@ai4anim/animation";
import { SIDES, sampleSurface } from "@ai4anim/animation/internal";
import { loadMotion } from "@ai4anim/animation/node";
import { readBvh } from "@ai4anim/import";
import {
  boneVector,
  clonePose,
  createPose,
  indices,
  jointMatrix,
  mat4,
  quantile,
  quatFromEuler,
  Random,
  setQuatAt,
  turnJoint,
  vec3,
} from "@ai4anim/math";
import {
  BoneMapRetargeter,
  createBipedSkeleton,
  describeCharacter,
  describePerformer,
  HumanoidRetargeter,
} from "@ai4anim/retarget";
import { loadCharacter } from "@ai4anim/retarget/node";
import { casePath, hasShared, SHARED_CHARACTERS, sharedPath, walkerBvh } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";

const [walk] = motionsFromImport(readBvh(new TextEncoder().encode(walkerBvh()), { scale: 0.01 }));
const walker = describePerformer([walk]);
const biped = createBipedSkeleton();
const perform = (character) => new HumanoidRetargeter(walker, character).retarget(walk);
const expected = perform(describeCharacter(biped));

/** The trunk's six names, and then one side's eight, in the training skeleton's order. */
const NAMINGS = {
  Unreal:
    "pelvis spine_01 spine_02 spine_03 neck_01 head clavicle_<s> upperarm_<s> lowerarm_<s> hand_<s> thigh_<s> calf_<s> foot_<s> ball_<s>",
  Rigify:
    "DEF-spine DEF-spine.001 DEF-spine.002 DEF-spine.003 DEF-spine.004 DEF-spine.006 DEF-shoulder.<S> DEF-upper_arm.<S> DEF-forearm.<S> DEF-hand.<S> DEF-thigh.<S> DEF-shin.<S> DEF-foot.<S> DEF-toe.<S>",
  VRM: "J_Bip_C_Hips J_Bip_C_Spine J_Bip_C_Chest J_Bip_C_UpperChest J_Bip_C_Neck J_Bip_C_Head J_Bip_<S>_Shoulder J_Bip_<S>_UpperArm J_Bip_<S>_LowerArm J_Bip_<S>_Hand J_Bip_<S>_UpperLeg J_Bip_<S>_LowerLeg J_Bip_<S>_Foot J_Bip_<S>_ToeBase",
  Max: "Bip01_Pelvis Bip01_Spine Bip01_Spine1 Bip01_Spine2 Bip01_Neck Bip01_Head Bip01_<S>_Clavicle Bip01_<S>_UpperArm Bip01_<S>_Forearm Bip01_<S>_Hand Bip01_<S>_Thigh Bip01_<S>_Calf Bip01_<S>_Foot Bip01_<S>_Toe0",
  Xsens:
    "Pelvis L5 L3 T8 Neck Head <Side>Shoulder <Side>UpperArm <Side>ForeArm <Side>Hand <Side>UpperLeg <Side>LowerLeg <Side>Foot <Side>Toe",
  Rokoko:
    "Hips Spine1 Spine2 Spine4 Neck Head <Side>Shoulder <Side>Arm <Side>ForeArm <Side>Hand <Side>Thigh <Side>Shin <Side>Foot <Side>Toe",
  none: "a b c d e f g<n> h<n> i<n> j<n> k<n> m<n> n<n> o<n>",
};

/** The training skeleton in an A-pose, with random joint axes, turned away, and with other names and parents. */
function disguised(naming, parentOf = (parent) => parent) {
  const words = NAMINGS[naming].split(" ");
  const sided = (Side, n) =>
    words
      .slice(6)
      .map((word) =>
        word.replace(
          /<\w+>/,
          (mark) => ({ "<s>": Side[0].toLowerCase(), "<S>": Side[0], "<Side>": Side, "<n>": n })[mark],
        ),
      );
  const names = [...words.slice(0, 6), ...sided("Left", 1), ...sided("Right", 2)];
  const { hierarchy, rig } = biped;
  const rest = clonePose(biped.rest);
  for (const [i, side] of SIDES.entries())
    turnJoint(rest, hierarchy.parents, rig[`${side}UpperArm`], quatFromEuler([0, 0, i ? 0.8 : -0.8]));
  turnJoint(rest, hierarchy.parents, 0, quatFromEuler([0, Math.PI / 2, 0]));
  const random = new Random(2);
  for (const joint of names.keys())
    setQuatAt(rest.rotations, joint, quatFromEuler([0, 1, 2].map(() => random.uniform(-3, 3))));
  return {
    hierarchy: new Hierarchy(
      names,
      hierarchy.parents.map((parent, joint) => parentOf(parent, hierarchy.names[joint])),
    ),
    rest,
  };
}

function worstGap(motion, joints = indices(biped.hierarchy.count)) {
  return Math.max(
    ...[0.2, 1.1].flatMap((time) =>
      joints.map((joint) => vec3.distance(motion.positionAt(time, joint), expected.positionAt(time, joint))),
    ),
  );
}

describe("a character in an A-pose with any joint axes moves as the plain one does", () => {
  test.for(Object.keys(NAMINGS))("with the names of %s", (naming) => {
    expect(worstGap(perform(describeCharacter(disguised(naming))))).toBeLessThan(0.003);
  });

  test("with Rigify's limbs hanging from nothing", () => {
    const loose = disguised("Rigify", (parent, name) =>
      /^(Left|Right)(UpLeg|Shoulder|Arm)$/.test(name) ? -1 : parent,
    );
    expect(worstGap(perform(describeCharacter(loose)))).toBeLessThan(0.003);
  });

  test("with 3ds Max's thighs on the spine and collarbones on the neck", () => {
    const { rig } = biped;
    const max = disguised("Max", (parent, name) =>
      /UpLeg/.test(name) ? rig.spine : /Shoulder/.test(name) ? rig.neck : parent,
    );
    expect(worstGap(perform(describeCharacter(max)))).toBeLessThan(0.03);
  });

  test("when it rests in mid-stride, and its skin was bound in centimetres with Z up", () => {
    const { hierarchy, rest: bind } = disguised("Unreal");
    const skinSpace = mat4.fromRotationTranslationScale(
      [],
      quatFromEuler([Math.PI / 2, 0, 0]),
      [0, 0, 0],
      [100, 100, 100],
    );
    const inverseBindMatrices = indices(hierarchy.count).flatMap((joint) =>
      mat4.invert([], mat4.multiply([], skinSpace, jointMatrix([], bind, joint))),
    );
    const rest = clonePose(bind);
    for (const role of ["leftUpperLeg", "rightLowerLeg", "chest", "head"])
      turnJoint(rest, hierarchy.parents, biped.rig[role], quatFromEuler([0.3, 0.4, 0.6]));
    const skin = { joints: indices(hierarchy.count), inverseBindMatrices, positions: [0, 0, 0] };
    expect(worstGap(perform(describeCharacter({ hierarchy, rest }, { skin })))).toBeLessThan(0.003);
  });
});

test("stride scales with the legs", () => {
  const small = describeCharacter({
    ...biped,
    rest: { ...biped.rest, positions: biped.rest.positions.map((value) => value / 2) },
  });
  const foot = biped.rig.leftFoot;
  expect(perform(small).positionAt(2, foot)).toEqual(
    expected.positionAt(2, foot).map((value) => expect.closeTo(value / 2, 3)),
  );
});

test("a skeleton that is no humanoid has its missing joints named", () => {
  const stick = { hierarchy: new Hierarchy(["Root", "Head"], [-1, 0]), rest: createPose(2) };
  expect(() => describeCharacter(stick)).toThrow(RigError);
  expect(() => describeCharacter(stick)).toThrow(/no joint is found for leftHand, rightHand, leftFoot, rightFoot/);
});

test.for([
  ["rest_t_pose.bvh", "rest_a_pose.bvh"],
  ["rest_a_pose.bvh", "rest_t_pose.bvh"],
])("with a bone map, %s gives the positions of %s within 1 mm", async (names) => {
  const [source, target] = await Promise.all(names.map((name) => loadMotion(casePath(name), { scale: 0.01 })));
  const bones = Object.fromEntries(source.hierarchy.names.map((name) => [name, name]));
  const { positions } = new BoneMapRetargeter(source.skeleton, target.skeleton, bones).retarget(source);
  expect(Math.max(...positions.map((value, i) => Math.abs(value - target.positions[i])))).toBeLessThan(0.001);
  expect(() => new BoneMapRetargeter(source.skeleton, target.skeleton, { LeftArm: "LeftArn" })).toThrow(
    /Did you mean "LeftArm"/,
  );
});

test.skipIf(!hasShared).for(SHARED_CHARACTERS)(
  "%s takes a captured walk, with its soles on the floor and its limbs as the performer's",
  async (path) => {
    const capture = await loadMotion(sharedPath("data/biped/cmu/source/02_01.amc"));
    const [performer, character] = [describePerformer([capture]), await loadCharacter(sharedPath(path))];
    const motion = new HumanoidRetargeter(performer, character).retarget(capture);
    const frames = indices(20).map((i) => 10 + 15 * i);
    const soles = frames.map((frame) =>
      quantile(
        sampleSurface(character.body, motion.frame(frame)).filter((_, i) => i % 3 === 1),
        0,
      ),
    );
    expect(Math.abs(quantile(soles, 0.5)) / character.legLength).toBeLessThan(0.04);
    expect(Math.min(...soles) / character.legLength).toBeGreaterThan(-0.07);
    for (const frame of frames) {
      for (const [from, to] of [
        ["leftUpperArm", "leftLowerArm"],
        ["rightLowerArm", "rightHand"],
        ["leftUpperLeg", "leftFoot"],
      ]) {
        const [theirs, ours] = [
          [capture, performer],
          [motion, character],
        ].map(([clip, { rig }]) => boneVector(clip.frame(frame), rig[from], rig[to]));
        expect(vec3.angle(theirs, ours)).toBeLessThan(0.2);
      }
    }
  },
);
