import type { Inputs } from "../inputs.js";
import { type Timings, time, type Works } from "../timing.js";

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

/** One work for each FBX file. */
export function fbxWorks({ fbx }: Inputs, read: (path: string) => unknown): Works {
  return Object.fromEntries(Object.entries(fbx).map(([name, path]) => [name, () => ({ run: () => read(path) })]));
}

/** The rate of the takes in the FBX files. The peers keep curves, and are asked for the same frames that we bake. */
export const FBX_FPS = 30;
