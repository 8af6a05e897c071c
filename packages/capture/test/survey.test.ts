import { join } from "node:path";
import { Motion, selectJoints } from "@ai4anim/animation";
import { describeSurvey } from "@ai4anim/capture";
import { surveyCapture } from "@ai4anim/capture/node";
import { clonePose, quatFromYaw, turnJoint, vec3At } from "@ai4anim/math";
import { expectClose, folderWith, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { TakeStore } from "../src/node/survey/take-store.js";
import { createBipedFigure } from "../src/survey/biped.js";
import { mendElbows } from "../src/survey/elbows.js";

const parts = ({ clips }) => clips.map(({ file, frames, style }) => `${file} ${frames.join("-")} ${style}`);
const ON_THE_SPOT = walkerBvh({ seconds: 2 }).replace(/^(\S+ \S+) \S+(?= .{100})/gm, "$1 0");
const NUMBERED = { head: "j4", leftHand: "j8l", rightHand: "j8r", leftFoot: "j11l", rightFoot: "j11r" };

describe("surveying", () => {
  test("mixed rigs, units, axes and rates end up alike, and all that is skipped is explained", async () => {
    const survey = await surveyCapture(
      folderWith(onTestFinished, {
        "a.bvh": walkerBvh(),
        "b/AngryWalk.BVH": walkerBvh({ naming: "unreal", scale: 1, up: "z", fps: 120, floor: 0.5, seconds: 4 }),
        "c.bvh": walkerBvh({ naming: "xsens", tPose: 1, seconds: 6, glitchAt: 100 }),
        "cut.bvh": walkerBvh().slice(0, 500),
        "robot.bvh": walkerBvh({ naming: "numbered" }),
        "._a.bvh": "a resource fork",
      }),
    );
    expect(parts(survey)).toEqual([
      "a.bvh 0-90 neutral",
      "b/AngryWalk.BVH 0-480 angry",
      "c.bvh 43-96 neutral",
      "c.bvh 104-180 neutral",
    ]);
    expectClose(survey.clips[1].motion.frame(40).positions, survey.clips[0].motion.frame(40).positions, 0.01);
    const report = describeSurvey(survey);
    for (const said of [
      /metres, \+Z up/,
      /floor at 50 to 50 cm/,
      /calibration pose\n {2}c.bvh \(0-42\)/,
      /glitch\n {2}c.bvh \(97-103\)/,
      /line \d+.*\n {2}cut.bvh/,
      /not recognised.*\n {2}robot.bvh/,
    ])
      expect(report).toMatch(said);
  });

  test("one skeleton may come with two up axes", async () => {
    const { clips } = await surveyCapture(
      folderWith(onTestFinished, { "y.bvh": walkerBvh(), "z.bvh": walkerBvh({ up: "z", seconds: 2 }) }),
    );
    expectClose(clips[1].motion.frame(40).positions, clips[0].motion.frame(40).positions, 0.01);
  });

  test("a walk on the spot is set apart from walks that travel", async () => {
    const survey = await surveyCapture(
      folderWith(onTestFinished, { "a.bvh": walkerBvh({ seconds: 6 }), "spot.bvh": ON_THE_SPOT }),
    );
    expect(parts(survey)).toEqual(["a.bvh 0-180 neutral"]);
    expect(describeSurvey(survey)).toMatch(/on the spot.*\n {2}spot.bvh/);
  });

  test("a rig file serves the skeletons that have its joints, and one that serves none is an error", async () => {
    const clips = { "a.bvh": walkerBvh({ seconds: 2 }), "robot.bvh": walkerBvh({ naming: "numbered" }) };
    expect(
      (await surveyCapture(folderWith(onTestFinished, { ...clips, "rig.json": { joints: NUMBERED } }))).clips.length,
    ).toBe(2);
    const mistyped = folderWith(onTestFinished, {
      ...clips,
      "rig.json": { joints: { ...NUMBERED, leftFoot: "j11ll" } },
    });
    await expect(surveyCapture(mistyped)).rejects.toThrow(
      /rig.json, for robot.bvh: unknown bone "j11ll". Did you mean "j11l"/,
    );
  });

  test("a clip that occurs twice is used once, and frames that are not numbers are left out", async () => {
    const copy = walkerBvh({ naming: "unreal", scale: 1, up: "z", fps: 60 });
    const gappy = walkerBvh({ seconds: 4 }).replace(/ 200.00000 /, " NaN ");
    const survey = await surveyCapture(
      folderWith(onTestFinished, { "a.bvh": walkerBvh(), "copy.bvh": copy, "gap.bvh": gappy }),
    );
    expect(parts(survey)).toEqual(["a.bvh 0-90 neutral", "gap.bvh 0-59 neutral", "gap.bvh 61-120 neutral"]);
    expect(describeSurvey(survey)).toMatch(
      /used once\n {2}copy.bvh \(as a.bvh\).*NaN or infinite\n {2}gap.bvh \(60-60\)/s,
    );
  });

  test.skipIf(!hasShared)("every take of an FBX is surveyed", async () => {
    const { pack, performers } = await surveyCapture(sharedPath("formats/fbx/pab_locomotions.fbx"));
    expect(performers[0].files.length).toBe(3);
    expect(pack.takes.map(({ name }) => name)).toEqual(performers[0].files);
  });

  test("a manifest chooses files, frames and styles", async () => {
    const clips = [
      {
        file: "a.bvh",
        frames: [
          [0, 29],
          [50, 90],
        ],
        style: "proud",
      },
    ];
    const folder = folderWith(onTestFinished, {
      "clips/a.bvh": walkerBvh(),
      "clips/b.bvh": walkerBvh(),
      "list.json": { version: 1, root: "clips", clips },
    });
    expect(parts(await surveyCapture(join(folder, "list.json")))).toEqual(["a.bvh 0-29 proud", "a.bvh 50-90 proud"]);
  });

  test.each([
    [{ version: 2 }, /version 2.*Update ai4anim/],
    [{ version: 1, clips: [{ file: "gone.bvh" }] }, /gone.bvh, which the manifest lists: there is no such file/],
    [{ version: 1, clips: [{ file: "a.bvh", frames: [[0, 91]] }] }, /a.bvh: .*the last frame is 90/],
  ])("the manifest %j is refused", (manifest, message) =>
    expect(
      surveyCapture(folderWith(onTestFinished, { "a.bvh": walkerBvh(), "dataset.json": manifest })),
    ).rejects.toThrow(message),
  );

  test.skipIf(!hasShared)(
    "crouching and skipping are found in real capture without reading names, and turns are kept",
    async () => {
      const { skipped, clips } = await surveyCapture(sharedPath("data/biped/accad"));
      const filesFor = (kind) => [
        ...new Set(skipped.filter(({ reason }) => reason.startsWith(kind)).map(({ file }) => file)),
      ];
      expect(filesFor("crouching").filter((file) => file.includes("Crouch")).length).toBe(10);
      expect(filesFor("skipping").map((file) => file.includes("Skip"))).toEqual(new Array(10).fill(true));
      expect(filesFor("crouching").join()).not.toMatch(/Turn/);
      expect(clips.length).toBeGreaterThan(90);
    },
  );
});

const walks = (...names) => Object.fromEntries(names.map((name, i) => [name, walkerBvh({ seconds: 2 + i / 5 })]));
const surveyOf = (files, data = "") => surveyCapture(join(folderWith(onTestFinished, files), data));
const stylesOf = ({ clips }) => clips.map(({ style }) => style);

describe("styles", () => {
  test("a folder in styles gives its name, whatever that is", async () => {
    const files = walks("a.bvh", "Styles/Böse Hexe/in/angry.bvh", "styles/constructor/a.bvh", "styles/b.bvh");
    expect(stylesOf(await surveyOf(files))).toEqual(["Böse Hexe", "neutral", "neutral", "constructor"]);
    expect(stylesOf(await surveyOf(files, "styles"))).toEqual(["neutral", "constructor"]);
  });

  test.for([
    ["a folder", "styles/treadmill/spot.bvh", {}],
    [
      "a manifest",
      "spot.bvh",
      { "dataset.json": { version: 1, clips: [{ file: "a.bvh" }, { file: "spot.bvh", style: "neutral" }] } },
    ],
  ])("a clip that has one from %s is not odd", async ([, name, more]) => {
    const { clips, skipped } = await surveyOf({ "a.bvh": walkerBvh({ seconds: 6 }), [name]: ON_THE_SPOT, ...more });
    expect([clips.length, skipped]).toEqual([2, []]);
  });

  test("names that differ in case or spaces are one", async () => {
    const styles = ["Neutral", "neutral ", " Proud", "proud"];
    const clips = styles.map((style, i) => ({ file: `${i}.bvh`, style }));
    const survey = await surveyOf({
      ...walks(...clips.map(({ file }) => file)),
      "dataset.json": { version: 1, clips },
    });
    expect(stylesOf(survey)).toEqual(["neutral", "neutral", "Proud", "Proud"]);
  });
});

describe("manifests and rig files as people write them", () => {
  test("backslashes and an absolute root", async () => {
    const root = folderWith(onTestFinished, walks("in/deep/a.bvh"));
    const manifest = { version: 1, root: `${root}\\in`, clips: [{ file: "deep\\a.bvh" }] };
    expect(parts(await surveyOf({ "dataset.json": manifest }))).toEqual(["deep/a.bvh 0-60 neutral"]);
  });

  test.for([
    ["NFC", "NFD"],
    ["NFD", "NFC"],
  ])("an accented name that is %s on the disk and %s in the manifest", async ([stored, listed]) => {
    const manifest = { version: 1, clips: [{ file: "gå.bvh".normalize(listed) }] };
    const { clips, skipped } = await surveyOf({ ...walks("gå.bvh".normalize(stored)), "dataset.json": manifest });
    expect([clips.length, skipped]).toEqual([1, []]);
  });

  test("a clip with no frames, and one that the folder's manifest does not list, are reported", async () => {
    const manifest = { version: 1, clips: [{ file: "./a.bvh" }, { file: "b.bvh", frames: [] }] };
    const report = describeSurvey(
      await surveyOf({ ...walks("a.bvh", "b.bvh", "later.bvh"), "dataset.json": manifest }),
    );
    expect(report).toMatch(/1 file: not listed in .*dataset.json.*\n {2}later.bvh\n.*"frames" .* empty\n {2}b.bvh\n/);
  });

  test("a rig file above the data is used, and may leave a joint empty", async () => {
    const files = {
      "in/robot.bvh": walkerBvh({ naming: "numbered" }),
      "rig.json": { joints: { ...NUMBERED, neck: "" } },
    };
    const { clips, warnings } = await surveyOf(files, "in");
    expect([clips.length, warnings]).toEqual([1, [expect.stringMatching(/rig.json, above the clips, is used/)]]);
  });

  test.for([{ joints: NUMBERED }, "another program's"])(
    "one above the data that holds %j stops nothing",
    async (rig) => {
      const { clips, warnings } = await surveyOf({ ...walks("in/a.bvh"), "rig.json": rig }, "in");
      expect([clips.length, warnings]).toEqual([1, [expect.stringMatching(/above the clips is not used/)]]);
    },
  );
});

test("takes that there is no room for are read again", async () => {
  const path = join(folderWith(onTestFinished, walks("a.bvh")), "a.bvh");
  const store = new TakeStore({});
  const [clip] = (await store.read(path)).clips;
  const place = { path, index: 0, joints: [0, 2], frameCount: clip.frameCount };
  const huge = { positions: { byteLength: 1e9 }, rotations: { byteLength: 1e9 } };
  expect((await store.add(huge, place).load()).positions).toEqual(selectJoints(clip, [0, 2]).positions);
  await expect(store.add(huge, { ...place, frameCount: 1 }).load()).rejects.toThrow(/a.bvh: it changed/);
});

test.skipIf(!hasShared)(
  "in capture made for controllers, jumps and pushes are left out, and turns on the spot stay",
  async () => {
    const clips = ["JumpsFreeRoam1", "Pushes1", "TurnOnSpot1"].map((name) => ({ file: `${name}.fbx` }));
    const survey = await surveyOf({ "dataset.json": { version: 1, root: sharedPath("data/capture/o3de"), clips } });
    const isUsed = (name) => (frame) =>
      survey.clips.some(({ file, frames }) => file.startsWith(name) && frames[0] <= frame && frame <= frames[1]);
    expect([0, 485, 660, 1180, 1293, 1720].filter(isUsed("Jumps"))).toEqual([]);
    expect([0, 335, 720, 1150, 1270, 1415, 1510].filter(isUsed("Pushes"))).toEqual([]);
    expect([0, 10, 500, 1500, 2042, 2300].filter(isUsed("Turn"))).toEqual([10, 500, 1500, 2300]);
  },
);

test("an elbow that a converter bent backwards is bent forwards, and a sound one is left", () => {
  const { skeleton, anatomy } = createBipedFigure();
  const pose = clonePose(skeleton.rest);
  // From a T-pose, the same turn takes the left hand back and the right hand forward.
  for (const { chain } of anatomy.arms) turnJoint(pose, skeleton.hierarchy.parents, chain[1], quatFromYaw(2));
  const motion = new Motion({ framerate: 30, ...skeleton, ...clonePose(pose) });
  const [left, right] = anatomy.arms.map(({ chain }) => chain[2]);
  const [x, y, z] = vec3At(pose.positions, right);
  expect([mendElbows(motion, anatomy), mendElbows(motion, anatomy)]).toEqual([true, false]);
  expectClose(
    [motion.positionAt(0, left), motion.positionAt(0, right)],
    [
      [-x, y, z],
      [x, y, z],
    ],
    1e-4,
  );
});
