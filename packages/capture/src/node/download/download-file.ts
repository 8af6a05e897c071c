import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { hashFile, replaceFiles } from "@ai4anim/animation/node";
import retry from "p-retry";
import type { SourceFile } from "../../manifest.js";
import { type Fault, fetchRest, sizeOf } from "./fetch-rest.js";

/** Two more tries, after 0.3 and 1.5 s. Those that a server asks for do not count, up to `MOST_TRIES` in all. */
const RETRIES = { retries: 2, minTimeout: 300, factor: 5 };
const MOST_TRIES = 8;
/** In seconds. If a server asks for more, the user should decide when to go on. */
export const LONGEST_WAIT = 120;

/**
 * Makes `target` the file with that hash, unless it is already. Until it is whole and right, it has a hidden name.
 * `isWorthAsking` says whether the server is still to be asked.
 */
export async function downloadFile(
  source: SourceFile,
  target: string,
  { warn, isWorthAsking }: { warn: (message: string) => void; isWorthAsking: () => boolean },
): Promise<Fault | "not asked" | undefined> {
  const sha256 = source.sha256.toLowerCase();
  if (existsSync(target) && (await hashFile(target)) === sha256) return undefined;
  if (!isWorthAsking()) return "not asked";
  const [folder, name] = [dirname(target), basename(target)];
  await mkdir(folder, { recursive: true });
  const draft = join(folder, `.${name}.part`);
  const fault = await withRetries(() => completeDraft(source, sha256, draft), isWorthAsking);
  if (!fault) await replaceFiles(folder, (drafts) => rename(draft, join(drafts, name)), { onWarning: warn });
  return fault;
}

class FailedTry extends Error {
  constructor(readonly fault: Fault) {
    super(fault.cause);
  }
}

const faultOf = (error: unknown): Fault | undefined => (error instanceof FailedTry ? error.fault : undefined);

function withRetries(
  attempt: () => Promise<Fault | undefined>,
  isWorthAsking: () => boolean,
): Promise<Fault | undefined> {
  const tryOnce = async (): Promise<undefined> => {
    const fault = await attempt();
    if (fault) throw new FailedTry(fault);
  };
  return retry(tryOnce, {
    ...RETRIES,
    shouldConsumeRetry: ({ error }) => !faultOf(error)?.wait,
    shouldRetry: async ({ error, attemptNumber }) => {
      const { kind = "lasting", wait = 0 } = faultOf(error) ?? {};
      if (kind === "lasting" || wait > LONGEST_WAIT || attemptNumber >= MOST_TRIES || !isWorthAsking()) return false;
      return setTimeout(1000 * wait, true);
    },
  }).catch((error) => faultOf(error) ?? Promise.reject(error));
}

async function completeDraft(source: SourceFile, sha256: string, draft: string): Promise<Fault | undefined> {
  const isResumed = (await sizeOf(draft)) > 0;
  const fault = await fetchRest(source.url, draft, source.bytes);
  if (fault) return fault;
  const found = await hashFile(draft);
  if (found === sha256) return undefined;
  await rm(draft);
  // What an earlier request left may be to blame, so only a file that came in one piece is wrong for good.
  if (isResumed) return completeDraft(source, sha256, draft);
  return { kind: "lasting", cause: `its SHA-256 is ${found}, but the manifest states ${sha256}` };
}
