import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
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
import { InputError, Random } from "@ai4anim/math";
import {
  casePath,
  expectClose,
  findNumpyPython,
  folderWith,
  mutate,
  temporaryFolder,
  walkerBvh,
} from "@ai4anim/testing";
import { describe, expect, onTestFinished, test } from "vitest";

const [walk] = motionsFromImport(readBvh(walkerBvh({ seconds: 1 }), { scale: 0.01, fileName: "gå 🚶.bvh" }));
const python = findNumpyPython();

function withMembers(changes) {
  const archive = new NpzArchive(writeMotionNpz(walk));
  const members = { ...Object.fromEntries(archive.keys.map((key) => [key, archive.array(key)])), ...changes };
  return writeNpz(Object.fromEntries(Object.entries(members).filter(([, array]) => array)));
}

const WITH_NAN = writeMotionNpz(
  new Motion({ ...walk, positions: walk.positions.with(3 * (2 * walk.hierarchy.count + 1), Number.NaN) }),
);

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
    ["a cut-off file", writeMotionNpz(walk).subarray(0, 900), /truncated.*offset 900/],
    ["a NaN", WITH_NAN, /"mixamorig:Spine" is NaN or infinite in frame 2/],
    ["a web page", Buffer.from("<html>"), /an HTML page/],
  ])("%s is refused, with the file's name", (_, bytes, cause) => {
    expect(() => readMotionNpz(bytes, { fileName: "take.npz" })).toThrow(cause);
    expect(() => readMotionNpz(bytes, { fileName: "take.npz" })).toThrow(/^take\.npz/);
  });

  test("on request, a NaN holds the value before it", () => {
    const gaps = [];
    const motion = readMotionNpz(WITH_NAN, { onGap: (frame) => gaps.push(frame) });
    expectClose([gaps, motion.positionAt(2 / 30, 1)], [2, walk.positionAt(1 / 30, 1)]);
  });

  test("a size that only the directory claims is refused", () => {
    const bytes = Buffer.from(writeMotionNpz(walk));
    const sizeField = bytes.indexOf("PK\x01\x02") + 24;
    expect(() => readMotionNpz(bytes, { limits: { decompressedBytes: 1000 } })).toThrow("--limit decompressedBytes=N");
    bytes.writeUInt32LE(1e9, sizeField);
    expect(() => readMotionNpz(bytes)).toThrow(/it is damaged/);
  });

  test.each([true, false])("any damage ends in finite poses or an input error (compressed: %s)", (compress) => {
    const archive = new NpzArchive(writeMotionNpz(trimMotion(walk, [0, 1])));
    const original = writeNpz(Object.fromEntries(archive.keys.map((key) => [key, archive.array(key)])), { compress });
    const random = new Random(1);
    const read = (bytes) => {
      try {
        const { positions, rotations } = readMotionNpz(bytes);
        return [...positions, ...rotations].every(Number.isFinite) ? "read" : "not finite";
      } catch (error) {
        return error instanceof InputError ? "refused" : error;
      }
    };
    const rounds = Number(process.env.MUTATION_ROUNDS ?? 1000);
    expect(new Set(Array.from({ length: rounds }, () => read(mutate(original, random))))).toEqual(
      new Set(["read", "refused"]),
    );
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

  test("a dataset takes every format, and every take", async () => {
    const [fbx, gltf] = ["takes_on_one_timeline.fbx", "cubic_spline_tangents.gltf"].map((name) =>
      readFileSync(casePath(name)),
    );
    const dataset = await openDataset(
      folderWith(onTestFinished, { "a.bvh": walkerBvh(), "b.fbx": fbx, "c.gltf": gltf }),
    );
    expect(dataset.names).toEqual(["a", "b@First", "b@Second", "b@Trimmed", "c"]);
    expect(`b@${(await dataset.load(2)).name}`).toBe(dataset.names[2]);
  });

  test("a glTF reads nothing outside its folder or from the network, unless allowed", async () => {
    const json = JSON.parse(readFileSync(casePath("cubic_spline_tangents.gltf"), "utf8"));
    const data = Buffer.from(json.buffers[0].uri.split(",")[1], "base64");
    const folder = folderWith(onTestFinished, { "outside.bin": data, "model/sub/in side.bin": data });
    symlinkSync(join(folder, "outside.bin"), join(folder, "model/link.bin"));
    let requests = 0;
    const server = createServer((_, response) => response.end(data, () => requests++));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close());
    const load = (uri, options) => {
      writeFileSync(join(folder, "model/a.gltf"), JSON.stringify({ ...json, buffers: [{ ...json.buffers[0], uri }] }));
      return loadMotion(join(folder, "model/a.gltf"), options);
    };
    const { positions } = await load("sub/in%20side.bin");
    const outside = join(folder, "outside.bin");
    const references = [
      "../outside.bin",
      "%2e%2e%2Foutside.bin",
      "..\\outside.bin",
      outside,
      `file://${outside}`,
      "link.bin",
      `http://127.0.0.1:${server.address().port}/a.bin`,
    ];
    for (const uri of references) await expect(load(uri), uri).rejects.toThrow(/--allow-external/);
    expect(requests).toBe(0);
    for (const uri of references) expect((await load(uri, { allowExternal: true })).positions).toEqual(positions);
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
