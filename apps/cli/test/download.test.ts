import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { downloadCapture, surveyCapture } from "@ai4anim/locomotion/train";
import { indices } from "@ai4anim/math";
import { folderWith, hasShared, REPOSITORY, sharedPath, walkerBvh } from "@ai4anim/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CLI } from "./run-cli.js";

const CLIPS = { "a.bvh": Buffer.from(walkerBvh()), "more/b #2.bvh": Buffer.from(walkerBvh({ seconds: 5 })) };
const SHIPPED = join(REPOSITORY, "packages/controller/models/biped");
const shipped = JSON.parse(readFileSync(join(SHIPPED, "dataset.json"), "utf8"));
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

const whole = (response, bytes) => response.end(bytes);
const cut = async (response, bytes, from, out) => {
  response.writeHead(from > 0 ? 206 : 200, { "Content-Length": bytes.length - from });
  response.write(bytes.subarray(from, from + 1000));
  // A piece that the client has not read yet would be lost with the connection.
  await vi.waitUntil(() => statSync(join(out, ".a.bvh.part"), { throwIfNoEntry: false })?.size === from + 1000, 60_000);
  response.destroy();
};
const ranged = (response, bytes, from) =>
  response.writeHead(from >= bytes.length ? 416 : from > 0 ? 206 : 200).end(bytes.subarray(from));

/** A server on loopback, which notes each request as "file from-byte". */
async function serve(answer) {
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    const [file, from] = [decodeURIComponent(url.slice(1)), Number(/\d+/.exec(headers.range ?? "0")[0])];
    requests.push(`${file} ${from}`);
    answer(response, file, from);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { server, requests, address: `http://127.0.0.1:${server.address().port}` };
}

/** A manifest of both clips. `faults` says how the first requests for a.bvh are answered, and `change` alters its entry. */
async function setUp({ faults = [], change = {}, files = {} } = {}) {
  const served = await serve((response, file, from) =>
    ((file === "a.bvh" && faults.shift()) || ranged)(response, CLIPS[file], from, out),
  );
  const entries = Object.entries(CLIPS).map(([file, bytes], i) => ({
    file,
    url: `${served.address}/${encodeURIComponent(file)}`,
    sha256: sha256(bytes),
    ...(i === 0 && change),
  }));
  const manifest = {
    version: 1,
    root: "elsewhere",
    credits: ["Captured by us."],
    clips: Object.keys(CLIPS).map((file) => ({ file, style: "ours" })),
    sources: [{ name: "Studio", license: "CC0\u001b[2J", files: entries }],
  };
  const cwd = folderWith(onTestFinished, { "manifest.json": manifest, ...files });
  const out = join(cwd, "out");
  return {
    ...served,
    cwd,
    out,
    download: (options) => downloadCapture({ manifest: join(cwd, "manifest.json"), out, ...options }),
    written: () => readdirSync(out).sort(),
    askedFrom: () => served.requests.filter((line) => line.startsWith("a.bvh")).map((line) => Number(line.slice(6))),
    isRight: () => readFileSync(join(out, "a.bvh")).equals(CLIPS["a.bvh"]),
  };
}

const FINISHED = ["a.bvh", "dataset.json", "more"];
const runCommand = (cwd, ...words) =>
  promisify(execFile)(process.execPath, [CLI, "download", ...words], { cwd }).catch((error) => error);

test("the command shows the licences, and leaves a folder to train on", async () => {
  const { cwd, out, written } = await setUp();
  const { code, stdout } = await runCommand(cwd, "manifest.json", "--out", "out");
  expect(code).toBeUndefined();
  expect(stdout).toMatch(/Studio \(2 files\): CC0\\u001b\[2J\n.*\n {2}Captured by us\./);
  expect(written()).toEqual(FINISHED);
  const { clips } = await surveyCapture(out);
  expect(clips.map(({ file, style }) => `${file} ${style}`)).toEqual(["a.bvh ours", "more/b #2.bvh ours"]);
});

test("the command ends with status 1 and no stack trace for a missing file, and still gets the others", async () => {
  const { cwd, address, written } = await setUp({ faults: [(response) => response.writeHead(404).end()] });
  const { code, stderr } = await runCommand(cwd, "manifest.json", "--out", "out");
  expect(code).toBe(1);
  expect(stderr.slice(stderr.indexOf("error:"))).toBe(
    `error: out lacks 1 of its 2 files. Download again to go on from here.
  a.bvh: the server answered 404 Not Found. Its address is ${address}/a.bvh\n`,
  );
  expect(written()).toEqual(["dataset.json", "more"]);
});

describe("resuming", () => {
  test("finished files are not asked for again", async () => {
    const { download, requests } = await setUp();
    await download();
    await download({ onWarning: expect.unreachable });
    expect(requests).toHaveLength(2);
  });

  test("a connection that keeps being cut leaves no clip, and the next download asks only for the rest", async () => {
    const { download, written, askedFrom, isRight, out } = await setUp({ faults: [cut, cut, cut] });
    await expect(download()).rejects.toThrow(/a\.bvh: the connection was cut after 3000 bytes/);
    expect(written()).toEqual([".a.bvh.part", "dataset.json", "more"]);
    await expect(surveyCapture(out)).rejects.toThrow(/a\.bvh, which the manifest lists/);
    await download();
    expect([askedFrom(), isRight(), written()]).toEqual([[0, 1000, 2000, 3000], true, FINISHED]);
  });

  const { length } = CLIPS["a.bvh"];
  const part = (content) => ({ "out/.a.bvh.part": content });
  test.for([
    ["a server that ignores Range", { files: part(CLIPS["a.bvh"].subarray(0, 50)), faults: [whole] }, [50]],
    ["a part that is the whole file", { files: part(CLIPS["a.bvh"]) }, [length]],
    ["a damaged part", { files: part("wrong") }, [5, 0]],
    ["a part that is too long", { files: part("x".repeat(length + 1)) }, [length + 1, 0]],
    ["a busy server", { faults: [(response) => response.writeHead(503).end()] }, [0, 0]],
    ["a request that timed out", { faults: [(response) => response.writeHead(408).end()] }, [0, 0]],
    ["a redirect", { faults: [(response) => response.writeHead(302, { Location: "/a.bvh" }).end()] }, [0, 0]],
  ])("%s still gives the file", async ([, situation, starts]) => {
    const { download, askedFrom, isRight, written } = await setUp(situation);
    await download();
    expect([askedFrom(), isRight(), written()]).toEqual([starts, true, FINISHED]);
  });

  test("the user's changes to a clip and to the manifest are kept, with a warning each", async () => {
    const { download, out, isRight } = await setUp();
    await download();
    const edits = { "a.bvh": "mine", "dataset.json": '{"version": 1, "clips": [{"file": "a.bvh"}]}' };
    for (const [name, text] of Object.entries(edits)) writeFileSync(join(out, name), text);
    const warnings = [];
    await download({ onWarning: (message) => warnings.push(message) });
    expect(isRight()).toBe(true);
    expect(["a.bvh.1", "dataset.json"].map((name) => readFileSync(join(out, name), "utf8"))).toEqual(
      Object.values(edits),
    );
    expect(warnings).toEqual([expect.stringMatching(/dataset\.json differs/), expect.stringMatching(/as a\.bvh\.1/)]);
  });
});

describe("servers as they are", () => {
  const busy = (wait) => (response) => response.writeHead(429, { "Retry-After": wait }).end();

  test.for([
    ["seconds", () => "1"],
    ["a date", () => new Date(Date.now() + 2500).toUTCString()],
  ])("Retry-After in %s is obeyed", async ([, header]) => {
    const times = [];
    const noting =
      (answer) =>
      (response, ...rest) => [times.push(Date.now()), answer(response, ...rest)];
    const { download, isRight } = await setUp({ faults: [(response) => busy(header())(response), whole].map(noting) });
    await download();
    expect([isRight(), times[1] - times[0] >= 990]).toEqual([true, true]);
  });

  test("a long wait is left to the user", async () => {
    const { download, askedFrom } = await setUp({ faults: [busy("3600")] });
    await expect(download()).rejects.toThrow(/429 Too Many Requests, and asks to wait 60 minutes/);
    expect(askedFrom()).toEqual([0]);
  });

  test.for([
    ["is redirected in a circle", (response) => response.writeHead(302, { Location: "/0" }).end()],
    ["there was no answer", (response) => response.destroy()],
  ])("a file that fails with '%s' costs no other", async ([cause, answer]) => {
    const { address } = await serve((response, file) =>
      file === "0" ? answer(response) : setTimeout(() => response.end(file), 150),
    );
    const files = indices(40).map((i) => ({ file: `${i}`, url: `${address}/${i}`, sha256: sha256(`${i}`) }));
    const manifest = { version: 1, clips: [{ file: "0" }], sources: [{ name: "a", license: "b", files }] };
    const out = folderWith(onTestFinished, { "dataset.json": manifest });
    await expect(downloadCapture({ manifest: join(out, "dataset.json"), out })).rejects.toThrow(
      new RegExp(`lacks 1 of its 40 files.*${cause}`, "s"),
    );
  });

  test("a second download into one folder is refused, and the first is not harmed", async () => {
    const second = {};
    const slow = async (response, bytes) => {
      second.message = await download().catch(({ message }) => message);
      response.end(bytes);
    };
    const { download, written, isRight } = await setUp({ faults: [slow] });
    await download();
    expect([second.message, isRight(), written()]).toEqual([expect.stringMatching(/another run is/), true, FINISHED]);
  });
});

describe("bad input", () => {
  test.for([
    [{ sha256: "0".repeat(64) }, /a\.bvh: its SHA-256 is \w{64}, but the manifest states 0{64}/],
    [{ bytes: 100 }, /a\.bvh: the server sent more than the 100 bytes/],
  ])("a file that does not have %j leaves nothing behind", async ([change, message]) => {
    const { download, written, askedFrom } = await setUp({ change });
    await expect(download()).rejects.toThrow(message);
    expect([written(), askedFrom()]).toEqual([["dataset.json", "more"], [0]]);
  });

  test.for([
    ...["../a.bvh", "more/../../a.bvh", "/a.bvh", "..\\a.bvh", "C:/a.bvh", ".git/config", ""].map((file) => [
      { file },
      `"${file}" must be a path inside the folder`,
    ]),
    ...["file:///a.bvh", "data:,a", "a.bvh"].map((url) => [{ url }, '"a.bvh" must come from an http or https address']),
    [{ sha256: "abc" }, '"a.bvh" must have a sha256'],
    [{ file: "Dataset.json" }, '"Dataset.json" would replace another file'],
    [{ file: "more/B #2.bvh" }, '"more/b #2.bvh" would replace another file'],
    ...["CON", "more/nul.bvh"].map((file) => [{ file }, `Windows allows no file to be named "${file}"`]),
    [{ file: "c.bvh" }, "a.bvh has no source"],
  ])("a source with %j is refused before anything is done", async ([change, message]) => {
    const { download, requests, out } = await setUp({ change });
    await expect(download()).rejects.toThrow(message);
    expect([requests, existsSync(out)]).toEqual([[], false]);
  });

  test("a mirror must be an http address", async () => {
    await expect((await setUp()).download({ mirror: "/clips" })).rejects.toMatchObject({ code: "wrong-call" });
  });

  test("a folder in a file's place is named", async () => {
    const { download } = await setUp({ files: { "out/a.bvh/notes.txt": "" } });
    await expect(download()).rejects.toThrow(/a\.bvh: this is a folder where a file is needed/);
  });

  test("a server that does not answer is not asked for every file", async () => {
    const { address, requests } = await serve((response) => response.destroy());
    const download = downloadCapture({ out: folderWith(onTestFinished, {}), mirror: address });
    await expect(download).rejects.toThrow(/100style\/Angry\.bvh: there was no answer \(.+\)/);
    expect(requests.length).toBeLessThan(20);
  });
});

describe.skipIf(!hasShared)("the shipped manifest (needs the shared data)", () => {
  const files = shipped.sources.flatMap((source) => source.files);

  test("names each file's repository, commit, path and hash as the data's own list does", () => {
    const rows = ["data/sources.csv", "data/capture/sources.csv"].flatMap((list) =>
      readFileSync(sharedPath(list), "utf8").split(/\r?\n/),
    );
    for (const { file, url, sha256 } of files) {
      const [, ...place] = /^https:\/\/raw\.githubusercontent\.com\/([^/]+\/[^/]+)\/(\w+)\/(\S+)$/.exec(url);
      // The original's hash is the last, where the test data has a converted copy.
      const row = rows.find(
        (line) => line.includes(`/${file.replace(/\w+$/, "")}`) && line.includes(`,${place.map(decodeURIComponent)},`),
      );
      expect(row?.match(/[\da-f]{64}/g).at(-1), file).toBe(sha256);
    }
  });

  test("gives from a mirror every file that the test data has unconverted, and names the others", async () => {
    const find = (file) => ["biped", "capture"].map((folder) => sharedPath("data", folder, file)).find(existsSync);
    const { address } = await serve((response, file) =>
      find(file) ? response.end(readFileSync(find(file))) : response.writeHead(404).end(),
    );
    const cwd = folderWith(onTestFinished, {});
    const { stdout, stderr } = await runCommand(cwd, "--out", ".", "--mirror", address);
    const { training } = JSON.parse(readFileSync(join(SHIPPED, "model.json"), "utf8"));
    expect(stdout).toMatch(new RegExp(`CC BY 4.0.*CC BY 3.0.*MIT.*not be resold.*--steps ${training.steps} `, "s"));
    expect(stderr).toMatch(/cmu-daz.*404/);
    for (const { file } of files) expect(existsSync(join(cwd, file)), file).toBe(!file.startsWith("cmu-daz/"));
    expect(readFileSync(join(cwd, "dataset.json"), "utf8")).toBe(readFileSync(join(SHIPPED, "dataset.json"), "utf8"));
    expect(shipped.clips.map(({ file }) => file).sort()).toEqual(files.map(({ file }) => file).sort());
  });
});
