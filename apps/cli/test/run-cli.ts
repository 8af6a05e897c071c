import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { REPOSITORY } from "@ai4anim/testing";

export const CLI = join(REPOSITORY, "apps/cli/dist/main.js");

/** Runs the built command in a folder. */
export function runCli(cwd, words, env = {}) {
  return spawnSync(process.execPath, [CLI, ...words], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, ...env },
    maxBuffer: 1 << 28,
  });
}
