import { addStandardModules, Dataset, Motion, motionsFromImport } from "@ai4anim/animation";
import { Actor, cubeMesh, cylinderMesh, Engine, MeshRenderer, MotionEditor, rigidBody, sphereMesh } from "@ai4anim/ecs";
import { readBvh } from "@ai4anim/import";
import { between, InputError, indices, v3, vec3, vec3At } from "@ai4anim/math";
import { walkerBvh } from "@ai4anim/testing";
import { expect, test } from "vitest";

const [walk] = motionsFromImport(readBvh(new TextEncoder().encode(walkerBvh()), { scale: 0.01 }));
const body = rigidBody(cubeMesh(0.1));
const entry = (name, wait = 0) => ({
  name,
  load: () => new Promise((resolve) => setTimeout(resolve, wait, addStandardModules(new Motion({ ...walk, name })))),
});

async function startEditor(...more) {
  const engine = new Engine({}, { mode: "manual" });
  const dataset = new Dataset([entry("first"), ...more]);
  const editor = engine.scene.createEntity("editor").addComponent(MotionEditor, dataset, { bodyOf: () => body });
  await engine.step(0);
  return { engine, editor };
}

test("it plays without a window, at its speed, and loops", async () => {
  const { engine, editor } = await startEditor();
  editor.speed = 2;
  await engine.step(0.5);
  expect(engine.scene.find("mixamorig:Hips").position).toEqual(walk.positionAt(1, 0));
  await engine.step(walk.duration / 2);
  expect(editor.time).toBeCloseTo(1);
  editor.stepFrames(-1000);
  await engine.step(1);
  expect([editor.time, editor.isPlaying]).toEqual([0, false]);
});

test("scale and mirror reach the entities that the mesh follows", async () => {
  const { engine, editor } = await startEditor();
  Object.assign(editor, { scale: 1.5, mirrored: true });
  await engine.step(0.3);
  const [x, y, z] = walk.positionAt(0.3, walk.hierarchy.indexOf("mixamorig:RightFoot"));
  const foot = engine.scene.find("mixamorig:LeftFoot");
  expect(foot.position).toEqual([-x, y, z].map((value) => expect.closeTo(1.5 * value, 4)));
  expect(foot.scale).toEqual([1.5, 1.5, 1.5]);
});

test("the last clip asked for wins, rewound, and leaves no entity of the one before", async () => {
  const { engine, editor } = await startEditor(entry("slow", 30), entry("quick"));
  const count = engine.scene.entities.length;
  await engine.step(1);
  await Promise.all([editor.open("slow"), editor.open("quick")]);
  expect([editor.motion.name, editor.time, engine.scene.entities.length]).toEqual(["quick", 0, count]);
});

test.for([
  [new InputError("bad", "bad.bvh: it is empty."), "bad.bvh: it is empty."],
  [new RangeError("too deep"), "bad: too deep"],
])("a clip that fails with %s leaves the last one playing", async ([error, shown]) => {
  const { engine, editor } = await startEditor({ name: "bad", load: () => Promise.reject(error) });
  await editor.open("bad");
  await engine.step(0.5);
  expect([editor.error, editor.motion.name, editor.time]).toEqual([shown, "first", 0.5]);
});

test("a skinned body needs its actor first", () => {
  const entity = new Engine().scene.createEntity("hero");
  const skinned = { parts: [{ ...body.parts[0], inverseBindMatrices: new Float32Array(16 * walk.hierarchy.count) }] };
  expect(() => entity.addComponent(MeshRenderer, skinned)).toThrow(/"hero" needs \d+ joints.*Attach the Actor first/);
  entity.addComponent(Actor, walk.skeleton);
  expect(entity.addComponent(MeshRenderer, skinned).joints).toHaveLength(walk.hierarchy.count);
});

test.for([
  ["cube", cubeMesh(2), 8],
  ["sphere", sphereMesh(1), (4 / 3) * Math.PI],
  ["cylinder", cylinderMesh(1, 2), 2 * Math.PI],
])("a %s is closed and faces outwards", ([, { positions, normals, indices: corners }, volume]) => {
  let total = 0;
  for (const triangle of indices(corners.length / 3)) {
    const [a, b, c] = [0, 1, 2].map((corner) => vec3At(positions, corners[3 * triangle + corner]));
    const area = vec3.cross(v3(), between(a, b), between(a, c));
    expect(vec3.dot(area, vec3At(normals, corners[3 * triangle]))).toBeGreaterThan(-1e-9);
    total += vec3.dot(a, area) / 6;
  }
  expect(total / volume).toBeCloseTo(1, 1);
});
