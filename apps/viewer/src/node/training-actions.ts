import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { Worker } from "node:worker_threads";
import { readText, replaceFiles, writeDraft } from "@ai4anim/animation/node";
import type { Manifest } from "@ai4anim/capture";
import { formatManifest, MANIFEST_FILE, parseManifest } from "@ai4anim/capture/internal";
import type { SurveyOptions } from "@ai4anim/capture/node";
import type { AppDefinition } from "@ai4anim/launcher/node";
import { InputError, messageOf } from "@ai4anim/math";
import type { Opened, Report, Saved } from "../prepare/report.js";
import type { SurveyJob, SurveyResult } from "./survey-worker.js";

/**
 * Reading, surveying and saving the manifest of what is viewed: `path`, which is a folder or the one of `files`.
 * A single file gets a manifest of its own, since the folder's would then leave all other clips out.
 */
export function trainingActions(
  path: string,
  files: readonly string[],
  options: SurveyOptions,
): AppDefinition["actions"] {
  const manifestPath =
    files[0] === path ? join(dirname(path), `${parse(path).name}.${MANIFEST_FILE}`) : join(path, MANIFEST_FILE);
  const [folder, fileName] = [dirname(manifestPath), basename(manifestPath)];
  const rootOf = (manifest: Manifest | undefined | null): string => resolve(folder, manifest?.root ?? ".");
  const namesIn = (root: string): string[] => files.map((file) => relative(root, file).replaceAll(sep, "/"));

  async function open(): Promise<Opened> {
    try {
      const manifest = existsSync(manifestPath) ? parseManifest(await readText(manifestPath), manifestPath) : undefined;
      return { fileName, manifest, files: namesIn(rootOf(manifest)) };
    } catch (error) {
      return { fileName, files: [], problem: `${messageOf(error)} Mend or remove it, and open the clips again.` };
    }
  }

  async function survey(manifest: Manifest | null, signal: AbortSignal): Promise<Report> {
    const root = rootOf(manifest);
    const workerData: SurveyJob = { data: manifest ? root : path, manifest, files: namesIn(root), options };
    const worker = new Worker(createRequire(import.meta.url).resolve("#survey-worker"), { workerData, execArgv: [] });
    try {
      const [result] = (await once(worker, "message", { signal })) as [SurveyResult];
      if ("failure" in result) throw new InputError("bad-clip", result.failure);
      return result.report;
    } finally {
      await worker.terminate();
    }
  }

  async function save(draft: Manifest): Promise<Saved> {
    if (draft.clips.length === 0)
      throw new InputError("no-clips", `${manifestPath} is not saved: every clip is left out. Use at least one.`);
    const text = formatManifest(parseManifest(draft, manifestPath));
    const warnings: string[] = [];
    const onWarning = (warning: string): number => warnings.push(warning);
    await replaceFiles(folder, (drafts) => writeDraft(drafts, fileName, text), {
      record: parse(fileName).name,
      onWarning,
    });
    return { path: resolve(manifestPath), warnings };
  }

  const inJson =
    <Question>(answer: (question: Question, signal: AbortSignal) => Promise<unknown>) =>
    async (bytes: Uint8Array, signal: AbortSignal): Promise<Uint8Array> =>
      new TextEncoder().encode(JSON.stringify(await answer(JSON.parse(new TextDecoder().decode(bytes)), signal)));
  return new Map([
    ["open", inJson(open)],
    ["survey", inJson(survey)],
    ["save", inJson(save)],
  ]);
}
