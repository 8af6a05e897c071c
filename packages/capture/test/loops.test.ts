import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findContacts, motionsFromImport, toCreature, writeMotionNpz } from "@ai4anim/animation";
import { describeSurvey, type Survey } from "@ai4anim/capture";
import { surveyCapture } from "@ai4anim/capture/node";
import { readBvh } from "@ai4anim/import";
import {
  boneVector,
  branchOf,
  indices,
  mean,
  poseView,
  quantile,
  quatFromYaw,
  turnBranch,
  vec3,
  vec3At,
  yawOf,
} from "@ai4anim/math";
import { OwnSkeletonRetargeter } from "@ai4anim/retarget";
import { critterBvh, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const root = mkdtempSync(join(tmpdir(), "loops-"));
afterAll(() => rmSync(root, { recursive: true }));

function folderOf(name, files) {
  mkdirSync(join(root, name));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(root, name, file), text);
  return join(root, name);
}
const usesOf = ({ pack }) => Object.fromEntries(pack.takes.map(({ name, use }) => [name.replace(/.*@/, ""), use]));

describe("a creature's loops on the spot, facing sideways, with paws on controls", () => {
  const take = (options) => critterBvh({ loosePaws: true, yaw: 90, ...options });
  let survey: Survey;
  let made: Survey["clips"];
  beforeAll(async () => {
    const files = {
      "Cat_Idle.bvh": take({ stride: 0 }),
      "Cat_Walk.bvh": take(),
      "Cat_Walk_RM.bvh": take({ travels: true }),
      "Cat_Run.bvh": take({ period: 0.5, stride: 1.2, duty: 0.3 }),
      "Cat_Prowl.bvh": take({ period: 1.4, stride: 0.4 }),
      "Cat_Attack.bvh": take({ period: 0.6 }),
    };
    survey = await surveyCapture(folderOf("cat", files));
    made = survey.clips.filter(({ style }) => style === "neutral").slice(0, 3);
  });

  test("become gaits at their own speeds, a style, the idle and an action, and the report says so", () => {
    const [walk, run] = survey.pack.speeds;
    expect(Math.abs(walk / 0.6 - 1)).toBeLessThan(0.05);
    expect(Math.abs(run / 2.4 - 1)).toBeLessThan(0.05);
    const report = describeSurvey(survey);
    for (const line of [
      "4 legs of 0.560 m",
      "Cat_Idle.bvh: the idle",
      "Cat_Run.bvh: a run forward",
      "1.40 s a stride, in the style prowl",
      "not used: another take has the same gait",
      "kept as actions:\n  attack",
    ])
      expect(report).toContain(line);
  });

  test("give takes whose planted toes stand still on the floor, at every speed", () => {
    const { legs } = survey.anatomy;
    const [slides, speeds, depths] = [[], [], []];
    for (const { motion } of made) {
      const contacts = findContacts(motion, survey.anatomy);
      for (const frame of indices(motion.frameCount).slice(1)) {
        speeds.push(vec3.length(motion.velocityAt(frame / 30, 0)));
        for (const [leg, { soles }] of legs.entries()) {
          depths.push(0.01 - motion.positionAt(frame / 30, soles[1])[1]);
          const isDown = (at) => contacts[8 * at + 2 * leg + 1] === 1;
          if (isDown(frame) && isDown(frame - 1)) slides.push(vec3.length(motion.velocityAt(frame / 30, soles[1])));
        }
      }
    }
    expect(slides.length).toBeGreaterThan(2 * speeds.length);
    expect(quantile(slides, 0.85)).toBeLessThan(0.001);
    expect(quantile(depths, 1)).toBeLessThan(0.002);
    for (const [from, to] of [
      [0, 0.02],
      [0.1, 0.4],
      [0.4, 0.9],
      [2.2, 3.2],
    ])
      expect(mean(speeds.map((speed) => Number(speed >= from && speed < to)))).toBeGreaterThan(0.02);
  });

  test("bend the body into a turn, and never strafe", () => {
    const { motion } = made[0];
    const [chest, head, tail] = motion.hierarchy.indicesOf(["Chest1", "Nose", "Tail3"]);
    const sines = indices(motion.frameCount - 1).flatMap((frame) => {
      const [now, next] = [frame, frame + 1].map((at) => yawOf(boneVector(motion.frame(at), 0, chest)));
      const [front, rear] = [boneVector(motion.frame(frame), chest, head), boneVector(motion.frame(frame), tail, 0)];
      const turn = 30 * Math.sin(next - now);
      return Math.abs(turn) > 1 ? Math.sign(turn) * Math.sin(yawOf(front) - yawOf(rear)) : [];
    });
    expect(quantile(sines, 0.2)).toBeGreaterThan(0.15);
    expect(survey.pack.agility.mostSlip).toBeLessThan(0.2);
  });

  test("go back onto the file's own skeleton", () => {
    const [clip] = motionsFromImport(readBvh(new TextEncoder().encode(take())));
    const back = new OwnSkeletonRetargeter(survey.skeleton, clip.skeleton).retarget(toCreature(clip, survey.creature));
    for (const joint of indices(clip.hierarchy.count))
      expect(vec3.distance(...[back, clip].map((each) => vec3At(each.frame(7).positions, joint)))).toBeLessThan(
        0.26 * Number(joint === 0) + 0.002,
      );
    const [person] = motionsFromImport(readBvh(new TextEncoder().encode(walkerBvh())));
    expect(() => new OwnSkeletonRetargeter(survey.skeleton, person.skeleton)).toThrow(
      "only the skeleton that it was trained on",
    );
  });
});

test("a creature that never walks, or has no legs, is refused with the reason", async () => {
  const still = folderOf("still", { "idle.bvh": critterBvh({ stride: 0 }), "walk.bvh": critterBvh({ stride: 0 }) });
  await expect(surveyCapture(still)).rejects.toThrow(
    /no take shows this creature walking[\s\S]*walk.bvh: not used: no stride/,
  );
  const ignore = ["Thigh0_L", "Thigh0_R", "Thigh1_L", "Thigh1_R"];
  const snake = folderOf("snake", { "walk.bvh": critterBvh(), "rig.json": JSON.stringify({ creature: { ignore } }) });
  await expect(surveyCapture(snake)).rejects.toThrow("No legs are found");
});

test("gaits that share one timeline are told apart", async () => {
  const parts = [{ stride: 0 }, { strides: 2 }, { period: 0.5, stride: 1.2, duty: 0.25, strides: 2 }].map(critterBvh);
  const rows = parts.flatMap((text) =>
    text
      .replace(/^[\s\S]*Frame Time.*\n/, "")
      .trim()
      .split("\n"),
  );
  const header = parts[0].replace(/Frames:[\s\S]*/, `Frames: ${rows.length}\nFrame Time: ${1 / 30}\n`);
  const { pack } = await surveyCapture(folderOf("timeline", { "all.bvh": header + rows.join("\n") }));
  expect(pack.speeds.map((speed) => speed.toFixed(1))).toEqual(["0.6", "2.4"]);
  expect(pack.takes[0].use).toContain("the idle");
});

describe("packs as shops sell them", () => {
  const usesIn = async (name, files) => {
    const { pack } = await surveyCapture(folderOf(name, files));
    return Object.fromEntries(pack.takes.map(({ name, use }) => [name.replace(".bvh", ""), use]));
  };

  test("names are read after an at sign, a walk may shoot, and a manner may be spelt two ways", async () => {
    expect(
      await usesIn("shop", {
        "Bug@WalkFront_Shoot.bvh": critterBvh(),
        "Bug@Walk.bvh": critterBvh(),
        "Bug@Crouch_Walk.bvh": critterBvh({ period: 1.4 }),
        "Bug@Crouched_Run.bvh": critterBvh({ period: 0.5, stride: 1.2, duty: 0.3 }),
        "Bugg@Shoot.bvh": critterBvh(),
      }),
    ).toMatchObject({
      "Bug@WalkFront_Shoot": expect.stringMatching(/^a walk forward.*style shoot$/),
      "Bug@Crouched_Run": expect.stringMatching(/^a run forward.*style crouch$/),
      "Bugg@Shoot": "the action shoot",
    });
  });

  test("a short loop of several strides with root motion is a gait, and a strafe that goes forward is none", async () => {
    expect(
      await usesIn("cycles", {
        "walk.bvh": critterBvh({ period: 0.8, strides: 3, travels: true }),
        "strafe_left_walk.bvh": critterBvh({ period: 1.4 }),
      }),
    ).toEqual({
      walk: expect.stringMatching(/^a walk forward [^;]*$/),
      strafe_left_walk: expect.stringMatching(/^not used: its body goes forward/),
    });
  });

  test("a person whose trunk is turned from the way, as behind a rifle, still walks forward", async () => {
    const onTheSpot = walkerBvh({ seconds: 1, scale: 1 }).replace(/^(\S+ \S+) \S+(?= .{100})/gm, "$1 0");
    const [clip] = motionsFromImport(readBvh(onTheSpot));
    const trunk = clip.hierarchy.indexOf("mixamorig:Spine");
    for (const frame of indices(clip.frameCount)) {
      const pose = poseView(clip, frame * clip.hierarchy.count, clip.hierarchy.count);
      turnBranch(pose, branchOf(clip.hierarchy.parents, trunk), quatFromYaw(-0.9));
    }
    const uses = await usesIn("rifle", { "rifle_walk.npz": writeMotionNpz(clip) });
    expect(uses["rifle_walk.npz"]).toMatch(/^a walk forward at/);
  });
});

test("a long recording of a creature is trained on as it is, beside takes made of its strides", async () => {
  const survey = await surveyCapture(
    folderOf("capture", { "a.bvh": critterBvh({ pairs: 1, travels: true, strides: 5 }) }),
  );
  expect(survey.clips.filter(({ isMade }) => !isMade).map(({ frames }) => frames)).toEqual([[0, 150]]);
  expect(survey.pack.speeds[0]).toBeCloseTo(0.6, 1);
});

describe.skipIf(!hasShared)("real packs", () => {
  test("a figure with no hand joints is a creature, and its run counts although its feet pass low both ways", async () => {
    const survey = await surveyCapture(sharedPath("formats/gltf/quaternius_robot.glb"));
    expect(survey.warnings).toEqual([expect.stringContaining("keeps its own skeleton")]);
    expect(usesOf(survey)).toMatchObject({
      Robot_Walking: expect.stringMatching(/^a walk forward/),
      Robot_Running: expect.stringMatching(/^a run forward/),
    });
  });

  test("a roar with one step in it is an action", async () => {
    expect(usesOf(await surveyCapture(sharedPath("data/packs/kaiju-animations.glb"))).Roar).toBe("the action roar");
  });

  test("a person's pack gives a walk, runs and a crouch, and travel in every direction", async () => {
    const survey = await surveyCapture(sharedPath("data/packs/human"));
    expect(survey.creature).toBeUndefined();
    expect(usesOf(survey)).toMatchObject({
      Walk_Loop: expect.stringMatching(/^a walk forward at 1\.[01]/),
      Sprint_Loop: expect.stringMatching(/^a run forward/),
      Crouch_Fwd_Loop: expect.stringMatching(/in the style crouch$/),
      Idle_Loop: "the idle",
      Swim_Fwd_Loop: "the action swim-fwd",
      Jump_Loop: "the action jump-loop",
    });
    const [left, right] = survey.anatomy.root.across[0];
    const asides = survey.clips.flatMap(({ motion }) =>
      motion
        .frameTimes()
        .map(
          (time, frame) => vec3.dot(motion.velocityAt(time, 0), boneVector(motion.frame(frame), right, left)) / 0.18,
        ),
    );
    expect(quantile(asides, 0.02)).toBeLessThan(-0.6);
    expect(quantile(asides, 0.98)).toBeGreaterThan(0.6);
  });
});

test.skipIf(!hasShared)(
  "a wolf whose forelegs stride shorter than its hind legs walks without sinking for them",
  async () => {
    const { clips, pack, anatomy } = await surveyCapture(sharedPath("data/packs/wolf.glb"));
    const bobs = clips.slice(0, 6).flatMap(({ motion }) =>
      indices(Math.floor(motion.duration)).flatMap((second) => {
        const places = indices(31).map((frame) => motion.positionAt(second + frame / 30, 0));
        const heights = places.map(([, y]) => y);
        const isWalking = Math.abs(vec3.distance(places[0], places[30]) / pack.speeds[0] - 1) < 0.15;
        return isWalking ? Math.max(...heights) - Math.min(...heights) : [];
      }),
    );
    // The loop's own is 0.05.
    expect(quantile(bobs, 0.5) / anatomy.legLength).toBeLessThan(0.12);
  },
);
