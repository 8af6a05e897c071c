import { Hierarchy, Motion, motionsFromImport } from "@ai4anim/animation";
import { drawFilmstrip, writeBvh, writeGlb } from "@ai4anim/export";
import { readBvh } from "@ai4anim/import";
import { createPose, indices, localToWorld, mean, quaternions, Random } from "@ai4anim/math";
import { expectClose, walkerBvh } from "@ai4anim/testing";
import { WebIO } from "@gltf-transform/core";
import { decode } from "fast-png";
import { validateBytes } from "gltf-validator";
import { describe, expect, test } from "vitest";

const read = (text) => motionsFromImport(readBvh(text, { scale: 0.01 }))[0];
const walk = read(walkerBvh({ seconds: 2 }));

/** Random poses of a tree that lists children first, with joints that slide and have rest rotations. */
function tumbling(names = ["c", "a", "b"]) {
  const random = new Random(2);
  const pose = createPose(60);
  pose.positions.set(pose.positions.map(() => random.normal()));
  quaternions.normalize(
    pose.rotations,
    pose.rotations.map(() => random.normal()),
  );
  return new Motion({
    name: "tumble",
    hierarchy: new Hierarchy(names, [2, -1, 1]),
    framerate: 24,
    ...localToWorld(pose, pose, [2, -1, 1]),
  });
}

describe("BVH", () => {
  test("a walk comes back the same, from centimetres", () => {
    const { positions, rotations, rest, framerate } = walk;
    expectClose(read(writeBvh(walk)), { positions, rotations, rest, framerate }, 1e-5);
    expect(writeBvh(walk)).toContain("OFFSET 0 -44 0");
  });

  test("any motion keeps its positions", () =>
    expectClose(
      read(writeBvh(tumbling())).sample(undefined, { joints: ["c", "a", "b"] }).positions,
      tumbling().positions,
      1e-4,
    ));

  test("angles run on through full turns and through gimbal lock", () => {
    for (const axis of [
      [0, 1, 0],
      [1, 0, 0],
    ]) {
      const pose = createPose(25);
      quaternions.fromAngleAxis(
        pose.rotations,
        indices(25).map((frame) => (frame * Math.PI) / 6),
        axis,
      );
      const text = writeBvh(new Motion({ name: "spin", hierarchy: new Hierarchy(["a"], [-1]), framerate: 1, ...pose }));
      expect(text.trim().split("\n").at(-1)).toBe(axis[1] ? "0 0 0 720 0 0" : "0 0 0 0 720 0");
    }
  });

  test("names cannot break the structure", () =>
    expect(read(writeBvh(tumbling(["c\n}\nMOTION", "a {", "b"]))).hierarchy.names).toEqual(["a__", "b", "c___MOTION"]));

  test("a pose that is not a number is refused", () => {
    const motion = tumbling();
    motion.frame(3).positions[4] = Number.NaN;
    expect(() => writeBvh(motion)).toThrow(/joint "a" is not a number in frame 3/);
  });
});

describe("GLB", () => {
  test("keys that add nothing are dropped, but not so many that a spin needs true slerp", async () => {
    const pose = createPose(31);
    quaternions.fromAngleAxis(
      pose.rotations,
      indices(31).map((frame) => frame / 20),
      [0, 1, 0],
    );
    for (const frame of indices(31)) pose.positions[3 * frame] = frame / 8;
    const bytes = await writeGlb(
      new Motion({ name: "roll", hierarchy: new Hierarchy(["a"], [-1]), framerate: 32, ...pose }),
    );
    const channels = (await new WebIO().readBinary(bytes)).getRoot().listAnimations()[0].listChannels();
    expect(channels.map((channel) => [channel.getTargetPath(), channel.getSampler().getInput().getCount()])).toEqual([
      ["translation", 2],
      ["rotation", 31],
    ]);
  });

  test.each([
    ["a humanoid", walk],
    ["any other skeleton", tumbling()],
  ])("of %s is valid, skinned, and keeps quaternion signs continuous", async (_, motion) => {
    const bytes = await writeGlb(motion, { copyright: 'Someone "quoted"' });
    const { issues } = await validateBytes(bytes);
    expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
    const root = (await new WebIO().readBinary(bytes)).getRoot();
    expect([
      root.getAsset().copyright,
      root
        .listSkins()[0]
        .listJoints()
        .map((joint) => joint.getName()),
    ]).toEqual(['Someone "quoted"', motion.hierarchy.names]);
    for (const channel of root
      .listAnimations()[0]
      .listChannels()
      .filter((each) => each.getTargetPath() === "rotation")) {
      const keys = channel.getSampler().getOutput().getArray();
      const dots = indices(keys.length / 4 - 1).map((key) =>
        mean(indices(4).map((i) => keys[4 * key + i] * keys[4 * key + 4 + i])),
      );
      expect(Math.min(...dots)).toBeGreaterThanOrEqual(0);
    }
  });
});

test("a filmstrip shows a whole shaded figure that changes from picture to picture", () => {
  const { width, height, data } = decode(drawFilmstrip(walk, { rows: [[0, 0.25]], height: 100 }));
  expect([width, height]).toEqual([140, 100]);
  const figures = [0, 70].map((left) =>
    indices(7000).filter((i) => {
      const pixel = 3 * (Math.floor(i / 70) * width + left + (i % 70));
      return data[pixel + 2] > data[pixel] + 40;
    }),
  );
  for (const figure of figures) {
    expect(Math.floor(figure[0] / 70)).toBeGreaterThan(2);
    expect((figure.at(-1) - figure[0]) / 70).toBeGreaterThan(70);
  }
  expect(figures[0].filter((i) => !figures[1].includes(i)).length).toBeGreaterThan(50);
  expect(new Set(figures[0].map((i) => data[3 * (Math.floor(i / 70) * width + (i % 70)) + 2])).size).toBeGreaterThan(
    40,
  );
});

test("a filmstrip shows a T-pose across from the front, from hand to hand from above, and narrow from the side", () => {
  const standing = read(walkerBvh({ seconds: 0, tPose: 1 }));
  const views = ["side", "front", "above"];
  const { width, data } = decode(drawFilmstrip(standing, { rows: [[0]], views, azimuth: Math.PI / 2, height: 60 }));
  const [side, front, above] = indices(3).map((row) => {
    const figure = indices(60 * width).filter(
      (i) => data[3 * (row * 60 * width + i) + 2] > data[3 * (row * 60 * width + i)] + 40,
    );
    const range = (values) => Math.max(...values) - Math.min(...values);
    return range(figure.map((i) => i % width)) / range(figure.map((i) => Math.floor(i / width)));
  });
  expect([side < 0.3, front > 0.8, above < 0.3]).toEqual([true, true, true]);
});
