import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  Motion,
  MotionModule,
  motionsFromImport,
  NpzArchive,
  readGuidanceNpz,
  readMotionNpz,
  readNpy,
  trimMotion,
  writeGuidanceNpz,
  writeMotionNpz,
  writeNpy,
  writeNpz,
} from "@ai4anim/animation";
import { loadMotion, openDataset, saveMotion, writeWhole } from "@ai4anim/animation/node";
import { readBvh } from "@ai4anim/import";
import { expectClose, findNumpyPython, temporaryFolder, walkerBvh } from "@ai4anim/testing";
import { describe, expect, onTestFinished, test } from "vitest";

const [walk] = motionsFromImport(readBvh(walkerBvh({ seconds: 1 }), { scale: 0.01, fileName: "gå 🚶.bvh" }));
const python = findNumpyPython();

function withMembers(changes) {
  const archive = new NpzArchive(writeMotionNpz(walk));
  const members = { ...Object.fromEntries(archive.keys.map((key) => [key, archive.array(key)])), ...changes };
  return writeNpz(Object.fromEntries(Object.entries(members).filter(([, array]) => array)));
}

describe("NPZ", () => {
  test("a motion comes back whole, with its scale baked in", () => {
    const scaled = new Motion(walk);
    scaled.scale = 2;
    const { name, framerate, hierarchy, rotations } = walk;
    expectClose(readMotionNpz(writeMotionNpz(scaled)), {
      name,
      framerate,
      hierarchy: { names: hierarchy.names, parents: hierarchy.parents },
      rotations,
      positions: walk.positions.map((value) => 2 * value),
    });
  });

  test("parents come from names where the indices are missing", () =>
    expect(readMotionNpz(withMembers({ parent_indices: undefined })).hierarchy.parents).toEqual(
      walk.hierarchy.parents,
    ));

  test.each([
    ["a missing array", withMembers({ framerate: undefined }), /no "framerate" array/],
    [
      "a wrong shape",
      withMembers({ positions: { shape: [2], data: new Float32Array(2) } }),
      /"positions" has shape \(2\)/,
    ],
    ["a bad rate", withMembers({ framerate: { shape: [], data: Float64Array.of(0) } }), /framerate/],
    ["a cut-off file", writeMotionNpz(walk).subarray(0, 900), /damaged/],
  ])("%s is refused, with the file's name", (_, bytes, cause) => {
    expect(() => readMotionNpz(bytes, "take.npz")).toThrow(cause);
    expect(() => readMotionNpz(bytes, "take.npz")).toThrow(/^take\.npz/);
  });

  test("a pickle that names any other global is refused", () => {
    const header = Buffer.from(writeNpy({ shape: [0], data: [] }))
      .toString("latin1")
      .replace("'<U1'", "'|O' ");
    expect(() => readNpy(Buffer.from(`${header}\x80\x03cbuiltins\nprint\n.`, "latin1"))).toThrow(
      /"builtins.print", which is not plain data/,
    );
  });

  test("guidance is matched by name", () => {
    const bytes = writeGuidanceNpz({ id: "idle", names: ["a", "b"], positions: Float32Array.of(1, 2, 3, 4, 5, 6) });
    expectClose(readGuidanceNpz(bytes, { joints: ["b", "a"] }), { id: "idle", positions: [4, 5, 6, 1, 2, 3] });
    expect(() => readGuidanceNpz(bytes, { joints: ["c"] })).toThrow(/unknown bone "c"/);
  });

  test.skipIf(!python)("NumPy reads ours without a pickle, and we read its doubles, Fortran order and pickles", () => {
    const folder = temporaryFolder(onTestFinished);
    writeFileSync(join(folder, "ours.npz"), writeMotionNpz(walk));
    const script = `
import numpy as np
arrays = dict(np.load("ours.npz", allow_pickle=False))
arrays["positions"] = np.asfortranarray(arrays["positions"].astype("f8") + 1)
arrays["parent_names"] = np.array([str(name) or None for name in arrays["parent_names"]], dtype=object)
arrays["many"] = np.array(["joint%d" % i for i in range(1500)] + [None], dtype=object)
del arrays["parent_indices"]
np.savez("theirs.npz", **arrays)`;
    execFileSync(python, ["-c", script], { cwd: folder });
    const bytes = readFileSync(join(folder, "theirs.npz"));
    expectClose(readMotionNpz(bytes), {
      name: walk.name,
      hierarchy: { parents: walk.hierarchy.parents },
      positions: walk.positions.map((value) => value + 1),
    });
    expect(new NpzArchive(bytes).array("many").data.slice(-2)).toEqual(["joint1499", null]);
  });
});

describe("files", () => {
  test("a dataset sorts before it limits, and knows clips by their stems", async () => {
    const folder = temporaryFolder(onTestFinished);
    for (const path of ["z_walk", "sub/b_run.NPZ", "a_walk"]) await saveMotion(join(folder, path), walk);
    const dataset = await openDataset(folder, {
      limit: 2,
      operation: (clip) => trimMotion(clip, [0, 4]),
      modules: [(clip) => new MotionModule(clip)],
    });
    expect([dataset.names, dataset.filter("walk").names, dataset.filter("Walk").length]).toEqual([
      ["a_walk", "b_run"],
      ["a_walk"],
      0,
    ]);
    expect((await dataset.load("b_run")).module(MotionModule).motion.frameCount).toBe(5);
    await expect(dataset.load("b_rum")).rejects.toThrow(/Did you mean "b_run"/);
  });

  test("a missing file is named", () =>
    expect(loadMotion("nowhere/clip.bvh")).rejects.toThrow(/^nowhere\/clip.bvh: there is no such file/));

  test("a failed write leaves nothing behind", async () => {
    const folder = temporaryFolder(onTestFinished);
    mkdirSync(join(folder, "taken"));
    await expect(writeWhole(join(folder, "taken"), "text")).rejects.toThrow(/taken: this is a folder/);
    expect(readdirSync(folder)).toEqual(["taken"]);
  });
});
