import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { SourceFile } from "../../manifest.js";
import { type Fault, fetchRest, sizeOf } from "./fetch-rest.js";

/** Milliseconds before each further try. */
const PAUSES = [300, 1500];

/** Makes `target` the file with that hash, unless it is already. Until it is whole and right, it has a hidden name. */
export async function downloadFile(
  source: SourceFile,
  target: string,
  warn: (message: string) => void,
): Promise<Fault | undefined> {
  const sha256 = source.sha256.toLowerCase();
  if (existsSync(target) && (await hashOf(target)) === sha256) return undefined;
  await mkdir(dirname(target), { recursive: true });
  const draft = join(dirname(target), `.${basename(target)}.part`);
  let fault = await completeDraft(source, sha256, draft);
  for (const pause of PAUSES) {
    if (!fault || fault.kind === "lasting") break;
    await setTimeout(pause);
    fault = await completeDraft(source, sha256, draft);
  }
  if (fault) return fault;
  if (existsSync(target)) {
    // It may hold the user's own edits.
    let number = 1;
    while (existsSync(`${target}.${number}`)) number++;
    await rename(target, `${target}.${number}`);
    warn(`${target} was not the file that the manifest lists. It is kept as ${basename(target)}.${number}.`);
  }
  await rename(draft, target);
  return undefined;
}

async function completeDraft(source: SourceFile, sha256: string, draft: string): Promise<Fault | undefined> {
  const isResumed = (await sizeOf(draft)) > 0;
  const fault = await fetchRest(source.url, draft, source.bytes);
  if (fault) return fault;
  const found = await hashOf(draft);
  if (found === sha256) return undefined;
  await rm(draft);
  // What an earlier request left may be to blame, so only a file that came in one piece is wrong for good.
  if (isResumed) return completeDraft(source, sha256, draft);
  return { kind: "lasting", cause: `its SHA-256 is ${found}, but the manifest states ${sha256}` };
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const piece of createReadStream(path)) hash.update(piece);
  return hash.digest("hex");
}
