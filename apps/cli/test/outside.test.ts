import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readdirSync, readFileSync, symlinkSync, watch } from "node:fs";
import { join } from "node:path";
import { readText } from "@ai4anim/animation/node";
import { folderWith, walkerBvh } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";
import { CLI, runCli } from "./run-cli.js";

const CLIP = { "clips/a.bvh": walkerBvh({ seconds: 2 }) };
const isPosix = process.platform !== "win32";

test.runIf(isPosix)("an input is not overwritten by way of a link", () => {
  const script = '{"fps": 30, "segments": [{"seconds": 0.1, "velocity": [0, 0]}]}';
  const cwd = folderWith(onTestFinished, { "real/script.bvh": script });
  symlinkSync("real", join(cwd, "link"));
  const { stderr } = runCli(cwd, "generate --script real/script.bvh --out link/script.bvh".split(" "));
  expect(stderr).toMatch(/link.script.bvh: this would overwrite the input real.script.bvh/);
  expect(readFileSync(join(cwd, "real/script.bvh"), "utf8")).toBe(script);
});

test.runIf(isPosix)("Ctrl-C while convert writes leaves no draft", async () => {
  const cwd = folderWith(onTestFinished, { "a.bvh": walkerBvh({ seconds: 60 }), "out/notes": "" });
  const child = spawn(process.execPath, [CLI, ..."convert a.bvh --out out --format bvh".split(" ")], { cwd });
  const watcher = watch(join(cwd, "out"), () => [watcher.close(), child.kill("SIGINT")]);
  expect([await once(child, "close"), readdirSync(join(cwd, "out"))]).toEqual([[null, "SIGINT"], ["notes"]]);
});

test("train goes on when nobody reads what it reports", async () => {
  const cwd = folderWith(onTestFinished, CLIP);
  const child = spawn(process.execPath, [CLI, ..."train clips --out model --steps 1".split(" ")], { cwd });
  for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
  expect([await once(child, "close"), existsSync(join(cwd, "model/model.json"))]).toEqual([[0, null], true]);
});

test.runIf(existsSync("/dev/full"))("a result that finds no room is one plain error", () => {
  const options = { cwd: folderWith(onTestFinished, CLIP), stdio: [0, openSync("/dev/full", "w")], encoding: "utf8" };
  expect(spawnSync(process.execPath, [CLI, "inspect", "clips/a.bvh", "--json"], options)).toMatchObject({
    status: 1,
    stderr: "error: standard output cannot be written: the disk is full.\n",
  });
});

test("a huge number of workers is refused, with the limit", () =>
  expect(runCli(".", "convert clips --workers 2000000000".split(" "))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("from 1 to 256"),
  }));

const TEXT = '{"style": "œil très lent"}';
test.for([
  ["UTF-16, as PowerShell 5 writes it", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["Windows-1252", Buffer.from(TEXT.replace("œ", "\x9C"), "latin1")],
])("scripts, manifests and rig files may be in %s", async ([, bytes]) =>
  expect(await readText(join(folderWith(onTestFinished, { "a.json": bytes }), "a.json"))).toBe(TEXT),
);
