import { spawnSync } from "node:child_process";
import { InputError } from "@ai4anim/math";
import { raylibPath } from "./binding.js";

const HIDDEN = 0x80;

/** Whether there seems to be a screen for a window. On Linux raylib needs X11. */
export function hasDisplay(): boolean {
  const { DISPLAY, SSH_CONNECTION } = process.env;
  return ["win32", "darwin"].includes(process.platform) ? !SSH_CONNECTION : Boolean(DISPLAY);
}

/** raylib ends the process if it cannot open a window, so another process tries first. */
export function requireDisplay(): void {
  if (!hasDisplay()) throw new InputError("no-display", "There is no display for a raylib window. Set DISPLAY.");
  const attempt = `const rl = require(process.argv[1]); rl.SetConfigFlags(${HIDDEN}); rl.InitWindow(8, 8, "")`;
  if (spawnSync(process.execPath, ["-e", attempt, raylibPath()], { stdio: "ignore" }).status !== 0)
    throw new InputError("no-display", "raylib cannot open a window. Check DISPLAY, and that OpenGL 3.3 works.");
}
