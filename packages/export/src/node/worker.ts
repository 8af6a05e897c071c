import { messageOf } from "@ai4anim/math";
import { convertFile } from "./convert-file.js";
import type { Job, JobResult } from "./options.js";

export default async function runJob(job: Job): Promise<JobResult> {
  return convertFile(job).catch((error) => ({ outputs: [], siblings: [], warnings: [], error: messageOf(error) }));
}
