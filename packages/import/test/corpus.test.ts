import { readdirSync, readFileSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { importFile, worldMatrix } from "@ai4anim/import";
import { angleBetween, indices, mat4, quatAt, v3, vec3, vec3At } from "@ai4anim/math";
import { casePath, expectClose, hasShared, sharedPath } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";
import { toBinaryFbx, toDracoGlb } from "./encodings.js";

const SUFFIX = ".expected.json";
const casesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(SUFFIX))
    .map((name) => join(folder, name.slice(0, -SUFFIX.length)));
const OWN = casesIn(casePath(""));

function load(path, options) {
  const siblings = { read: (name) => readFile(join(dirname(path), name)), list: () => readdir(dirname(path)) };
  return importFile(readFileSync(path), { fileName: basename(path), siblings, ...options });
}

function skinBox({ meshes, nodes }, pose, frame) {
  const [min, max] = [v3(1e9, 1e9, 1e9), v3(-1e9, -1e9, -1e9)];
  for (const { skin, positions, indices: corners } of meshes.filter((mesh) => mesh.isSkinned)) {
    const matrices = skin.nodes.map((node, i) =>
      mat4.multiply([], worldMatrix(pose, frame * nodes.length + node), skin.inverseBindMatrices.subarray(16 * i)),
    );
    for (const vertex of new Set(corners)) {
      const point = v3();
      for (let slot = vertex * skin.influences; slot < (vertex + 1) * skin.influences; slot++) {
        vec3.scaleAndAdd(
          point,
          point,
          vec3.transformMat4(v3(), vec3At(positions, vertex), matrices[skin.joints[slot]]),
          skin.weights[slot],
        );
      }
      vec3.min(min, min, point);
      vec3.max(max, max, point);
    }
  }
  return { min, max };
}

async function expectRightValues(path, load) {
  const name = basename(path);
  const expected = JSON.parse(readFileSync(path + SUFFIX, "utf8"));
  if (expected.error) {
    const { kind, line = expect.any(Number) } = expected.error;
    return expect(load(path)).rejects.toMatchObject({ name: "ImportError", code: kind, fileName: name, line });
  }
  const file = await load(path, /\.gl(b|tf)$/.test(path) ? { fps: 30 } : {});
  const names = file.nodes.map((node) => node.name);
  if (expected.warning) expect(file.warnings.map(({ code }) => code)).toContain(expected.warning);

  const listedAbove = (node) => {
    const { parent } = file.nodes[node];
    return parent < 0 ? null : Object.hasOwn(expected.ancestors, names[parent]) ? names[parent] : listedAbove(parent);
  };
  expect(
    Object.fromEntries(Object.keys(expected.ancestors).map((joint) => [joint, listedAbove(names.indexOf(joint))])),
  ).toEqual(expected.ancestors);

  const expectPose = (pose, frame, joints) => {
    for (const [joint, { p, q }] of Object.entries(joints)) {
      const index = frame * names.length + names.indexOf(joint);
      expect(vec3.distance(vec3At(pose.positions, index), p), joint).toBeLessThanOrEqual(expected.tolerance);
      if (q) expect(angleBetween(quatAt(pose.rotations, index), q), joint).toBeLessThanOrEqual(expected.angleTolerance);
    }
  };
  if (expected.rest) expectPose(file.rest, 0, expected.rest.joints);
  const clips = expected.clips.map((wanted) =>
    file.format === "fbx" ? file.clips.find((clip) => clip.name === wanted.name) : file.clips[wanted.index ?? 0],
  );
  for (const [i, { duration, samples }] of expected.clips.entries()) {
    expectClose(clips[i].frameCount - 1, duration * clips[i].fps, file.format === "gltf" ? 1 : 0.51);
    for (const { time, joints } of samples) expectPose(clips[i], Math.round(time * clips[i].fps), joints);
  }
  if (!expected.skin) return;
  const { clip, time, min, max } = expected.skin;
  expectClose(
    clip === null ? skinBox(file, file.rest, 0) : skinBox(file, clips[clip], Math.round(time * clips[clip].fps)),
    { min, max },
    expected.tolerance,
  );
}

const TITLE = "%s has the expected poses, hierarchy and skin";
const named = (paths) => paths.map((path) => [basename(path), path]);
test.for(named(OWN))(TITLE, ([, path]) => expectRightValues(path, load));

describe("the corpus (needs the shared data)", () => {
  if (!hasShared) return void test.skip("every file");
  const paths = ["bvh", "fbx", "gltf"].flatMap((name) => casesIn(sharedPath("formats", name)));
  test.for(named(paths))(TITLE, ([, path]) => expectRightValues(path, load));
});

describe.for([
  { version: 7400, compress: false },
  { version: 7500, compress: true },
])("as binary FBX $version", (options) => {
  const loadBinary = (path) => importFile(toBinaryFbx(readFileSync(path, "utf8"), options), { fileName: "a.fbx" });
  const paths = OWN.filter((path) => path.endsWith(".fbx") && !path.endsWith("cut_off.fbx"));
  test.for(named(paths))(TITLE, ([, path]) => expectRightValues(path, loadBinary));
});

test("a skinned mesh that is compressed with Draco has the expected poses, hierarchy and skin", async () => {
  const path = casePath("scaled_armature.gltf");
  const glb = await toDracoGlb(readFileSync(path, "utf8"));
  expect(glb.includes('"KHR_draco_mesh_compression":{"bufferView"')).toBe(true);
  await expectRightValues(path, (_, options) => importFile(glb, { fileName: "a.glb", ...options }));
});

test.skipIf(!hasShared)("every AMC of the CMU set agrees with the BVH made from it", async () => {
  const folder = sharedPath("data/biped/cmu");
  const takes = readdirSync(folder).filter((name) => name.endsWith(".bvh"));
  expect(takes.length).toBe(162);
  for (const name of takes) {
    const [amc, bvh] = [
      await load(join(folder, "source", name.replace(".bvh", ".amc"))),
      await load(join(folder, name), { scale: 0.0254 / 0.45 }),
    ];
    // The two name their joints differently, but both list them depth first.
    const depthFirst = ({ nodes }, node = 0) => [
      node,
      ...indices(nodes.length)
        .filter((child) => nodes[child].parent === node)
        .flatMap((child) => depthFirst({ nodes }, child)),
    ];
    const [ours, theirs] = [depthFirst(amc), depthFirst(bvh)];
    const [{ frameCount, fps, positions }] = amc.clips;
    expect([ours.length, frameCount, fps]).toEqual([
      theirs.length,
      bvh.clips[0].frameCount,
      Math.round(bvh.clips[0].fps),
    ]);
    const distance = (i) => {
      const [frame, node] = [Math.floor(i / ours.length), i % ours.length];
      return vec3.distance(
        vec3At(positions, frame * ours.length + ours[node]),
        vec3At(bvh.clips[0].positions, frame * ours.length + theirs[node]),
      );
    };
    expect(
      indices(frameCount * ours.length).reduce((worst, i) => Math.max(worst, distance(i)), 0),
      name,
    ).toBeLessThan(1e-4);
  }
});

test.skipIf(!hasShared).each(["gltf/CesiumMan.glb", "gltf/Fox/Fox.gltf"])(
  "%s has UVs and its texture",
  async (file) => {
    const [{ uvs, positions, material }] = (await load(sharedPath("formats", file))).meshes;
    expect([uvs.length / 2, material.texture.mimeType]).toEqual([
      positions.length / 3,
      expect.stringMatching(/^image\/(png|jpeg)$/),
    ]);
  },
);
