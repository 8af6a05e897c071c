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
