import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { REPOSITORY } from "@ai4anim/testing";
import { onTestFinished } from "vitest";

export const CLI = join(REPOSITORY, "apps/cli/dist/main.js");
export const WITHOUT_RAYLIB = { AI4ANIM_RAYLIB: join(REPOSITORY, "no-such-folder") };

/** Starts a built program in a process group of its own, as a terminal does. */
export function start(script, words, { cwd, env } = {}) {
  const child = spawn(process.execPath, [script, ...words], {
    cwd,
    env: { ...process.env, DISPLAY: "", ...env },
    detached: true,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output))
    child[name].on("data", (text) => {
      output[name] += text;
    });
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  onTestFinished(() => void child.kill("SIGKILL"));
  return {
    ended,
    address: () =>
      Promise.race([
        once(child.stdout, "data").then(([line]) => /http\S+/.exec(line)[0]),
        ended.then(({ stderr }) => Promise.reject(new Error(stderr))),
      ]),
    pressCtrlC: () => process.kill(-child.pid, "SIGINT"),
  };
}
