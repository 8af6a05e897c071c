import { realpath, stat } from "node:fs/promises";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { findFiles, MOTION_EXTENSIONS, withFileErrors } from "@ai4anim/animation/node";
import { InputError, messageOf } from "@ai4anim/math";
import { isManifest, readActions } from "./actions.js";
import { type Job, pathKey } from "./options.js";

export interface Source {
  readonly path: string;
  /** With links resolved. */
  readonly realPath: string;
  /** Its place below the output folder, with its own extension. */
  readonly place: string;
}

/** An input that could not be converted, and why. */
export interface Failure {
  readonly input: string;
  /** Names the file and the cause. */
  readonly message: string;
}

/** A path with links resolved as far as it exists. */
export async function realPathOf(path: string): Promise<string> {
  const absolute = resolve(path);
  return realpath(absolute).catch(async () =>
    dirname(absolute) === absolute ? absolute : join(await realPathOf(dirname(absolute)), basename(absolute)),
  );
}

/** The files to convert, in a fixed order. `isOutput` tells which of a folder's files are results, and no sources. */
export async function findSources(
  inputs: readonly string[],
  isOutput: (realPath: string, folder: string) => boolean,
): Promise<{ sources: Source[]; failures: Failure[] }> {
  const found = new Map<string, Source>();
  const failures: Failure[] = [];
  for (const input of inputs) {
    try {
      const isFolder = (await withFileErrors(input, () => stat(input))).isDirectory();
      const paths = isFolder ? await findFiles(input, MOTION_EXTENSIONS) : [input];
      if (paths.length === 0)
        throw new InputError(
          "no-clips",
          `${input}: there is no motion file in this folder (${MOTION_EXTENSIONS.join(", ")}).`,
        );
      // Among other inputs, a folder keeps its own name.
      const base = isFolder && inputs.length === 1 ? input : dirname(resolve(input));
      const folder = await realPathOf(input);
      for (const path of paths) {
        const realPath = await realPathOf(path);
        if (!(isFolder && isOutput(realPath, folder)) && !found.has(resolve(path)))
          found.set(resolve(path), { path, realPath, place: relative(base, path) });
      }
    } catch (error) {
      failures.push({ input, message: messageOf(error) });
    }
  }
  return { sources: [...found.values()], failures };
}

export function isInside(path: string, folder: string): boolean {
  return path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** An output for each source, all different. Sources with one stem keep their extension in it: `walk_fbx.npz`. */
export function assignOutputs(sources: readonly Source[], folder: string, extension: string): string[] {
  const stemOf = ({ place }: Source): string => place.slice(0, place.length - extname(place).length);
  const uses = new Map<string, number>();
  for (const source of sources) uses.set(pathKey(stemOf(source)), (uses.get(pathKey(stemOf(source))) ?? 0) + 1);
  const taken = new Set(uses.keys());
  return sources.map((source) => {
    let stem = stemOf(source);
    if (uses.get(pathKey(stem)) !== 1) {
      const wanted = `${stem}_${extname(source.place).slice(1).toLowerCase()}`;
      stem = wanted;
      for (let n = 2; taken.has(pathKey(stem)); n++) stem = `${wanted}_${n}`;
      taken.add(pathKey(stem));
    }
    return join(folder, `${stem}.${extension}`);
  });
}

/** Jobs for all sources, but for those whose output would land on an input. */
export async function planJobs(
  sources: readonly Source[],
  outputs: readonly string[],
  common: Pick<Job, "format" | "isNamed" | "settings">,
  otherInputs: readonly Pick<Source, "path" | "realPath">[],
): Promise<(Job | Failure)[]> {
  const inputs = new Map([...sources, ...otherInputs].map((source) => [pathKey(source.realPath), source.path]));
  const realOutputs = await Promise.all(outputs.map(realPathOf));
  // A link in an output's place is not followed: its target is not ours to replace.
  const places = await Promise.all(outputs.map(async (path) => join(await realPathOf(dirname(path)), basename(path))));
  const withTakeMark = [...inputs.keys(), ...places.map(pathKey)].filter((path) => basename(path).includes("@"));
  return sources.map(({ path: input }, i) => {
    const victim = inputs.get(pathKey(realOutputs[i]));
    if (victim !== undefined)
      return {
        input,
        message: `${input}: its output would overwrite the input ${victim}. Choose another place or format.`,
      };
    const prefix = `${pathKey(places[i]).replace(/\.[^.]*$/, "")}@`;
    return {
      ...common,
      input,
      output: places[i],
      reserved: withTakeMark.filter((path) => path.startsWith(prefix)),
    };
  });
}

/** One job for all sources, and for the files that manifests among them list. */
export async function planMerge(
  sources: readonly Source[],
  output: string,
  common: Pick<Job, "format" | "isNamed" | "settings">,
  otherInputs: readonly Pick<Source, "path" | "realPath">[],
): Promise<Job | Failure> {
  const lists = await Promise.all(
    sources.map(({ path }) => (isManifest(path) ? readActions(path) : [{ input: path }])),
  );
  const actions = lists.flat();
  const listed = await Promise.all(
    actions.map(async ({ input: path }) => ({ path, realPath: await realPathOf(path) })),
  );
  const [job] = await planJobs(sources.slice(0, 1), [output], common, [...sources, ...listed, ...otherInputs]);
  return "message" in job ? job : { ...job, actions };
}
