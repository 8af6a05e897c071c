import { join } from "node:path";
import { describeSurvey } from "@ai4anim/capture";
import { surveyCapture } from "@ai4anim/capture/node";
import { expectClose, folderWith, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { describe, expect, onTestFinished, test } from "vitest";

const parts = ({ clips }) => clips.map(({ file, frames, style }) => `${file} ${frames.join("-")} ${style}`);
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
    const onTheSpot = walkerBvh({ seconds: 2 }).replace(/^(\S+ \S+) \S+(?= .{100})/gm, "$1 0");
    const survey = await surveyCapture(
      folderWith(onTestFinished, { "a.bvh": walkerBvh({ seconds: 6 }), "spot.bvh": onTheSpot }),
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
    const { clips, performers } = await surveyCapture(sharedPath("formats/fbx/pab_locomotions.fbx"));
    expect(performers[0].files.length).toBe(3);
    expect(performers[0].files).toContain(`pab_locomotions.fbx@${clips[0].take}`);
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
