import { execFileSync } from "node:child_process";
import { NpzArchive, writeNpy, writeNpz } from "@ai4anim/animation";
import { findNumpyPython } from "@ai4anim/testing";
import { unzipSync, zipSync } from "fflate";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import * as inBrowsers from "../../import/src/deflate.js";
import * as inNode from "../../import/src/node/deflate.js";

const data = Float32Array.from({ length: 30_000 }, (_, i) => Math.sin(i % 100));
const array = { shape: [data.length], data };
const open = (bytes) => new NpzArchive(bytes, { fileName: "a.npz" });
const python = findNumpyPython();

afterEach(() => vi.restoreAllMocks());

describe.for(["Node's zlib", "the browser's inflate"])("with %s", (inflater) => {
  beforeEach(() => {
    if (inflater === "Node's zlib") return;
    for (const [name, portable] of Object.entries(inBrowsers)) vi.spyOn(inNode, name).mockImplementation(portable);
  });

  test.for([0, 1, 9])("an archive that another library wrote at level %i is read, also ahead", async (level) => {
    const archive = open(
      zipSync({ "é.npy": [writeNpy(array), { level, comment: "note", extra: { 7: Uint8Array.of(1) } }] }),
    );
    await archive.prepare(["é", "missing"]);
    archive.array("é").data.fill(0);
    expect(archive.array("é").data).toEqual(data);
  });

  test.for([true, false])("another library reads what is written with compress %s", (compress) => {
    const bytes = writeNpz({ a: array }, { compress });
    expect(unzipSync(bytes)["a.npy"]).toEqual(writeNpy(array));
    expect(bytes.length < data.byteLength / 10).toBe(compress);
  });

  test.for([
    [-1, "longer"],
    [-100_000, "longer"],
    [1, "shorter"],
    [200_000_000, "shorter"],
  ])("a member whose size is off by %i is refused as %s", async ([change, word]) => {
    const bytes = Buffer.from(writeNpz({ a: array }));
    const size = bytes.lastIndexOf("PK\x01\x02") + 24;
    bytes.writeUInt32LE(bytes.readUInt32LE(size) + change, size);
    const archive = open(bytes);
    await archive.prepare(["a"]);
    expect(() => archive.array("a")).toThrow(`a.npz: it is damaged (it is ${word} than it claims)`);
  });
});

test.skipIf(!python)("64-bit sizes, as in an archive beyond 4 GB, and a comment are read (needs NumPy)", () => {
  const script = `
import io, sys, zipfile, numpy
zipfile.ZIP64_LIMIT = 10
file = io.BytesIO()
with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
    archive.comment = b"x" * 60000
    for key in "ab":
        with archive.open(key + ".npy", "w", force_zip64=True) as member:
            numpy.save(member, numpy.arange(3, dtype="f4"))
sys.stdout.buffer.write(file.getvalue())`;
  const bytes = execFileSync(python, ["-c", script]);
  expect(bytes.includes("PK\x06\x06")).toBe(true);
  expect([...new NpzArchive(bytes).numbers("b", [3])]).toEqual([0, 1, 2]);
});

test.for([true, false])("with compress %s, no changed byte gives other numbers", (compress) => {
  const small = { shape: [4], data: Float32Array.of(1, 2, 3, 4) };
  const bytes = writeNpz({ a: small }, { compress });
  const outcomes = Array.from(bytes, (byte, at) => {
    try {
      return `${open(bytes.with(at, byte ^ 4)).numbers("a", [4])}`;
    } catch ({ message }) {
      return /does not match its checksum/.test(message) ? "checksum" : "refused";
    }
  });
  expect(new Set(outcomes)).toEqual(new Set(["1,2,3,4", "checksum", "refused"]));
});

test.skipIf(!python)("every type of number and text that NumPy has for a clip is read (needs NumPy)", () => {
  const script = `
import io, sys, numpy as np
names = ["Hüfte", "", "a" * 70]
arrays = {order + t: np.array([0, 1, 100], order + t) for order in "<>" for t in "f2 f4 f8 i1 i2 i4 i8 u1 u2 u4 u8".split()}
encoded = [name.encode() for name in names]
objects = {"str_": map(np.str_, names), "bytes_": map(np.bytes_, encoded), "bytes": encoded}
texts = {key: np.array(list(items) + [None], object) for key, items in objects.items()}
texts.update(S=np.array(encoded + [b""]), U=np.array(names + [""], ">U70"))
file = io.BytesIO()
halves = np.arange(65536, dtype="u2").view("f2")
np.savez(file, halves=halves, singles=halves.astype("f4"), negative=np.array([-1, -300], "i2"), **arrays, **{"text " + key: value for key, value in texts.items()})
sys.stdout.buffer.write(file.getvalue())`;
  const archive = open(execFileSync(python, ["-c", script]));
  expect([archive.keys.length, ...archive.numbers("negative", [2])]).toEqual([30, -1, -300]);
  expect([...archive.numbers("halves", [65536])]).toEqual([...archive.numbers("singles", [65536])]);
  for (const key of archive.keys.slice(3)) {
    if (key.startsWith("text")) expect(archive.strings(key), key).toEqual(["Hüfte", "", "a".repeat(70), ""]);
    else expect([...archive.numbers(key, [3])], key).toEqual([0, 1, 100]);
  }
});

test("long arrays come back whole, and shrink most where they repeat", () => {
  const written = [300_000, 100].map((period) => {
    const values = Float32Array.from({ length: 300_000 }, (_, i) => Math.sin(i % period));
    const bytes = writeNpz({ values: { shape: [values.length], data: values } });
    expect(Buffer.from(values.buffer).equals(Buffer.from(open(bytes).array("values").data.slice().buffer))).toBe(true);
    return bytes.length / values.byteLength;
  });
  expect(written[0]).toBeLessThan(0.95);
  expect(written[1]).toBeLessThan(0.05);
});
