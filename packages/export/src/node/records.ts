import { createHash } from "node:crypto";
import { readdir, readFile, stat } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { writeWhole } from "@ai4anim/animation/node";
import { findCharacterRig } from "@ai4anim/retarget/node";
import { version } from "../../package.json";
import type { Job, JobResult } from "./options.js";

const FOLDER = ".ai4anim";

interface Entry {
  readonly recipe: string;
  /** The size and time of each file, by its path relative to the output folder. */
  readonly inputs: Record<string, string>;
  readonly outputs: Record<string, string>;
}

/**
 * What each output in a folder was made from, and how. There is one small file per conversion, so that shards can share
 * the folder. Without it everything is converted again, and outputs that then differ are kept under another name.
 */
export class Records {
  private constructor(
    private readonly root: string,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  static async open(root: string): Promise<Records> {
    const entries = new Map<string, Entry>();
    for (const name of await readdir(join(root, FOLDER)).catch(() => [])) {
      const entry: Partial<Entry> | undefined = await readFile(join(root, FOLDER, name), "utf8")
        .then(JSON.parse)
        .catch(() => undefined);
      if (entry?.inputs && entry.outputs) entries.set(name, entry as Entry);
    }
    return new Records(root, entries);
  }

  /** The absolute paths of earlier outputs that nobody has changed since. */
  async untouchedOutputs(): Promise<Set<string>> {
    return new Set(await this.untouchedAmong([...this.entries.values()]));
  }

  /** The job's outputs, if they and all that they were made from are as they were left. */
  async currentOutputs(job: Job): Promise<string[] | undefined> {
    const entry = this.entries.get(this.nameFor(job));
    if (entry?.recipe !== this.recipeFor(job)) return undefined;
    for (const [path, state] of Object.entries({ ...entry.inputs, ...entry.outputs }))
      if ((await this.stateOf(path)) !== state) return undefined;
    return Object.keys(entry.outputs).map((path) => resolve(this.root, path));
  }

  /** The absolute paths of the files that this job's own input gave earlier, and that nobody has changed since. */
  async untouchedOutputsOf(job: Job): Promise<string[]> {
    const entry = this.entries.get(this.nameFor(job));
    const isSameSource = entry && Object.keys(entry.inputs)[0] === relative(this.root, job.input);
    return isSameSource ? this.untouchedAmong([entry]) : [];
  }

  /** Take the input's `states` before converting it, so that a change made meanwhile is noticed next time. */
  async save(job: Job, inputStates: Record<string, string>, { siblings, outputs }: JobResult): Promise<void> {
    const entry: Entry = {
      recipe: this.recipeFor(job),
      inputs: { ...inputStates, ...(await this.states(siblings)) },
      outputs: await this.states(outputs),
    };
    await writeWhole(join(this.root, FOLDER, this.nameFor(job)), JSON.stringify(entry));
  }

  async states(paths: readonly string[]): Promise<Record<string, string>> {
    const keys = paths.map((path) => relative(this.root, path));
    return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await this.stateOf(key)])));
  }

  private async untouchedAmong(entries: readonly Entry[]): Promise<string[]> {
    const paths: string[] = [];
    for (const [path, state] of entries.flatMap((entry) => Object.entries(entry.outputs)))
      if ((await this.stateOf(path)) === state) paths.push(resolve(this.root, path));
    return paths;
  }

  private async stateOf(path: string): Promise<string> {
    const info = await stat(resolve(this.root, path)).catch(() => undefined);
    return info ? `${info.size} ${info.mtimeMs}` : "missing";
  }

  private nameFor(job: Job): string {
    return createHash("sha256").update(relative(this.root, job.output)).digest("hex").slice(0, 24);
  }

  private recipeFor({ input, settings: { character, rig, allowExternal, limits, ...settings } }: Job): string {
    const casting = character && [character.path, findCharacterRig(character.path, character.rig)];
    const paths = [input, rig, ...(casting ?? [])].map((path) => path && relative(this.root, path));
    const { rootMotion = "keep", mesh = true, ...others } = settings;
    const given = Object.entries(others).filter(([, value]) => value !== undefined && value !== false);
    return JSON.stringify([version, paths, rootMotion, mesh, given.sort()]);
  }
}
