import { join } from "node:path";
import { type Inputs, REPOSITORY } from "./inputs.js";
import { lastLineOf, runEntry, runProgram } from "./processes.js";
import { median, type Timings } from "./timing.js";

export const OURS = "ai4anim";
export type Peer = "ai4animationpy" | "three.js" | "Babylon.js" | "PyTorch" | "PyTorch, fused AdamW";

/** Times some works in processes of its own. It throws where it cannot run on this machine. */
export type Contender = (works: readonly string[]) => Timings;

const pythonScript = (name: string): string => join(REPOSITORY, "tooling/bench/python", name);

/** With a cache of its own that it may not write to, Python would compile all of PyTorch at every start. */
export function keepingBytecodeIn(folder: string): Record<string, string> {
  return { PYTHONPYCACHEPREFIX: folder, PYTHONDONTWRITEBYTECODE: "" };
}

/** Milliseconds on the clock, as a user waits them. The first run fills the caches, and does not count. */
function timeStart(start: () => void): number {
  const times = [0, 1, 2, 3].map(() => {
    const before = performance.now();
    start();
    return performance.now() - before;
  });
  return median(times.slice(1));
}

/** `scratch` is a folder for Python's compiled files, which keeps them out of the baseline's checkout. */
export function createContenders(inputs: Inputs, scratch: string): Record<Peer | typeof OURS, Contender> {
  const { bvh, python, upstream } = inputs;
  // The flag puts compiling and collecting garbage on the one thread too.
  const inNode = (entry: string, works: readonly string[]): Timings =>
    runEntry(entry, [JSON.stringify(inputs), ...works], ["--single-threaded"]);
  const inPyTorch = (optimizer: string, works: readonly string[]): Timings =>
    lastLineOf(runProgram(python, [pythonScript("pytorch.py"), optimizer, ...works]));
  return {
    [OURS]: (works) => {
      const timings = Object.assign({}, ...works.map((work) => (work === "start" ? {} : inNode("ai4anim", [work]))));
      const command = join(REPOSITORY, "apps/cli/dist/main.js");
      if (bvh && works.includes("start"))
        timings.start = timeStart(() => runProgram(process.execPath, [command, "inspect", bvh]));
      return timings;
    },
    ai4animationpy: (works) => {
      if (!upstream || !bvh) throw new Error("it needs --upstream, and the test data");
      const timings = lastLineOf<Timings>(runProgram(python, [upstream.timer, upstream.checkout, bvh]));
      const words = [pythonScript("first_bvh.py"), upstream.checkout, bvh];
      if (works.includes("start"))
        timings.start = timeStart(() =>
          runProgram(python, words, { ...keepingBytecodeIn(scratch), MPLBACKEND: "Agg" }),
        );
      // It has no batches of characters, so each one in a crowd costs what a single one does.
      return { ...timings, crowdFrame: timings.bipedFrame };
    },
    "three.js": (works) => inNode("three", works),
    "Babylon.js": (works) => inNode("babylon", works),
    PyTorch: (works) => inPyTorch("plain", works),
    "PyTorch, fused AdamW": (works) => inPyTorch("fused", works),
  };
}
