import {
  findCaptureSpace,
  findProblems,
  findRig,
  motionsFromImport,
  parseRigFile,
  recogniseRig,
  toStandardSpace,
  transformMotion,
} from "@ai4anim/animation";
import { findCalibrationPoses, findFloor, findGlitches } from "@ai4anim/animation/internal";
import { clipsOrRest, findFiles, loadMotion, readMotionFile } from "@ai4anim/animation/node";
import { readBvh } from "@ai4anim/import";
import { quatFromEuler } from "@ai4anim/math";
import { expectClose, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";

const walk = (options = {}) => motionsFromImport(readBvh(walkerBvh({ scale: 1, ...options })))[0];
const limbs = (motion, rig) =>
  ["leftShoulder", "leftUpperArm", "leftLowerArm", "rightUpperLeg", "rightLowerLeg", "rightToes"]
    .map((role) => motion.hierarchy.names[rig[role]])
    .join(" ");

describe("recognising a rig", () => {
  test.each(["mixamo", "xsens", "unreal", "acclaim"])("%s names give the same roles", (naming) => {
    expect(recogniseRig(walk({ naming }))).toEqual({
      hips: 0,
      spine: 1,
      upperChest: 2,
      neck: 3,
      head: 4,
      leftShoulder: 5,
      leftUpperArm: 6,
      leftLowerArm: 7,
      leftHand: 8,
      rightShoulder: 9,
      rightUpperArm: 10,
      rightLowerArm: 11,
      rightHand: 12,
      leftUpperLeg: 13,
      leftLowerLeg: 14,
      leftFoot: 15,
      leftToes: 16,
      rightUpperLeg: 17,
      rightLowerLeg: 18,
      rightFoot: 19,
      rightToes: 20,
    });
  });

  test("a shin that is split in two still has one knee", () => {
    const split = walkerBvh({ naming: "unreal" })
      .replace("JOINT foot_l\n{\nOFFSET 0 -41 0", "JOINT calf_02_l\n{\nOFFSET 0 -20 0\nJOINT foot_l\n{\nOFFSET 0 -21 0")
      .replace("JOINT thigh_r", "}\nJOINT thigh_r");
    const [motion] = motionsFromImport(readBvh(split));
    const rig = recogniseRig(motion);
    expect(
      [rig.leftUpperLeg, rig.leftLowerLeg, rig.leftFoot - 1].map((joint) => motion.hierarchy.names[joint]),
    ).toEqual(["thigh_l", "calf_l", "calf_02_l"]);
  });

  test("names without meaning need only five joints in a rig file", () => {
    const motion = walk({ naming: "numbered" });
    expect(() => recogniseRig(motion)).toThrow(/no joint is found for head, .*leftFoot.*rig file/);
    const joints = { head: "j4", leftHand: "j8l", rightHand: "j8r", leftFoot: "j11l", rightFoot: "j11r" };
    expect(recogniseRig(motion, parseRigFile(JSON.stringify({ joints })))).toEqual(recogniseRig(walk()));
  });

  test.each([
    ['{"joints": {"leftFeet": "a"}}', /unknown role "leftFeet". Did you mean "leftFoot"/],
    ['{"up": "sky"}', /rig.json: not a valid rig file: up:/],
    ['{"version": 2}', /version 2.*Update ai4anim/],
    ["{", /not JSON/],
    ["[]", /rig file: expected an object, but it is a list/],
    ['{"joints": []}', /joints: expected an object, but it is a list/],
    ['{"metresPerUnit": 1e999}', /metresPerUnit: expected a finite number/],
    ['{"metresPerUnit": "a\\nb"}', /metresPerUnit: expected a number, but it is "a b"/],
  ])("the rig file %s is refused", (text, message) => expect(() => parseRigFile(text)).toThrow(message));

  test.skipIf(!hasShared).each([
    ["data/biped/cmu/02_01.bvh", "LeftShoulder LeftArm LeftForeArm RightUpLeg RightLeg RightToeBase", 0.056444],
    ["data/biped/accad/Male1_A7_Crouch.bvh", "LeftShoulder LeftArm LeftForeArm RightUpLeg RightLeg RightToeBase", 0.01],
    ["data/biped/100style/Rushed.bvh", "LeftCollar LeftShoulder LeftElbow RightHip RightKnee RightToe", 0.01],
    ["formats/bvh/mixamo_colons.bvh", "LeftShoulder LeftArm LeftForeArm RightUpLeg RightLeg RightToeBase", 0.01],
    ["formats/bvh/bandai_bow.bvh", "Shoulder_L UpperArm_L LowerArm_L UpperLeg_R LowerLeg_R Toes_R", 0.01],
    ["formats/bvh/mocapbank_crlf.bvh", "LeftCollar LeftShoulder LeftElbow RightHip RightKnee RightAnkleSite", 0.01],
    [
      "formats/bvh/six_channels_everywhere.bvh",
      "LeftShoulder LeftArm LeftForeArm RightUpLeg RightLeg RightToeBase",
      0.0254,
    ],
  ])("%s", async (file, expected, metresPerUnit) => {
    const motion = await loadMotion(sharedPath(file), { nodes: "skeleton-and-ends" });
    const rig = recogniseRig(motion);
    expect(limbs(motion, rig).replaceAll("mixamorig:", "")).toBe(expected);
    expectClose(findCaptureSpace([motion], rig), { metresPerUnit, up: "+y" });
  });

  test.skipIf(!hasShared)("dogs are no humanoids, though they have hands and feet by name", async () => {
    const files = [
      ...(await findFiles(sharedPath("data/quadruped"), [".bvh"])),
      sharedPath("reference/npz/quadruped_walk.npz"),
      sharedPath("formats/gltf/Fox/Fox.gltf"),
      sharedPath("formats/fbx/ai4animation_wolf.fbx"),
    ];
    expect(files.length).toBeGreaterThan(5);
    for (const file of files)
      for (const clip of clipsOrRest(await readMotionFile(file)))
        expect(findRig(clip), `${file} ${clip.name}`).toBeUndefined();
  });
});

describe("units, axes and floor", () => {
  const rig = recogniseRig(walk());

  test.each([
    [1, "y", "metres"],
    [1000, "z", "millimetres"],
    [1 / 0.0254, "z", "inches"],
    [300, "y", "units of 0.00333 m"],
  ])("%d units per metre with %s up", (scale, up, unitName) => {
    const motion = walk({ scale, up });
    const space = findCaptureSpace([motion], rig);
    expect(space).toMatchObject({ unitName, up: `+${up}` });
    expectClose(toStandardSpace(motion, space).positions, walk().positions, 1e-3);
  });

  test("a raised, tilted floor is found", () => {
    const motion = transformMotion(walk({ floor: 0.3, seconds: 8 }), { rotation: quatFromEuler([-0.02, 0, 0]) });
    expectClose(
      findFloor(
        motion,
        [rig.leftFoot, rig.rightFoot].map((joint) => ({ joint, height: 0.08 })),
      ),
      { height: 0.3, slopeX: 0, slopeZ: 0.02 },
      0.004,
    );
  });

  test("clean capture has nothing to skip", () =>
    expect([findGlitches(walk(), rig), findCalibrationPoses(walk(), rig)]).toEqual([[], []]));
  test("a pop is skipped with a margin", () => expect(findGlitches(walk({ glitchAt: 40 }), rig)).toEqual([[37, 43]]));

  test("a frame that is not a number is a glitch", () => {
    const motion = walk();
    motion.frame(20).positions[4] = Number.NaN;
    expect(findGlitches(motion, rig)).toEqual([[17, 23]]);
  });

  test("problems are told by kind and frame", () => {
    expect(findProblems(walk(), { rig })).toEqual([]);
    const motion = walk({ floor: -0.1 });
    motion.frame(50).positions[3 * rig.head + 1] += 0.3;
    const messages = findProblems(motion, { rig, gaps: [7, 8] }).map(({ code, message }) => `${code} ${message}`);
    const expected = [
      /^not-a-number .*frames 7-8/,
      /^glitch .*frames 47-53/,
      /^stretching-bones .*Head by 30.0 cm/,
      /^under-floor .*by up to \d+/,
    ];
    expect(messages).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test("a T-pose is skipped until the arms are down", () =>
    expect(findCalibrationPoses(walk({ tPose: 1 }), rig)).toEqual([[0, 42]]));
});
