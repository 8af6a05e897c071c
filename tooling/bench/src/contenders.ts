import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, type Inputs, REPOSITORY } from "./inputs.js";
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

/** Processor milliseconds per frame of a whole `ai4anim generate`, which writes ten minutes of circles to an NPZ file. */
function timeGenerate(scratch: string): number {
  const [fps, seconds] = [60, 600];
  const segments = Array.from({ length: seconds }, (_, i) => ({ seconds: 1, velocity: [Math.sin(i), Math.cos(i)] }));
  const [script, out] = ["circles.json", "circles.npz"].map((name) => join(scratch, name));
  writeFileSync(script, JSON.stringify({ fps, segments }));
  const report = 'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.cpuUsage())))';
  const words = ["--single-threaded", "--import", report, COMMAND, "generate", "--script", script, "--out", out];
  const { user, system } = lastLineOf<NodeJS.CpuUsage>(runProgram(process.execPath, words));
  return (user + system) / 1000 / (fps * seconds);
}

/** `scratch` is a folder for what the works write. It keeps Python's compiled files out of the baseline's checkout. */
export function createContenders(inputs: Inputs, scratch: string): Record<Peer | typeof OURS, Contender> {
  const { bvh, python, upstream } = inputs;
  // The flag puts compiling and collecting garbage on the one thread too.
  const inNode = (entry: string, works: readonly string[]): Timings =>
    runEntry(entry, [JSON.stringify(inputs), ...works], ["--single-threaded"]);
  const inPyTorch = (optimizer: string, works: readonly string[]): Timings =>
    lastLineOf(runProgram(python, [pythonScript("pytorch.py"), optimizer, ...works]));
  return {
    [OURS]: (works) => {
      const timeWork = (work: string): Timings => {
        if (work === "generateFrame") return { [work]: timeGenerate(scratch) };
        if (work !== "start") return inNode("ai4anim", [work]);
        return bvh ? { start: timeStart(() => runProgram(process.execPath, [COMMAND, "inspect", bvh])) } : {};
      };
      return Object.assign({}, ...works.map(timeWork));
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
      const { bipedFrame } = timings;
      return { ...timings, generateFrame: bipedFrame, crowdFrame: bipedFrame, farCrowdFrame: bipedFrame };
    },
    "three.js": (works) => inNode("three", works),
    "Babylon.js": (works) => inNode("babylon", works),
    PyTorch: (works) => inPyTorch("plain", works),
    "PyTorch, fused AdamW": (works) => inPyTorch("fused", works),
  };
}
