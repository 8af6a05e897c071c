import * as fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { lockFolder, replaceFiles, writeDraft, writeWhole } from "@ai4anim/animation/node";
import { folderWith } from "@ai4anim/testing";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { namesBelow } from "../src/node/writing/swap.js";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, renameSync: vi.fn(real.renameSync), symlinkSync: vi.fn(real.symlinkSync) };
});
const { renameSync } = await vi.importActual("node:fs");
afterEach(() => void vi.resetAllMocks());

const isPosix = process.platform !== "win32";
const contents = (folder) =>
  Object.fromEntries(
    namesBelow(folder)
      .filter((name) => !name.startsWith(".ai4anim/"))
      .map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]),
  );
const write = async (folder, files, options) => {
  const warnings = [];
  const fill = (drafts) => Promise.all(Object.entries(files).map(([name, text]) => writeDraft(drafts, name, text)));
  await replaceFiles(folder, fill, { onWarning: (line) => warnings.push(line), ...options });
  return warnings;
};
const failure = (code) => Object.assign(new Error(code), { code, dest: "loss.csv" });

describe("a set of files", () => {
  test("keeps what is in its way and says so, unless that is the same", async () => {
    const folder = folderWith(onTestFinished, { a: "mine", "a.1": "older", b: "same", other: "stays" });
    expect(await write(folder, { a: "new", b: "same" })).toEqual([expect.stringMatching(/a was there .* as a\.2\./)]);
    expect(contents(folder)).toEqual({ a: "new", "a.1": "older", "a.2": "mine", b: "same", other: "stays" });
  });

  test("with a record, replaces and removes only what it wrote and nobody changed", async () => {
    const folder = folderWith(onTestFinished, {});
    await write(folder, { a: "1", b: "1", "in/c": "1", d: "1" }, { record: "set" });
    for (const name of ["b", "d"]) fs.writeFileSync(join(folder, name), "e");
    expect(await write(folder, { a: "2", b: "2" }, { record: "set" })).toHaveLength(2);
    expect(contents(folder)).toEqual({ a: "2", b: "2", "b.1": "e", "d.1": "e" });
  });

  test("changes nothing and makes no folder if it is not finished", async () => {
    const folder = folderWith(onTestFinished, { a: "old" });
    const fill = (drafts) => writeDraft(drafts, "a", "new").then(() => Promise.reject(new Error("midway")));
    for (const out of [folder, join(folder, "x/y")]) await expect(replaceFiles(out, fill)).rejects.toThrow("midway");
    expect([fs.readdirSync(folder), contents(folder)]).toEqual([["a"], { a: "old" }]);
  });

  const [OLD, NEW] = [
    { a: "old", "in/b": "old", gone: "old" },
    { a: "new", "in/b": "new", added: "new" },
  ];
  const OPTIONS = { mayReplace: (name) => name !== "a", outdated: ["gone"] };

  test.for(["with", "without"])("is undone whichever rename fails, on a disk %s links", async (links) => {
    if (links === "without") fs.symlinkSync.mockImplementation(() => expect.unreachable());
    for (let failing = 0; ; failing++) {
      const folder = folderWith(onTestFinished, OLD);
      let count = 0;
      fs.renameSync.mockImplementation((from, to) => {
        if (count++ === failing) throw failure("ENOSPC");
        renameSync(from, to);
      });
      const error = await write(folder, NEW, OPTIONS).then(
        () => undefined,
        (error) => error,
      );
      expect(contents(folder)).toEqual(error ? OLD : { ...NEW, "a.1": "old" });
      if (!error) return expect(failing).toBeGreaterThan(2);
      expect(error.message).toMatch(/disk is full/);
    }
  });

  test.runIf(isPosix)("is all old or all new wherever its process is killed, and the next run tidies up", async () => {
    const [folder, moments] = [folderWith(onTestFinished, OLD), folderWith(onTestFinished, {})];
    let count = 0;
    fs.renameSync.mockImplementation((from, to) => {
      renameSync(from, to);
      fs.cpSync(folder, join(moments, `${count++}`), { recursive: true, verbatimSymlinks: true });
    });
    await write(folder, NEW, { ...OPTIONS, mayReplace: () => true });
    vi.resetAllMocks();
    expect(count).toBeGreaterThan(5);
    for (const moment of fs.readdirSync(moments).map((name) => join(moments, name))) {
      const present = Object.keys({ ...OLD, ...NEW }).filter((name) => fs.existsSync(join(moment, name)));
      const seen = Object.fromEntries(present.map((name) => [name, fs.readFileSync(join(moment, name), "utf8")]));
      expect([OLD, NEW]).toContainEqual(seen);
      const claim = fs.readdirSync(moment).find((name) => name.endsWith(".part"));
      fs.utimesSync(join(moment, claim), 0, 0);
      await (await lockFolder(moment))();
      expect(contents(moment)).toEqual(seen);
    }
  });

  test("waits for a file that another program holds for a moment", async () => {
    const folder = folderWith(onTestFinished, OLD);
    fs.renameSync.mockImplementationOnce(renameSync).mockImplementationOnce(() => {
      throw failure("EBUSY");
    });
    await write(folder, NEW, OPTIONS);
    expect(contents(folder)).toEqual({ ...NEW, "a.1": "old" });
  });

  test("on Windows, replaces a read-only file, over which nothing can be renamed", async () => {
    const folder = folderWith(onTestFinished, OLD);
    fs.chmodSync(join(folder, "a"), 0o444);
    const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
    onTestFinished(() => platform.mockRestore());
    fs.renameSync.mockImplementation((from, to) => {
      if (fs.existsSync(to) && (fs.statSync(to).mode & 0o200) === 0) throw failure("EPERM");
      renameSync(from, to);
    });
    await write(folder, NEW, OPTIONS);
    expect([contents(folder), fs.symlinkSync.mock.calls]).toEqual([{ ...NEW, "a.1": "old" }, []]);
  });

  test.runIf(isPosix)("keeps a link, and leaves its target alone", async () => {
    const folder = folderWith(onTestFinished, { target: "mine" });
    fs.symlinkSync("target", join(folder, "a"));
    await write(folder, { a: "new" }, { mayReplace: () => true });
    expect(contents(folder)).toEqual({ a: "new", "a.1": "mine", target: "mine" });
  });
});

describe.runIf(isPosix)("a named file", () => {
  test.for(["real/hero", "link/hero", "alias", "hard", "real/../real/hero"])(
    "is refused if %s is an input",
    async (name) => {
      const folder = folderWith(onTestFinished, { "real/hero": "mine" });
      fs.symlinkSync("real", join(folder, "link"));
      fs.symlinkSync("real/hero", join(folder, "alias"));
      fs.linkSync(join(folder, "real/hero"), join(folder, "hard"));
      const inputs = [join(folder, "real/hero")];
      await expect(writeWhole(`${folder}/${name}`, "new", { inputs })).rejects.toThrow(
        /would overwrite the input .*real.hero/,
      );
      await expect(write(join(folder, "link"), { hero: "new" }, { inputs })).rejects.toThrow(
        /would overwrite the input/,
      );
      expect(fs.readFileSync(inputs[0], "utf8")).toBe("mine");
    },
  );

  test.for([
    [0o600, { a: "new" }],
    [0o444, { a: "new", "a.1": "old" }],
  ])("keeps the mode %i, and a copy if that is read-only", async ([mode, files]) => {
    const folder = folderWith(onTestFinished, { a: "old" });
    fs.chmodSync(join(folder, "a"), mode);
    await writeWhole(join(folder, "a"), ["n", "ew"], { onWarning: () => {} });
    expect([contents(folder), fs.statSync(join(folder, "a")).mode & 0o777]).toEqual([files, mode]);
  });
});

describe("a lock", () => {
  test("keeps a second run out until it is released", async () => {
    const folder = folderWith(onTestFinished, {});
    const unlock = await lockFolder(folder);
    await expect(lockFolder(folder)).rejects.toThrow(/another run is writing to this folder/);
    await expect(write(folder, { a: "" }, { lock: true })).rejects.toMatchObject({ code: "folder-in-use" });
    await unlock();
    await (await lockFolder(folder))();
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test("of a process that has ended is taken over, and one on another machine only after a silence", async () => {
    const [dead, remote] = [hostname(), "elsewhere"].map((host) => `.ai4anim-${host}-99999999-0123abcd.lock`);
    const folder = folderWith(onTestFinished, { [`${dead}/draft`]: "", [`${remote}/draft`]: "" });
    await expect(lockFolder(folder)).rejects.toThrow(/process 99999999 on elsewhere/);
    fs.utimesSync(join(folder, remote), 0, 0);
    await (await lockFolder(folder))();
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});
