import { basename, dirname, join, resolve } from "node:path";
import { replaceFiles, writeWhole } from "@ai4anim/animation/node";
import { type Job, type JobResult, pathKey } from "./options.js";

/**
 * Lets `run` write a job's files as drafts, and then puts them all in place. Only the file that the user named and
 * those in `own` are replaced; any other is kept under another name. Drafts belong to this thread, which hears Ctrl-C.
 */
export async function placeOutputs(
  job: Job,
  own: readonly string[],
  run: (job: Job) => Promise<JobResult>,
): Promise<JobResult> {
  const folder = dirname(job.output);
  const [inputs, kept]: string[][] = [[job.input], []];
  const fill = async (drafts: string): Promise<JobResult> => {
    const asDraft = (path: string): string => join(drafts, basename(path));
    const result = await run({ ...job, output: asDraft(job.output), reserved: job.reserved.map(asDraft).map(pathKey) });
    if (result.error !== undefined) throw new Error(result.error);
    inputs.push(...result.siblings);
    return result;
  };
  const { outputs, siblings, warnings, filmstrip } = await replaceFiles(folder, fill, {
    inputs,
    mayReplace: (name) => own.includes(join(folder, name)) || (job.isNamed && name === basename(job.output)),
    onWarning: (message) => kept.push(message),
  });
  const placed = outputs.map((path) => join(folder, basename(path)));
  if (filmstrip) {
    const path = resolve(`${job.settings.filmstrip}`);
    await writeWhole(path, filmstrip, { inputs, onWarning: (message) => kept.push(message) });
    placed.push(path);
  }
  return { outputs: placed, siblings, warnings: [...warnings, ...kept] };
}
