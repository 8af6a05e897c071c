import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bodyFromImport, Hierarchy, Motion } from "@ai4anim/animation";
import { skinPart } from "@ai4anim/animation/internal";
import { loadMotion, readMotionFile } from "@ai4anim/animation/node";
import { writeBvh, writeFbx } from "@ai4anim/export";
import { indices, vec3At } from "@ai4anim/math";
import { expectClose, folderWith, hasBlender, runBlender, walkerBvh } from "@ai4anim/testing";
import { AnimationMixer, LoadingManager, Texture, Vector3 } from "three";
import { BVHLoader } from "three/addons/loaders/BVHLoader.js";
import { FBXLoader } from "three/addons/loaders/FBXLoader.js";
import { afterAll, expect, test, vi } from "vitest";
import { convertOne, heroGltf } from "./hero.js";

const folder = folderWith(afterAll, { "hero.gltf": await heroGltf(), "walk.bvh": walkerBvh({ seconds: 1 }) });
const at = (name) => join(folder, name);
const FRAME = 20;
await convertOne(at("walk.bvh"), at("cast.glb"), { character: { path: at("hero.gltf") }, rootMotion: "root-node" });
const { imported, clips, skeleton } = await readMotionFile(at("cast.glb"), { meshes: true });
const pose = clips[0].frame(FRAME);
const figure = skinPart(
  bodyFromImport(imported, skeleton).parts.find(({ name }) => name === "Figure"),
  pose,
).positions;
writeFileSync(at("cast.fbx"), writeFbx(clips, { source: imported, sourceTakes: [] }));

// It stands above the origin at rest, its names have spaces, and a joint below the root slides.
const { names, parents } = skeleton.hierarchy;
const lifted = { ...skeleton.rest, positions: skeleton.rest.positions.map((value, i) => value + Number(i % 3 === 1)) };
const spaced = new Motion({
  ...clips[0],
  rest: lifted,
  hierarchy: new Hierarchy(
    names.map((name) => `Bip01 ${name}`),
    parents,
  ),
});
const bvhNames = names.map((name) => `Bip01_${name}`);
writeFileSync(at("cast.bvh"), writeBvh(spaced));

function playInThree(root, clip, joints) {
  const mixer = new AnimationMixer(root);
  mixer.clipAction(clip).play();
  mixer.update(FRAME / 30);
  root.updateMatrixWorld(true);
  return joints.flatMap((name) =>
    root.getObjectByName(name).getWorldPosition(new Vector3()).multiplyScalar(0.01).toArray(),
  );
}

test("three.js and we read a BVH alike, and we get its bones back", async () => {
  const { skeleton: bones, clip } = new BVHLoader().parse(readFileSync(at("cast.bvh"), "utf8"));
  expectClose(playInThree(bones.bones[0], clip, bvhNames), pose.positions, 1e-4);
  const ours = await loadMotion(at("cast.bvh"), { scale: 0.01 });
  expect(ours.hierarchy.names.toSorted()).toEqual(bvhNames.toSorted());
  expectClose(ours.sample([FRAME / 30], { joints: bvhNames }).positions, pose.positions, 1e-4);
  expectClose(vec3At(ours.rest.positions, ours.hierarchy.indexOf("Bip01_Hips")), [0, 0.98, 0]);
});

test("three.js and we read an FBX alike, with its skin and blend shapes", async () => {
  vi.stubGlobal("window", { URL });
  const manager = new LoadingManager().addHandler(/png$/, { path: "", setPath() {}, load: () => new Texture() });
  const scene = new FBXLoader(manager).parse(new Uint8Array(readFileSync(at("cast.fbx"))).buffer, "");
  expect(scene.animations.map(({ name }) => name)).toEqual(["walk", "nod"]);
  expectClose(playInThree(scene, scene.animations[0], names), pose.positions, 1e-4);
  const mesh = scene.getObjectByName("Figure");
  expect(Object.keys(mesh.morphTargetDictionary)).toEqual(["blink", "smile"]);
  const points = indices(figure.length / 3).map((vertex) =>
    mesh.localToWorld(mesh.getVertexPosition(vertex, new Vector3())).multiplyScalar(0.01).toArray(),
  );
  expectClose(points, figure, 1e-4);
  expectClose(
    (await loadMotion(at("cast.fbx"))).sample([FRAME / 30], { joints: names }).positions,
    pose.positions,
    1e-4,
  );
});

test.skipIf(!hasBlender())("Blender reads that BVH and that FBX as we do, and shows the skin", () => {
  runBlender(
    folder,
    `
from io_anim_bvh import import_bvh
import_bvh.open = lambda path, mode: open(path, encoding="utf8")
upright = lambda p: [p.x, p.z, -p.y]
def joints():
    bpy.context.scene.frame_set(${FRAME + 1})
    return {b.name: upright(o.matrix_world @ b.head) for o in bpy.data.objects if o.type == "ARMATURE" for b in o.pose.bones}
bpy.ops.import_scene.fbx(filepath="cast.fbx")
result = {"fbx": joints(), "images": [list(i.size) for i in bpy.data.images]}
mesh = bpy.data.objects["Figure"]
result["shapes"] = [k.name for k in mesh.data.shape_keys.key_blocks][1:]
shown = mesh.evaluated_get(bpy.context.evaluated_depsgraph_get())
result["skin"] = [upright(shown.matrix_world @ v.co) for v in shown.data.vertices]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_anim.bvh(filepath="cast.bvh", global_scale=0.01)
result["bvh"] = joints()
json.dump(result, open("result.json", "w"))`,
  );
  const { fbx, bvh, skin, shapes, images } = JSON.parse(readFileSync(at("result.json"), "utf8"));
  expectClose(
    [names.map((name) => fbx[name]), bvhNames.map((name) => bvh[name]), skin],
    [pose.positions, pose.positions, figure],
    2e-4,
  );
  expect([shapes, images]).toEqual([["blink", "smile"], [[1, 1]]]);
});
