import { readMotionFile } from "@ai4anim/animation/node";
import type { Inputs } from "../inputs.js";
import { type Timings, time, type Work, type Works } from "../timing.js";

/** The main program of a contender's process, which is given the inputs as JSON, and the works to time. */
export async function serve(worksFor: (inputs: Inputs) => Works): Promise<void> {
  const [inputs, ...wanted] = process.argv.slice(2);
  const timings: Timings = {};
  for (const [name, prepare] of Object.entries(worksFor(JSON.parse(inputs)))) {
    if (wanted.includes(name)) timings[name] = await time(await prepare());
  }
  // Peers may leave timers running.
  process.stdout.write(`${JSON.stringify(timings)}\n`, () => process.exit());
}

/** One work for each FBX file. The peers keep curves, and are asked for as many frames of each take as we bake. */
export function fbxWorks({ fbx }: Inputs, read: (path: string, framesOf: (take: string) => number) => unknown): Works {
  const prepare = async (path: string): Promise<Work> => {
    const { clips } = await readMotionFile(path);
    const framesOf = (take: string): number => {
      const clip = clips.find(({ name }) => name === take);
      if (!clip) throw new Error(`${path} has no take "${take}".`);
      return clip.frameCount;
    };
    return { run: () => read(path, framesOf) };
  };
  return Object.fromEntries(Object.entries(fbx).map(([name, path]) => [name, () => prepare(path)]));
}
