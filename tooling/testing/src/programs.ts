import { spawnSync } from "node:child_process";

const runs = (command: string, ...options: string[]): boolean =>
  spawnSync(command, options, { stdio: "ignore" }).status === 0;

export function hasBlender(): boolean {
  return runs("blender", "--version");
}

/** A Python that has NumPy, if there is one. */
export function findNumpyPython(): string | undefined {
  return ["python3", "/usr/bin/python3"].find((python) => runs(python, "-c", "import numpy"));
}
