// Surveys on a thread of its own, so that the editor keeps playing.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import type { Manifest, Survey } from "@ai4anim/capture";
import { type SurveyOptions, surveyCapture } from "@ai4anim/capture/node";
import { messageOf } from "@ai4anim/math";
import type { Report } from "../prepare/report.js";
import { reportOf } from "./report-survey.js";

export interface SurveyJob {
  /** A folder or a file; with a manifest, the folder that its files are in. */
  readonly data: string;
  readonly manifest: Manifest | null;
  /** As the manifest names them. */
  readonly files: readonly string[];
  readonly options: SurveyOptions;
}

export type SurveyResult = { readonly report: Report } | { readonly failure: string };

async function survey({ data, manifest, options }: SurveyJob): Promise<Survey> {
  if (!manifest) return surveyCapture(data, options);
  const folder = await mkdtemp(join(tmpdir(), "ai4anim-"));
  try {
    await writeFile(join(folder, "draft.json"), JSON.stringify(manifest));
    return await surveyCapture(data, { ...options, manifest: join(folder, "draft.json") });
  } finally {
    await rm(folder, { recursive: true });
  }
}

const job = workerData as SurveyJob;
const result: SurveyResult = await survey(job).then(
  (found) => ({ report: reportOf(found, job.files) }),
  (error) => ({ failure: messageOf(error) }),
);
parentPort?.postMessage(result);
