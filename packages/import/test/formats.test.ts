import { readFileSync } from "node:fs";
import { importFile } from "@ai4anim/import";
import { between, indices, v3, vec3, vec3At } from "@ai4anim/math";
import { casePath, expectClose } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";
import { AMC, ASF, OLD_FBX, withSkeleton } from "./samples.js";

const read = (fileName, text, options = {}) =>
  importFile(Buffer.from(text), { fileName, siblings: withSkeleton(), ...options });

describe("FBX 6100", () => {
  test("linear, stepped, next and cubic keys, then a mirrored repeat", async () => {
    const {
      nodes,
      clips: [clip],
    } = await read("a.fbx", OLD_FBX);
    expect([nodes[0].name, clip.name, clip.fps, clip.frameCount]).toEqual(['Dart "1"', "Slide", 20, 101]);
    expectClose(
      [10, 30, 50, 70, 90].map((frame) => vec3At(clip.positions, frame)),
      [0.5, 1, 3, 4, 4].map((x) => [x, 0, 0.07]),
    );
  });

  test("a concave polygon is covered once, with UVs and its embedded texture", async () => {
    const [{ positions, indices: corners, uvs, material }] = (await read("a.fbx", OLD_FBX)).meshes;
    const areas = indices(2).map((triangle) => {
      const [a, b, c] = indices(3).map((i) => vec3At(positions, corners[3 * triangle + i]));
      return vec3.cross(v3(), between(a, b), between(a, c))[2] / 2;
    });
    expectClose(areas, [7500, 7500]);
    expectClose(
      uvs,
      indices(4).map((vertex) => [positions[3 * vertex] / 200, 1 - positions[3 * vertex + 1] / 200]),
    );
    expectClose(material.texture, { mimeType: "image/png", bytes: [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10] });
  });
});

describe("ASF/AMC", () => {
  test("a bone turns about its own axes, in metres, with the skeleton that has its subject's name", async () => {
    const {
      nodes,
      clips: [clip],
    } = await read("7_01.amc", AMC, { amcFps: 60 });
    expect([nodes.map(({ name }) => name), clip.fps]).toEqual([["root", "arm", "armSite"], 60]);
    expectClose([vec3At(clip.positions, 2), vec3At(clip.positions, 5)], [2, 1, 0, 0.5, 1, -2]);
  });

  test("a cut-off last frame is left out, with a warning", async () => {
    expect(await read("7.amc", AMC.replace("arm 90\n", "ar"))).toMatchObject({
      clips: [{ frameCount: 1 }],
      warnings: [{ code: "frame-count-mismatch" }],
    });
  });

  test.each([
    ["8_01.amc", AMC, ASF, /none of the ASF skeletons.*8.asf/],
    ["7.amc", AMC.replace("arm 0", "leg 0"), ASF, /^7.amc, line 5: the skeleton has no bone "leg"/],
    ["7.amc", AMC, ASF.replace("length 2", "length two"), /^7.asf, line 13: /],
  ])("a mismatch is named (%#)", (name, amc, asf, message) =>
    expect(read(name, amc, { siblings: withSkeleton(asf) })).rejects.toThrow(message),
  );
});

const TEXTS = {
  "7.amc": AMC,
  "old.fbx": OLD_FBX,
  ...Object.fromEntries(
    ["names_spaces_colons.bvh", "pre_post_rotation_order.fbx", "scaled_armature.gltf"].map((name) => [
      name,
      readFileSync(casePath(name), "utf8"),
    ]),
  ),
};

describe.each(Object.entries(TEXTS))("%s", (name, text) => {
  test.each(
    Object.entries({
      CRLF: text.replaceAll("\n", "\r\n"),
      CR: text.replaceAll("\n", "\r"),
      "a byte order mark": `\uFEFF${text}`,
      "UTF-16": Buffer.from(`\uFEFF${text}`, "utf16le"),
      "big-endian UTF-16 with no mark": Buffer.from(text, "utf16le").swap16(),
      "blank lines and trailing spaces": text.replaceAll("\n", " \t\n\n"),
    }),
  )("reads the same with %s", async (_, variant) => expect(await read(name, variant)).toEqual(await read(name, text)));

  test.each([
    ["", /the file is empty/],
    ["version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", /a Git LFS pointer.*git lfs pull/],
    ["\n<!DOCTYPE html>\n<html>", /an HTML page/],
    [
      name.endsWith(".bvh") ? OLD_FBX : "HIERARCHY\nROOT a",
      /this is (a BVH|an ASCII FBX) file, so it has the wrong extension/,
    ],
    [text.slice(0, name.endsWith(".amc") ? 28 : 400), /, line \d+: the file is truncated/],
  ])("is named for what it is (%#)", (content, message) => expect(read(name, content)).rejects.toThrow(message));
});

describe("limits", () => {
  const gltf = (fields) => JSON.stringify({ asset: { version: "2.0" }, nodes: [{}], ...fields });

  test.each(Object.keys(TEXTS).flatMap((name) => ["fileBytes", "frames", "poses"].map((limit) => [name, limit])))(
    "%s is held to %s, and the message says how to raise it",
    async (name, limit) => {
      await expect(read(name, TEXTS[name], { limits: { [limit]: 1 } })).rejects.toThrow(`--limit ${limit}=N`);
    },
  );

  test.each([
    ["a take of days", "a.fbx", OLD_FBX.replace("230930790000", "9230930790000000"), "posesPerByte"],
    ["endless nesting", "a.fbx", "A: {".repeat(1e5), "depth"],
    ["a deep skeleton", "a.bvh", `HIERARCHY\nROOT a {\n${"JOINT a {\n".repeat(1e4)}`, "depth"],
    [
      "an accessor of zeros",
      "a.gltf",
      gltf({ accessors: [{ componentType: 5126, type: "MAT4", count: 1e9 }] }),
      "decompressedBytes",
    ],
    ["many nodes", "a.gltf", gltf({ nodes: new Array(30_000).fill({}) }), "nodes"],
  ])("%s is refused before it is allocated", async (_, name, text, limit) => {
    const before = process.memoryUsage().arrayBuffers;
    await expect(read(name, text)).rejects.toThrow(`--limit ${limit}=N`);
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(5e6);
  });

  test("a limit can be raised", async () => {
    const deep = `HIERARCHY\nROOT a {\nOFFSET 0 0 0\n${"JOINT a {\nOFFSET 0 1 0\n".repeat(600)}${"}\n".repeat(601)}MOTION\nFrames: 0\nFrame Time: 1`;
    await expect(read("a.bvh", deep)).rejects.toThrow(/nesting/);
    expect((await read("a.bvh", deep, { limits: { depth: 1000 } })).rest.positions.at(-2)).toBe(600);
  });

  test("a frame count in a header allocates nothing", async () => {
    const { clips, warnings } = await read(
      "a.bvh",
      TEXTS["names_spaces_colons.bvh"].replace(/Frames: \d+/, "Frames: 4000000000"),
    );
    expect([clips[0].positions.buffer.byteLength < 1000, warnings[0].code]).toEqual([true, "frame-count-mismatch"]);
  });

  test("nodes that are their own ancestors are refused", () =>
    expect(read("a.gltf", gltf({ nodes: [{ children: [1] }, { children: [0] }] }))).rejects.toThrow(/own ancestors/));
});

test("an FBX take whose keys go on far beyond its range says so", async () => {
  const text = readFileSync(casePath("space_indented.fbx"), "utf8");
  expect((await read("a.fbx", text)).warnings).toEqual([]);
  const { clips, warnings } = await read("a.fbx", text.replaceAll("a: 0,46186158000", "a: 0,461861580000"));
  expect(clips[0].frameCount).toBe(clips[0].fps + 1);
  expect(warnings[0].message).toMatch(/^a.fbx: .*plays from 0.00 to 1.00 s, but its keys go from 0.00 to 10.00 s/);
});
