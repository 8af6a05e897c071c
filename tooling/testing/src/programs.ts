import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { REPOSITORY } from "./shared.js";

const runs = (command: string, ...options: string[]): boolean =>
  spawnSync(command, options, { stdio: "ignore" }).status === 0;

export function hasBlender(): boolean {
  return runs("blender", "--version");
}

/** The path of `CHROME_PATH`, or of Debian's Chromium. */
export function findChromium(): string | undefined {
  return [process.env.CHROME_PATH ?? "/usr/bin/chromium"].find((path) => runs(path, "--version"));
}

export function hasTfjsNode(): boolean {
  try {
    return Boolean(createRequire(join(REPOSITORY, "packages/ai/")).resolve("@tensorflow/tfjs-node"));
  } catch {
    return false;
  }
}

export function hasFfmpeg(): boolean {
  return runs("ffmpeg", "-version");
}

/**
 * Whether raylib's binary loads, and there is a virtual display to run it on and a way to send it events.
 * With the variable `REQUIRE_RAYLIB` set, it throws where it would say no, so that nothing is skipped.
 */
export function canOpenWindows(): boolean {
  const obstacle = findWindowObstacle();
  if (obstacle && process.env.REQUIRE_RAYLIB) throw new Error(`REQUIRE_RAYLIB is set, but ${obstacle}`);
  return !obstacle;
}

function findWindowObstacle(): string | undefined {
  const folder = process.env.AI4ANIM_RAYLIB;
  try {
    createRequire(join(REPOSITORY, "packages/render-raylib/"))(folder ? resolve(folder) : "raylib");
  } catch (error) {
    return `raylib's binary does not load: ${(error as Error).message.split("\n")[0]}`;
  }
  return runs("Xvfb", "-help") && runs("xdotool", "--version") ? undefined : "Xvfb or xdotool is missing.";
}

/** A Python that has a module, if there is one. The variable `PYTHON` names one to try first. */
export function findPythonWith(module: string): string | undefined {
  const isThere = `import importlib.util, sys; sys.exit(not importlib.util.find_spec("${module}"))`;
  return [process.env.PYTHON, "python3", "/usr/bin/python3"].find((python) => python && runs(python, "-c", isThere));
}

export function findNumpyPython(): string | undefined {
  return findPythonWith("numpy");
}

/** Runs Python in Blender, in an empty scene with `bpy` and `json` imported. Throws if it fails. */
export function runBlender(folder: string, python: string): void {
  // Blender 3.4's glTF importer uses an alias that NumPy has since removed.
  const prelude = "import bpy, json, numpy\nnumpy.bool = bool\nbpy.ops.wm.read_factory_settings(use_empty=True)\n";
  // Blender finds its Python through the PATH, where another one may come first.
  const env = { ...process.env, PATH: `/usr/bin:${process.env.PATH}` };
  const options = ["--background", "--python-exit-code", "1", "--python-expr", prelude + python];
  const { status, stderr } = spawnSync("blender", options, { cwd: folder, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`Blender failed: ${stderr}`);
}
