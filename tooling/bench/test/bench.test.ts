import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { motionsFromImport } from "@ai4anim/animation";
import { readBvh } from "@ai4anim/import";
import { findNumpyPython, temporaryFolder, walkerBvh } from "@ai4anim/testing";
import { expect, test } from "vitest";
import { compare } from "../src/compare.js";
import { keepingBytecodeIn } from "../src/contenders.js";
import { runProgram } from "../src/processes.js";
import { formatComparison } from "../src/report.js";
import { featureBatches } from "../src/works/feature-batch.js";

const main = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const python = findNumpyPython();
const taking = (...rounds) => {
  const left = [...rounds];
  return () => ({ work: left.shift() });
};
const failing = () => {
  throw new Error("no module named torch");
};

test("the baseline is the fastest peer that is there, by the medians of the rounds", () => {
  const row = { work: "work", title: "Work", peers: ["slow", "fast", "gone"], target: 6, note: "Guessed." };
  const contenders = { ai4anim: taking(2, 90, 1), slow: taking(50, 50, 50), fast: taking(1, 10, 11), gone: failing };
  const comparison = compare([row], contenders, { rounds: 3 });
  expect(comparison.results).toMatchObject([{ baseline: "fast", ratio: 5, bestRatio: 1, verdict: "short" }]);
  expect(formatComparison(comparison)).toMatch(
    /Work \* +\| 2 +\| slow 50, fast 10, gone absent \| 5× +\| 1× +\| 6×, short.*\* Guessed.*gone is absent: no module named torch/s,
  );
});

test.for([
  [1, 0.79, "short"],
  [1, 0.8, "tie"],
  [1, 1.2, "tie"],
  [1, 1.3, "met"],
  [1.2, 1.19, "short"],
  [1.2, 1.2, "met"],
  [2, undefined, "not measured"],
])("against a target of %s, a ratio of %s is: %s", ([target, ratio, verdict]) => {
  const row = { work: "work", title: "Work", peers: ["peer"], target };
  expect(compare([row], { ai4anim: taking(1), peer: taking(ratio) }, { rounds: 1 }).results[0].verdict).toBe(verdict);
});

test.skipIf(!python)("Python keeps its compiled files, even where it is told not to", ({ onTestFinished }) => {
  const folder = temporaryFolder(onTestFinished);
  runProgram(python, ["-c", "import json"], { PYTHONDONTWRITEBYTECODE: "1", ...keepingBytecodeIn(folder) });
  expect(readdirSync(folder, { recursive: true })).toContainEqual(expect.stringMatching(/decoder.*\.pyc$/));
});

test("a batch has the baseline's size", () => {
  const [motion] = motionsFromImport(readBvh(walkerBvh({ naming: "xsens", scale: 1 })), { nodes: "all" });
  const arrays = featureBatches(motion).run();
  expect(arrays.map(({ length }) => length)).toEqual([32 * 441, 32 * 16 * 279]);
  expect(arrays.every((values) => values.every(Number.isFinite))).toBe(true);
});

test("with no peer and no test data it still runs, and says what is absent", () => {
  const env = { ...process.env, SHARED_DIR: "no-such-folder", AI4ANIMATIONPY: "" };
  const { stdout } = spawnSync(process.execPath, [main, "--json", "--rounds", "1", "--only", "fabrikLeg", "npzLoad"], {
    env,
  });
  expect(JSON.parse(`${stdout}`)).toMatchObject({
    results: [
      { work: "npzLoad", milliseconds: { ai4anim: null, ai4animationpy: null } },
      { work: "fabrikLeg", milliseconds: { ai4anim: expect.any(Number) }, verdict: "not measured" },
    ],
    absent: { ai4animationpy: expect.stringMatching(/--upstream/) },
  });
});

test("an hour of steps leaves no memory behind, and makes little garbage", () => {
  const [hour] = JSON.parse(runProgram(process.execPath, [main, "--json", "--garbage"])).rows;
  expect(hour["Growth, KB"]).toBeLessThan(500);
  expect(hour["Garbage per step, bytes"]).toBeLessThan(2000);
});
