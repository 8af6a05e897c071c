import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { MOTION_EXTENSIONS } from "@ai4anim/animation/node";
import { resolveLimits } from "@ai4anim/import/internal";
import { InputError, messageOf, requireCount, unknownNameError } from "@ai4anim/math";
import map from "p-map";
import { Tinypool } from "tinypool";
import { Casting, readRig } from "./casting.js";
import { type ConversionSettings, type Job, type JobResult, OUTPUT_FORMATS, type OutputFormat } from "./options.js";
import { placeOutputs } from "./place-outputs.js";
import { assignOutputs, type Failure, findSources, isInside, planJobs, planMerge, realPathOf } from "./plan.js";
import { Records } from "./records.js";

/** Each has a heap of its own. */
const MOST_WORKERS = 256;

/** Settings for {@link convert}. */
export interface ConvertOptions extends ConversionSettings {
  /** A folder; or for one input file or a merge, a file name that ends in a format's extension. */
  out: string;
  /** Default: that extension, or "npz". */
  format?: OutputFormat;
  /** Writes the takes of all inputs to the one GLB or FBX that `out` names. An input may then be a JSON manifest of actions. */
  merge?: boolean;
  /** Converts only every `count`-th input, starting with number `index`, from 1. */
  shard?: { index: number; count: number };
  /** Also converts what is up to date. */
  force?: boolean;
  /** Default: one per core. At most 256. */
  workers?: number;
  onProgress?: (done: number, total: number) => void;
}

/** An input that is converted. */
export interface Converted {
  readonly input: string;
  readonly outputs: readonly string[];
  readonly warnings: readonly string[];
  /** Nothing had to be done. */
  readonly wasUpToDate: boolean;
}

/** What {@link convert} did with each input. */
export interface ConvertReport {
  readonly converted: readonly Converted[];
  readonly failures: readonly Failure[];
}

/**
 * Converts files and whole folders in worker threads, keeping sub-folders. A bad file stops nothing, and is listed in
 * the report. No two inputs write one output, and no input is overwritten. Throws only for options that make no sense, or a character that cannot be used.
 */
export async function convert(inputs: readonly string[], options: ConvertOptions): Promise<ConvertReport> {
  const {
    out,
    format: _,
    shard = { index: 1, count: 1 },
    force,
    merge,
    workers = Math.min(availableParallelism(), MOST_WORKERS),
    onProgress,
    ...settings
  } = options;
  const { format, isNamed } = chooseFormat(inputs, options);
  requireSense(options, isNamed);
  resolveLimits(settings.limits);
  requireCount("The number of workers", workers, 1, MOST_WORKERS);
  requireCount("The shard's number", shard.index);
  requireCount("The number of shards", shard.count, shard.index);

  // A rig file or character that cannot be used fails once, and not for every clip.
  await readRig(settings);
  const casting = await Casting.load(settings);
  const kept = await Promise.all(
    (casting?.files ?? []).map(async (path) => ({ path, realPath: await realPathOf(path) })),
  );
  const target = await realPathOf(out);
  const records = isNamed ? undefined : await Records.open(target);
  const earlierOutputs = await findEarlierOutputs(inputs, target);
  const isOutput = (path: string, folder: string): boolean =>
    earlierOutputs.has(path) || (isInside(target, folder) && isInside(path, target) && extname(path) === `.${format}`);
  const { sources, failures } = await findSources(inputs, isOutput);
  const common = { format, isNamed, settings };
  // Every shard plans all outputs, so that their names do not depend on the split.
  const plan = merge
    ? failures.length > 0
      ? []
      : [await planMerge(sources, target, common, kept)]
    : await planJobs(sources, isNamed ? [target] : assignOutputs(sources, target, format), common, kept);
  const mine = plan.filter((_, i) => i % shard.count === shard.index - 1);

  const filename = pathToFileURL(createRequire(import.meta.url).resolve("#convert-worker")).href;
  const pool = new Tinypool({ minThreads: 0, maxThreads: workers, idleTimeout: 60_000, execArgv: [] });
  // Named per task: a pool that cannot load a file of its own ends the whole process.
  const inWorker = (job: Job): Promise<JobResult> => pool.run(job, { filename });
  let done = 0;
  const work = async (item: Job | Failure): Promise<Converted | Failure> => {
    const result = "message" in item ? item : await runJob(item, inWorker, records, force);
    onProgress?.(++done, mine.length);
    return result;
  };
  onProgress?.(0, mine.length);
  // Twice as many jobs as workers are under way, so that none waits while a record is written.
  const results = await map(mine, work, { concurrency: 2 * workers }).finally(() => pool.destroy());
  return {
    converted: results.filter((result) => "outputs" in result),
    failures: [...failures, ...results.filter((result) => "message" in result)],
  };
}

/** What earlier runs wrote to the output folder, or to their default ones inside the inputs. It is not converted again. */
async function findEarlierOutputs(inputs: readonly string[], target: string): Promise<Set<string>> {
  const defaults = inputs
    .flatMap((input) => OUTPUT_FORMATS.map((format) => join(input, format.toUpperCase())))
    .filter(existsSync);
  const found = await Promise.all(
    [target, ...defaults].map(async (folder) => [
      ...(await (await Records.open(await realPathOf(folder))).untouchedOutputs()),
    ]),
  );
  return new Set(found.flat());
}

function chooseFormat(
  inputs: readonly string[],
  { out, format, merge }: ConvertOptions,
): { format: OutputFormat; isNamed: boolean } {
  if (format !== undefined && !OUTPUT_FORMATS.includes(format))
    throw unknownNameError("format", format, OUTPUT_FORMATS);
  const isFolder = (path: string): boolean => /[/\\]$/.test(path) || (existsSync(path) && statSync(path).isDirectory());
  const extension = isFolder(out) ? "" : extname(out).toLowerCase();
  const named = OUTPUT_FORMATS.find((known) => extension === `.${known}`);
  const wrongCall = (cause: string): InputError => new InputError("wrong-call", `${out}: ${cause}`);
  if (!named && MOTION_EXTENSIONS.includes(extension))
    throw wrongCall(`${extension} files cannot be written, only ${OUTPUT_FORMATS.join(", ")}.`);
  if (merge && named !== "glb" && named !== "fbx")
    throw wrongCall("merged takes need one file that ends in .glb or .fbx.");
  if (named && !merge && (inputs.length !== 1 || isFolder(inputs[0])))
    throw wrongCall("one file cannot hold several inputs. Give a folder and a format, or merge them.");
  if (named && format && named !== format) throw wrongCall(`its extension contradicts the format ${format}.`);
  return { format: named ?? format ?? "npz", isNamed: named !== undefined };
}

function requireSense(options: ConvertOptions, isNamed: boolean): void {
  const { mesh, mannequin, filmstrip, rig, character, merge, loop, fixFeet, rootMotion = "keep" } = options;
  if (rig !== undefined && !(character || merge || loop || fixFeet) && rootMotion === "keep")
    throw new InputError(
      "wrong-call",
      "A rig file for the clips is only used with a character, or to mend feet, loops and root motion.",
    );
  if (mesh === false && mannequin)
    throw new InputError("wrong-call", "A file cannot have both no mesh and the mannequin.");
  if (typeof filmstrip === "string" && !isNamed)
    throw new InputError(
      "wrong-call",
      `${filmstrip}: a filmstrip can be named only if the output is one file. Leave the name out.`,
    );
}

async function runJob(
  job: Job,
  inWorker: (job: Job) => Promise<JobResult>,
  records: Records | undefined,
  force = false,
): Promise<Converted | Failure> {
  const { input } = job;
  try {
    const current = force ? undefined : await records?.currentOutputs(job);
    if (current) return { input, outputs: current, warnings: [], wasUpToDate: true };
    const states = await records?.states([input]);
    const own = (await records?.untouchedOutputsOf(job)) ?? [];
    const result = await placeOutputs(job, own, inWorker);
    await records?.save(job, states ?? {}, result);
    return { input, outputs: result.outputs, warnings: result.warnings, wasUpToDate: false };
  } catch (error) {
    const message = messageOf(error);
    return { input, message: job.actions || message.startsWith(input) ? message : `${input}: ${message}` };
  }
}
