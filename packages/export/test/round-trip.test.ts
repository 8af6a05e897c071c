import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { bodyFromImport } from "@ai4anim/animation";
import { skinPart } from "@ai4anim/animation/internal";
import { clipsOrRest, readMotionFile, toMetres } from "@ai4anim/animation/node";
import { convert } from "@ai4anim/export/node";
import { indices, quantile, vec3, vec3At } from "@ai4anim/math";
import {
  casePath,
  expectClose,
  hasBlender,
  hasShared,
  runBlender,
  sharedPath,
  temporaryFolder,
} from "@ai4anim/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { errorsOf } from "./documents.js";

const CHARACTERS = [
  "fbx/pab_walk.fbx",
  "fbx/pab_locomotions.fbx",
  "fbx/maya_kenney_character_7700_binary.fbx",
  "gltf/CesiumMan.glb",
  "gltf/Fox/Fox.gltf",
  "gltf/quaternius_robot.glb",
  "fbx/assimp_animation_with_skeleton.fbx",
];
const corpus = () =>
  [
    ...readdirSync(sharedPath("formats/bvh"))
      .filter((name) => name.endsWith(".bvh"))
      .map((name) => `bvh/${name}`),
    ...CHARACTERS,
  ].map((name) => sharedPath("formats", name));
const sources = [
  ...["scaled_armature.gltf", "segment_scale_compensation.fbx", "position_replaces_offset.bvh"].map(casePath),
  ...(hasShared ? corpus() : []),
];
const cases = sources.map((path) => [basename(path), path]);
const folder = temporaryFolder(afterAll);
const outputs = {};

const spanOf = (positions) =>
  indices(3)
    .map((axis) => positions.filter((_, i) => i % 3 === axis))
    .map((values) => [quantile(values, 0), quantile(values, 1)]);
const sizeOf = ({ positions }) => Math.hypot(...spanOf(positions).map(([min, max]) => max - min));
const worstDistance = (a, b) =>
  indices(a.length / 3).reduce((worst, i) => Math.max(worst, vec3.distance(vec3At(a, i), vec3At(b, i))), 0);

beforeAll(async () => {
  for (const format of ["npz", "glb", "bvh", "fbx"]) {
    const { converted, failures } = await convert(sources, { out: folder, format });
    expect(failures).toEqual([]);
    outputs[format] = Object.fromEntries(converted.map((result) => [result.input, result.outputs]));
  }
});

if (!hasShared) test.skip("the tests below, on the corpus of BVH files and characters (needs the shared data)");

test.each(cases)("%s keeps its world positions through NPZ, GLB, BVH and FBX", async (_, path) => {
  const takes = clipsOrRest(toMetres(await readMotionFile(path)));
  for (const format of ["npz", "glb", "bvh", "fbx"]) {
    const files = await Promise.all(
      outputs[format][path].map((output) => readMotionFile(output, format === "bvh" ? { scale: 0.01 } : {})),
    );
    const copies = files.flatMap((file) => file.clips);
    // An FBX has one rate for all its takes.
    expect(
      copies.map((copy, i) => Math.round(copy.duration * takes[i].framerate) + 1),
      format,
    ).toEqual(takes.map((take) => take.frameCount));
    for (const [i, take] of takes.entries()) {
      const { positions } = copies[i].sample(take.frameTimes(), {
        joints: take.hierarchy.names.map((name) => (format === "bvh" ? name.replaceAll(" ", "_") : name)),
      });
      expect(worstDistance(positions, take.positions), format).toBeLessThan(sizeOf(take.frame(0)) / 2000);
    }
  }
});

test.each(cases)("the GLB of %s is valid, and its own skin is where the source's is", async (_, path) => {
  const [glb] = outputs.glb[path];
  const known = /\.gl(b|tf)$/.test(path) ? await errorsOf(path) : [];
  expect((await errorsOf(glb)).filter((code) => !known.includes(code))).toEqual([]);
  const expected = JSON.parse(readFileSync(`${path}.expected.json`, "utf8"));
  // The robot's box leaves out its rigid parts, and the other two animate a scale.
  if (!expected.skin || /robot|scaled|assimp/.test(path)) return;
  const { imported, skeleton, clips } = await readMotionFile(glb, { meshes: true });
  const { clip, time, min, max } = expected.skin;
  const take = clips.length === 1 ? clips[0] : clips.find(({ name }) => name === expected.clips[clip]?.name);
  const pose = clip === null ? skeleton.rest : take.sample([time], { interpolate: true });
  const points = Float32Array.from(
    bodyFromImport(imported, skeleton).parts.flatMap((part) => [...skinPart(part, pose).positions]),
  );
  expectClose(
    spanOf(points),
    indices(3).map((axis) => [min[axis], max[axis]]),
    2 * expected.tolerance,
  );
});

test.skipIf(!hasBlender())("Blender opens the GLBs, BVHs and FBXs with the same poses", async () => {
  const jobs = [];
  for (const path of sources) {
    const takes = clipsOrRest(toMetres(await readMotionFile(path)));
    const frame = Math.floor(takes[0].frameCount * 0.6);
    for (const format of /bvh$|locomotions|robot/.test(path) ? ["glb", "bvh"] : ["glb", "bvh", "fbx"])
      jobs.push({ file: outputs[format][path][0], frame, seconds: frame / takes[0].framerate, take: takes[0] });
  }
  writeFileSync(join(folder, "jobs.json"), JSON.stringify(jobs.map(({ take, ...job }) => job)));
  runBlender(
    folder,
    `
# Blender 3.4 opens BVH files in a mode that Python 3.11 no longer has.
from io_anim_bvh import import_bvh
import_bvh.open = lambda path, mode: open(path, encoding="utf8")
results = []
for job in json.load(open("jobs.json")):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    if job["file"].endswith(".glb"):
        bpy.ops.import_scene.gltf(filepath=job["file"])
        frame = job["seconds"] * bpy.context.scene.render.fps
    elif job["file"].endswith(".fbx"):
        bpy.ops.import_scene.fbx(filepath=job["file"])
        frame = job["seconds"] * bpy.context.scene.render.fps / bpy.context.scene.render.fps_base + 1
    else:
        bpy.ops.import_anim.bvh(filepath=job["file"], global_scale=0.01)
        frame = job["frame"] + 1
    rigs = [o for o in bpy.data.objects if o.type == "ARMATURE"]
    bpy.context.scene.frame_set(int(frame), subframe=frame % 1)
    places = {o.name: o.matrix_world.translation for o in bpy.data.objects}
    places.update({b.name: rig.matrix_world @ b.head for rig in rigs for b in rig.pose.bones})
    results.append({name: [p.x, p.z, -p.y] for name, p in places.items()})
json.dump(results, open("results.json", "w"))`,
  );
  const results = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  for (const [i, { file, frame, take }] of jobs.entries()) {
    // Nodes with no name of their own get another from Blender than from us.
    const joints = take.hierarchy.names.filter((name) => !name.startsWith("#"));
    const positions = joints.flatMap(
      (name) => results[i][name] ?? results[i][name.replaceAll(" ", "_")] ?? [Number.NaN, 0, 0],
    );
    expect
      .soft(worstDistance(positions, take.sample([frame / take.framerate], { joints }).positions), basename(file))
      .toBeLessThan(sizeOf(take.frame(0)) / 2000);
  }
});
