import {
  ContactModule,
  GuidanceModule,
  Hierarchy,
  MirrorModule,
  Motion,
  MotionModule,
  motionsFromImport,
  Pid,
  RootModule,
  resampleMotion,
  selectJoints,
  TimeSeries,
  trimMotion,
} from "@ai4anim/animation";
import { readBvh } from "@ai4anim/import";
import { createPose, mean, Random } from "@ai4anim/math";
import { expectClose, walkerBvh } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";

const walk = (options = {}) => motionsFromImport(readBvh(walkerBvh({ naming: "xsens", scale: 1, ...options })))[0];
const ROOT = {
  hip: "Hips",
  leftHip: "LeftHip",
  rightHip: "RightHip",
  leftShoulder: "LeftShoulder",
  rightShoulder: "RightShoulder",
  neck: "Neck",
};

describe("hierarchy", () => {
  test("names a mistyped bone, and what was meant", () =>
    expect(() => walk().sample([0], { joints: ["LeftAnkel"] })).toThrow(
      /unknown bone "LeftAnkel". Did you mean "LeftAnkle"/,
    ));
  test("never reads -1 as the last bone", () => expect(() => walk().hierarchy.indexOf(-1)).toThrow(/unknown bone/));
  test("refuses repeated names", () => expect(() => new Hierarchy(["a", "a"], [-1, 0])).toThrow(/Two joints/));
  test("a selection hangs from its nearest ancestors", () =>
    expect(selectJoints(walk(), ["LeftWrist", "Hips", "Chest2"]).hierarchy.parents).toEqual([2, -1, 1]));
});

describe("sampling", () => {
  test("takes the nearest frame, unless asked to interpolate", () => {
    expectClose(walk().positionAt(1.01, 0)[2], 1);
    expectClose(walk().positionAt(1.01, 0, { interpolate: true })[2], 1.01);
  });

  test("resamples and trims", () => {
    const faster = resampleMotion(walk(), 50);
    expect(faster.frameCount).toBe(151);
    expectClose(trimMotion(faster, [25, 30]).positionAt(0, 0)[2], 0.5);
    expect(() => trimMotion(faster, [0, 151])).toThrow(/frames 0 to 150/);
  });

  test("a single frame stands still", () =>
    expectClose(trimMotion(walk(), [3, 3]).velocities([0], { joints: [0] }), [0, 0, 0]));
  test("a sample time on the grid finds its own index", () =>
    expect(new TimeSeries(0, 1, 11).offsets.map((offset) => new TimeSeries(0, 1, 11).indexAt(offset))).toEqual([
      0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
    ]));
});

describe("modules", () => {
  test("mirroring without a mirror module throws", () =>
    expect(() => walk().sample([0], { mirrored: true })).toThrow(/no MirrorModule/));
  test("a second module of a kind is refused", () =>
    expect(() =>
      walk()
        .addModules((clip) => new MotionModule(clip))
        .addModules((clip) => new MotionModule(clip)),
    ).toThrow(/only one MotionModule/));

  test("explicit pairs mirror rigs whose names give no hint", () => {
    const motion = walk({ naming: "unreal" }).addModules(
      (clip) => new MirrorModule(clip, { pairs: [["foot_l", "foot_r"]] }),
    );
    const [x, y, z] = motion.sample([0.3], { joints: ["foot_r"] }).positions;
    expectClose(motion.sample([0.3], { joints: ["foot_l"], mirrored: true }).positions, [-x, y, z]);
  });

  test("the root follows a scale that is set before or after it, once", () => {
    const motion = walk();
    motion.scale = 2;
    const root = new RootModule(motion, ROOT);
    expectClose(root.sample([1]).positions, [0, 0, 2]);
    motion.scale = 3;
    expectClose(root.sample([1]).positions, [0, 0, 3]);
  });

  test("a degenerate heading keeps the last good one", () => {
    const pose = createPose(6);
    pose.positions.set([0, 0, 0, 0, 0, -1, 0, 0, 1]);
    const motion = new Motion({
      name: "collapse",
      hierarchy: new Hierarchy(["hip", "left", "right"], [-1, 0, 0]),
      framerate: 1,
      ...pose,
    });
    expectClose(
      new RootModule(motion, { hip: 0, neck: 0, leftHip: 1, rightHip: 2, leftShoulder: 1, rightShoulder: 2 }).yawAt(1),
      Math.PI / 2,
    );
  });

  test("a height limit rules out slow joints in the air", () => {
    const sensors = [
      { joint: "Head", maxSpeed: 9 },
      { joint: "Head", maxSpeed: 9, maxHeight: 0.2 },
    ];
    expectClose(new ContactModule(walk(), { sensors }).series(1, new TimeSeries(0, 1, 2)).contacts, [1, 0, 1, 0]);
  });

  test("noise has the deviation asked for", () => {
    const module = new MotionModule(walk());
    const clean = module.positions();
    const noisy = module.positions(undefined, { noise: { deviation: 0.02, random: new Random(1) } });
    expectClose(Math.sqrt(mean(noisy.map((value, i) => (value - clean[i]) ** 2))), 0.02, 0.001);
  });

  test("a series can be sliced by joints and samples", () => {
    const slice = new MotionModule(walk())
      .series(1, new TimeSeries(0, 1, 6))
      .slice({ joints: ["Head", "Hips"], start: 2, end: 4 });
    expectClose(slice.positions, walk().sample([1.4, 1.6], { joints: ["Head", "Hips"] }).positions);
  });

  test("a root joint has no direction", () => {
    const motion = walk().addModules((clip) => new RootModule(clip, ROOT));
    expectClose(new GuidanceModule(motion).capture(1, "directions", { joints: ["Hips", "Neck"] }), {
      id: "motion_Agnostic_31",
      positions: [0, 0, 0, 0, 1, 0],
    });
  });
});

describe("PID", () => {
  test("keeps its state and last output when no time passes", () => {
    const pid = new Pid({ ki: 1, setpoint: 2 });
    expect([pid.update(1, 0), pid.update(1, 1), pid.update(9, 0), pid.update(1, 1)]).toEqual([0, 2, 2, 3]);
  });

  test("controls each channel of an array by itself", () =>
    expect(new Pid({ kp: 2, setpoint: [1, 5], outputLimit: 4 }).update([0, 0], 0.1)).toEqual([2, 4]));
});
