import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { rm, utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@ai4anim/math";
import { withFileErrors } from "../files.js";
import { settleLinks } from "./swap.js";

/** A hidden folder that shows who is writing here, and holds their drafts. Its name gives the machine and the process. */
export interface Claim {
  readonly path: string;
  release(): Promise<void>;
  /** For a process that is about to end. */
  releaseNow(): void;
}

const CLAIM_NAME = /^\.ai4anim-([\w.-]*)-(\d+)-[\da-f]{8}\.(lock|part)$/;
/** In milliseconds. Only silence tells of a process on another machine, or of one whose number has been used again. */
const [HEARTBEAT, LONGEST_SILENCE] = [10_000, 300_000];
/** A worker may add a draft while the folder is being removed. */
const WHOLLY = { recursive: true, force: true, maxRetries: 5 };

/** Folders that were cleared of abandoned claims. Listing one for each of its files would take quadratic time. */
const swept = new Set<string>();

const machine = (): string =>
  hostname()
    .replace(/[^\w.-]/g, "_")
    .slice(0, 64);

/** Makes `folder` if need be. A "lock" is refused while another is held; any number of "part" claims may be. */
export function claimFolder(folder: string, kind: "lock" | "part"): Claim {
  const firstMade = mkdirSync(resolve(folder), { recursive: true });
  const path = resolve(folder, `.ai4anim-${machine()}-${process.pid}-${crypto.randomUUID().slice(0, 8)}.${kind}`);
  mkdirSync(path);
  const heartbeat = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), HEARTBEAT).unref();
  const releaseNow = (): void => {
    clearInterval(heartbeat);
    rmSync(path, WHOLLY);
    if (firstMade !== undefined) removeIfEmpty(dirname(path), firstMade);
  };
  try {
    // Claiming comes before looking, so that of two who start together at least one sees the other.
    if (kind === "lock" || !swept.has(dirname(path))) checkOtherClaims(folder, path, kind === "lock");
    swept.add(dirname(path));
  } catch (error) {
    releaseNow();
    throw error;
  }
  return { path, releaseNow, release: () => rm(path, WHOLLY).then(releaseNow) };
}

/**
 * Keeps other commands from locking `folder` until the returned function is called, and throws if one has it locked.
 * The lock of a process that was killed is taken over at once.
 */
export function lockFolder(folder: string): Promise<() => Promise<void>> {
  return withFileErrors(folder, async () => claimFolder(folder, "lock").release);
}

function checkOtherClaims(folder: string, own: string, isExclusive: boolean): void {
  for (const name of readdirSync(folder)) {
    const [, host, pid, kind] = CLAIM_NAME.exec(name) ?? [];
    const path = resolve(folder, name);
    const info = kind && path !== own ? statSync(path, { throwIfNoEntry: false }) : undefined;
    if (!info) continue;
    if (Date.now() - info.mtimeMs > LONGEST_SILENCE || (host === machine() && !isRunning(Number(pid)))) {
      try {
        settleLinks(folder, path);
        rmSync(path, WHOLLY);
      } catch {
        // It is another user's, and in nobody's way.
      }
    } else if (isExclusive && kind === "lock") {
      const remedy = `Wait for it, or choose another folder. If it has ended, delete ${join(folder, name)}.`;
      const cause = `another run is writing to this folder (process ${pid} on ${host})`;
      throw new InputError("folder-in-use", `${folder}: ${cause}. ${remedy}`);
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** A run that wrote nothing leaves no folders. */
function removeIfEmpty(deepest: string, highest: string): void {
  try {
    for (let folder = deepest; folder.length >= highest.length; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // It holds something.
  }
}
