import { Engine, MotionEditor } from "@ai4anim/ecs";
import { InputError } from "@ai4anim/math";
import { walkerBvh } from "@ai4anim/testing";
import viewer from "@ai4anim/viewer";
import { expect, test } from "vitest";

async function engineOn(text, mode) {
  const renderer = { camera: { cut: () => {} }, input: { droppedFiles: [], wasPressed: () => false }, save: () => {} };
  const read = async () => new TextEncoder().encode(text);
  return new Engine(await viewer({ renderer, settings: { fileNames: ["walk.bvh"] }, read }), { mode });
}

const editorOf = (engine) => engine.scene.find("Editor").component(MotionEditor);

test("a run of set frames fails on a file that does not open", async () => {
  const failure = await (await engineOn("<html></html>", "manual")).step(0).catch((error) => error);
  expect(failure).toBeInstanceOf(InputError);
  expect(failure.message).toMatch(/^walk\.bvh.*HTML/);
});

test("a run of set frames plays a file that opens", async () => {
  const engine = await engineOn(walkerBvh(), "manual");
  await engine.step(0.5);
  expect(editorOf(engine)).toMatchObject({ time: 0.5, motion: { name: "walk" } });
});

test("any other run shows the error, and goes on", async () => {
  const engine = await engineOn("<html></html>", "headless");
  await engine.step(0);
  expect(editorOf(engine).error).toMatch(/^walk\.bvh.*HTML/);
});
