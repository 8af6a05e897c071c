import { existsSync } from "node:fs";
import { parse } from "node:path";
import type { Guidance } from "@ai4anim/animation";
import { Option } from "commander";

export interface StyleFlags {
  style?: string[];
}

export function styleOption(): Option {
  const description = "add a style from a guidance pose, as FILE.npz or NAME=FILE.npz; may be repeated";
  return new Option("--style <pose>", description).argParser((given, earlier: string[] = []) => [...earlier, given]);
}

/** The poses by the names of their styles. A file's stem names one that is given no name. */
export async function stylesOf({ style = [] }: StyleFlags): Promise<Record<string, Guidance>> {
  const styles: [string, Guidance][] = [];
  for (const given of style) {
    const [{ readGuidanceNpz }, { readBytes }] = await Promise.all([
      import("@ai4anim/animation"),
      import("@ai4anim/animation/node"),
    ]);
    const [, name, fileName] = (!existsSync(given) && /^([^=]+)=(.+)$/.exec(given)) || [
      given,
      parse(given).name,
      given,
    ];
    styles.push([name, readGuidanceNpz(await readBytes(fileName), { fileName })]);
  }
  return Object.fromEntries(styles);
}
