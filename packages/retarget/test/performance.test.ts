import { Motion, motionsFromImport } from "@ai4anim/animation";
import { readMotionFile } from "@ai4anim/animation/node";
import { readBvh } from "@ai4anim/import";
import {
  angleBetween,
  between,
  boneVector,
  compose,
  DEGREE,
  FORWARD,
  IDENTITY,
  indices,
  LEFT,
  quatAt,
  quatFromAngleAxis,
  setQuatAt,
  UP,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { createBipedSkeleton, describeCharacter, describePerformer, HumanoidRetargeter } from "@ai4anim/retarget";
import { loadCharacter } from "@ai4anim/retarget/node";
import { expectClose, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";
import { fingers, holding, jointIn, numbered, otherBuild, skeletonOf } from "./bodies.js";

const put = (clip, skeleton) =>
  new HumanoidRetargeter(describePerformer([clip]), describeCharacter(skeleton)).retarget(clip);
const degreesBetween = (a, b) => angleBetween(a, b) / DEGREE;
const ARMS_DOWN = [
  ["LeftArm", -75, FORWARD],
  ["RightArm", 75, FORWARD],
];
const both = (part, degrees, axis) => ["Left", "Right"].map((side) => [side + part, degrees, axis]);

describe("on its own skeleton a clip is unchanged", () => {
  const extras = [...fingers(), ["Tail", "Hips", [0, 0.9, -0.1]], ["$Twist", "$ForeArm", [0.6, 1.42, 0]]];
  const source = skeletonOf(extras);
  const clip = holding(
    source,
    source.plain.names.slice(1).map((name, i) => [name, 10 + (i % 15), [1, i % 3, 2 - (i % 5)]]),
    [1, 0.3, 2],
  );
  for (const frame of indices(10)) clip.frame(frame).positions[3 * source.plain.indexOf("Tail")] += 0.02;

  test.for([
    ["as it is", {}, 1],
    ["with other joint axes and a namespace", { seed: 3, rename: (name) => `rig:${name}` }, 1],
    ["at twice the size", { place: (position) => position.map((value) => 2 * value) }, 2],
  ])("%s", ([, options, scale]) => {
    const target = skeletonOf(extras, options);
    const result = put(clip, target);
    for (const name of source.plain.names) {
      const [theirs, ours] = [jointIn(clip, source, name), jointIn(result, target, name)];
      expectClose(
        ours.position,
        theirs.position.map((value) => scale * value),
        1e-4,
      );
      expect(degreesBetween(ours.turn, theirs.turn), name).toBeLessThan(0.1);
    }
  });

  test("though the clip's file rests in another pose", () => {
    const result = put(new Motion({ ...clip, rest: holding(source, ARMS_DOWN).frame(0) }), source);
    expectClose(result.positions, clip.positions, 1e-4);
  });
});

/** The turns and shift of a pose, and the joint that shows it. */
const HELD = {
  "a turned head": [[["Head", 60, UP]], "Head"],
  "a bowed head": [[["Head", 30, LEFT]], "Head"],
  "a stoop": [[["Spine", 25, LEFT]], "Chest"],
  tiptoe: [both("Foot", 35, LEFT), "LeftFoot", [0, 0.06, 0]],
  "a bent wrist": [[["LeftHand", 50, FORWARD]], "LeftHand"],
  "an aiming stance": [
    [
      ["Hips", -45, UP],
      ["Head", 45, UP],
    ],
    "Head",
  ],
  lying: [[["Hips", -90, LEFT]], "Hips", [0, -0.85, 0]],
  hanging: [
    [
      ["LeftArm", 160, FORWARD],
      ["RightArm", -160, FORWARD],
    ],
    "Hips",
    [0, 0.5, 0],
  ],
  "hanging from a ledge at the origin": [
    [
      ["LeftArm", 160, FORWARD],
      ["RightArm", -160, FORWARD],
    ],
    "Hips",
    [0, -2, 0],
  ],
  "sitting high with the arms out": [
    [...both("UpLeg", -90, LEFT), ...both("Leg", 90, LEFT), ...both("Arm", -80, LEFT)],
    "LeftFoot",
    [0, 0.1, 0],
  ],
  crawling: [
    [["Hips", 90, LEFT], ...both("UpLeg", -90, LEFT), ...both("Leg", 60, LEFT), ...both("Arm", -90, LEFT)],
    "Head",
    [0, -0.3, 0],
  ],
};
const SOURCES = {
  "a modelled skeleton": (clip) => clip,
  "a BVH whose zero pose is about its hips": (clip) =>
    new Motion({
      ...clip,
      rest: { ...clip.rest, positions: clip.rest.positions.map((value, i) => value - (i % 3 === 1 ? 0.96 : 0)) },
    }),
};

describe.for(Object.entries(SOURCES))("from %s, a pose that is held for the whole clip stays", ([, change]) => {
  const [source, target] = [skeletonOf([], { seed: 1 }), skeletonOf([], { place: otherBuild, seed: 2 })];

  test.for(Object.entries(HELD))("%s", ([, [turns, joint, shift]]) => {
    const clip = holding(source, [...ARMS_DOWN, ...turns], shift);
    const result = put(change(clip), target);
    expect(degreesBetween(jointIn(result, target, joint).turn, jointIn(clip, source, joint).turn)).toBeLessThan(1);
    expectClose(jointIn(result, target, "Hips").position[1], 0.8 * jointIn(clip, source, "Hips").position[1], 0.03);
  });
});

test("a clip with no rest pose keeps its turned head, by its zero pose", () => {
  const [source, target] = [skeletonOf(), skeletonOf([], { place: otherBuild })];
  const clip = new Motion({ ...holding(source, [...ARMS_DOWN, ["Head", 60, UP]]), rest: undefined });
  expectClose(degreesBetween(jointIn(put(clip, target), target, "Head").turn, IDENTITY), 60, 1);
});

test("so does one whose zero pose is no body's, if its trunk has one set of axes", () => {
  const [source, target] = [skeletonOf(), skeletonOf([], { place: otherBuild })];
  const clip = holding(source, [...ARMS_DOWN, ["Head", 60, UP]]);
  for (const frame of indices(10))
    for (const name of ["LeftUpLeg", "RightUpLeg"])
      setQuatAt(clip.frame(frame).rotations, source.plain.indexOf(name), [1, 0, 0, 0]);
  const result = put(new Motion({ ...clip, rest: undefined }), target);
  expectClose(degreesBetween(jointIn(result, target, "Head").turn, IDENTITY), 60, 1);
});

test.for([0.4, 0.05, -0.9])("a walk on a floor at %d m is put on the ground", (floor) => {
  const [raised, level] = [floor, 0].map((height) =>
    put(motionsFromImport(readBvh(walkerBvh({ scale: 1, floor: height })))[0], skeletonOf()),
  );
  expectClose(raised.positions, level.positions, 1e-3);
});

test.for([
  ["wider hips stand further apart", 0.13, 0.13],
  ["slightly narrower hips do not", 0.075, 0.09],
])("feet under %s", ([, hips, feet]) => {
  const target = skeletonOf([], { place: ([x, y, z]) => [Math.abs(x) === 0.09 ? Math.sign(x) * hips : x, y, z] });
  expectClose(jointIn(put(holding(skeletonOf(), []), target), target, "LeftFoot").position[0], feet, 1e-3);
});

describe("fingers", () => {
  const bendOf = (motion, skeleton, name, first) => {
    const [a, b, c] = indices(3).map((i) => jointIn(motion, skeleton, `Left${name}${first + i}`).position);
    return vec3.angle(between(a, b), between(b, c)) / DEGREE;
  };
  const pointing = ["Middle", "Ring", "Pinky"].flatMap((name) =>
    indices(3).map((i) => [`Left${name}${i}`, -80, FORWARD]),
  );
  const source = skeletonOf(fingers(), { seed: 4 });
  const clip = holding(source, [...pointing, ["LeftThumb1", 40, UP], ...ARMS_DOWN]);

  test.for([
    ["with other axes", false, {}],
    ["with joints in the palm", true, {}],
    ["with no names", false, { rename: numbered }],
  ])("point on a hand %s", ([, hasPalm, options]) => {
    const target = skeletonOf(fingers(undefined, hasPalm), { place: otherBuild, seed: 5, ...options });
    const result = put(clip, target);
    const bends = ["Index", "Middle", "Pinky"].map((name) => bendOf(result, target, name, Number(hasPalm)));
    expectClose([...bends, bendOf(result, target, "Thumb", 0)], [0, 80, 80, 40], 1);
  });

  test("point on a hand whose thumb hangs from a joint of the palm", () => {
    const palm = [
      ["$Palm", "$Hand", [0.74, 1.42, 0.01]],
      ["$Thumb0", "$Palm", [0.75, 1.41, 0.03]],
    ];
    const target = skeletonOf([...fingers(), ...palm], { place: otherBuild });
    expectClose(bendOf(put(clip, target), target, "Thumb", 0), 40, 1);
  });

  test("all follow the one finger of a mitten, and are loosely curled if the clip has none", () => {
    const target = skeletonOf(fingers(), { place: otherBuild });
    const mitten = holding(skeletonOf(fingers(["Thumb", "Index"])), [["LeftIndex1", -60, FORWARD]]);
    const bends = [mitten, holding(skeletonOf(), [])].map((motion) => bendOf(put(motion, target), target, "Ring", 0));
    expectClose(bends, [60, 22], 1);
  });
});

describe("twist joints share the twist", () => {
  const source = skeletonOf();
  const IN_CHAIN = [
    ["$T", "$ForeArm", [0.6, 1.42, 0]],
    ["$Hand", "$T", [0.73, 1.42, 0]],
  ];

  test.for([
    ["between elbow and wrist", IN_CHAIN, "LeftT", 45],
    ["beside the hand", [["$T", "$ForeArm", [0.665, 1.42, 0]]], "LeftT", 67.5],
    ["that hang from the upper arm, as in 3ds Max", [["$ForeTwist", "$Arm", [0.6, 1.42, 0]]], "LeftForeTwist", 45],
  ])("%s", ([, changes, name, degrees]) => {
    const target = skeletonOf(changes, { place: otherBuild, seed: 6 });
    for (const turned of ["LeftHand", "LeftForeArm"]) {
      const result = put(holding(source, [[turned, 90, LEFT]]), target);
      for (const [joint, angle] of [
        ["LeftForeArm", 0],
        [name, degrees],
        ["LeftHand", 90],
      ])
        expect(
          degreesBetween(jointIn(result, target, joint).turn, quatFromAngleAxis(angle * DEGREE, LEFT)),
        ).toBeLessThan(1);
    }
  });

  test("and one near the shoulder holds back", () => {
    const target = skeletonOf([["$ArmTwist", "$Arm", [0.238, 1.42, 0]]], { place: otherBuild });
    const result = put(holding(source, [["LeftArm", 80, LEFT]]), target);
    expectClose(
      ["LeftArmTwist", "LeftArm"].map((name) => degreesBetween(jointIn(result, target, name).turn, IDENTITY)),
      [16, 80],
      1,
    );
  });
});

test.skipIf(!hasShared)(
  "each of a pack's clips, taken alone, keeps its poses and heights on other bodies",
  async () => {
    const { clips } = await readMotionFile(sharedPath("data/packs/human/AnimationLibrary_Godot_Standard.gltf"), {
      fps: 5,
    });
    const characters = [
      await loadCharacter(sharedPath("data/characters/human-female.glb")),
      describeCharacter(createBipedSkeleton()),
    ];
    expect(clips.length).toBe(46);
    for (const clip of clips) {
      const performer = describePerformer([clip]);
      for (const character of characters) {
        const retargeter = new HumanoidRetargeter(performer, character);
        const result = retargeter.retarget(clip);
        for (const frame of indices(clip.frameCount)) {
          const [theirs, ours] = [
            [clip, performer],
            [result, character],
          ].map(([motion, { rig, corrections }]) => ({
            height: vec3At(motion.frame(frame).positions, rig.leftUpperLeg)[1],
            shin: boneVector(motion.frame(frame), rig.rightLowerLeg, rig.rightFoot),
            head: compose(quatAt(motion.frame(frame).rotations, rig.head), corrections.head),
          }));
          expect(Math.abs(ours.height - retargeter.scale * theirs.height), clip.name).toBeLessThan(0.07);
          expect(vec3.angle(ours.shin, theirs.shin) / DEGREE, clip.name).toBeLessThan(20);
          expect(degreesBetween(ours.head, theirs.head), clip.name).toBeLessThan(1);
        }
      }
    }
  },
);
