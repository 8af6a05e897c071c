import { chmod, mkdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@ai4anim/math";
import { withFileErrors } from "../files.js";
import { type Claim, claimFolder } from "./claims.js";
import { findInputs, hashFile, inputInTheWay } from "./identity.js";
import { readRecord, recordFile, writeRecord } from "./record.js";
import { entryAt, isReadOnly, NEW, namesBelow, swapFiles } from "./swap.js";

/** What writing must spare, and whom it tells. */
export interface WriteOptions {
  /** The files that were read. None is ever replaced, by whatever path. The list may grow until the drafts are done. */
  inputs?: readonly (string | undefined)[];
  /** Gets a line for what is kept under another name. Default: `console.warn`. */
  onWarning?: (message: string) => void;
}

/** Settings for {@link replaceFiles}. A file's name is its path from the folder, with forward slashes. */
export interface ReplaceOptions extends WriteOptions {
  /**
   * A name for this set of files, such as "site". Their hashes are noted under it in the folder's `.ai4anim`, so that
   * the next run can replace or remove those that nobody has changed.
   */
  record?: string;
  /** Holds the folder's lock meanwhile, as {@link lockFolder} does. */
  lock?: boolean;
  /** Whether a file may be replaced with no copy: the user named it, or you can tell that it is yours and unchanged. */
  mayReplace?: (name: string) => boolean | Promise<boolean>;
  /** Files that belong with the old ones, and must go even if no new one takes their place. */
  outdated?: readonly string[];
  /** The name of a copy. The lowest number from 1 that is free for all copies is used. Default: `name.number`. */
  keepAs?: (name: string, number: number) => string;
}

/** How Windows refuses a file that a scanner or another program has open. */
const isHeld = ({ code }: NodeJS.ErrnoException): boolean =>
  code === "EBUSY" || (process.platform === "win32" && (code === "EPERM" || code === "EACCES"));
const LISTED_COPIES = 8;

/**
 * Puts a set of files into a folder, all or none. `fill` writes them into the empty folder that it is given. What is in
 * their way is kept under another name, unless it may be replaced or has the same content. A link or a read-only file
 * is always kept, and a new file has the mode of the old one. Neither a failure nor Ctrl-C leaves a draft.
 */
export async function replaceFiles<Result>(
  folder: string,
  fill: (drafts: string) => Promise<Result>,
  options: ReplaceOptions = {},
): Promise<Result> {
  const { onExit } = await import("signal-exit");
  return withFileErrors(folder, async () => {
    // Listening starts first, so that no signal finds a claim that nobody would release.
    let claim: Claim | undefined;
    const stopListening = onExit(() => claim?.releaseNow());
    try {
      claim = claimFolder(folder, options.lock ? "lock" : "part");
      await mkdir(join(claim.path, NEW));
      const result = await fill(join(claim.path, NEW));
      await publish(folder, claim.path, options);
      return result;
    } finally {
      await claim?.release().catch(() => {});
      stopListening();
    }
  });
}

async function publish(folder: string, claim: string, options: ReplaceOptions): Promise<void> {
  const { record, keepAs = (name, number) => `${name}.${number}`, onWarning = console.warn } = options;
  const drafts = join(claim, NEW);
  const written = namesBelow(drafts);
  const { names, kept } = await examine(folder, drafts, written, options);
  if (record !== undefined) {
    await writeRecord(drafts, record, written);
    names.push(recordFile(record));
  }
  let number = 1;
  const isTaken = (name: string): boolean => entryAt(join(folder, ownPart(name, keepAs(name, number)))) !== undefined;
  while (kept.some(isTaken)) number++;
  const copies = new Map(kept.map((name) => [name, keepAs(name, number)]));

  const { default: retry } = await import("p-retry");
  await retry(() => swapFiles(folder, claim, names, copies), {
    retries: 6,
    minTimeout: 25,
    shouldRetry: ({ error }) => isHeld(error),
  }).catch((error) => {
    if (!isHeld(error)) throw error;
    const cause = "another program has it open. Close it there, and try again.";
    throw new InputError("file-in-use", `${error.dest ?? error.path}: ${cause}`, { cause: error });
  });
  for (const [name, copy] of [...copies].slice(0, LISTED_COPIES))
    onWarning(`${join(folder, name)} was there already, and is kept as ${copy}.`);
  if (copies.size > LISTED_COPIES) onWarning(`${copies.size - LISTED_COPIES} more in ${folder} are kept likewise.`);
}

/** The path of a copy, up to the first part that it does not share with its original. Copies of two runs share no folder. */
function ownPart(name: string, copy: string): string {
  const [original, parts] = [name.split("/"), copy.split("/")];
  return parts.slice(0, 1 + parts.findIndex((part, i) => part !== original[i])).join("/");
}

/** Decides which names change, and which of their files are kept. Gives each draft the mode of what it replaces. */
async function examine(
  folder: string,
  drafts: string,
  written: readonly string[],
  { record, mayReplace, outdated = [], inputs = [] }: ReplaceOptions,
): Promise<{ names: string[]; kept: string[] }> {
  const recorded = record === undefined ? new Map<string, string>() : await readRecord(folder, record);
  const inputAt = await findInputs(inputs);
  const isNew = new Set(written);
  const [names, kept]: string[][] = [[], []];
  for (const name of new Set([...written, ...outdated, ...recorded.keys()])) {
    const [path, draft] = [join(folder, name), join(drafts, name)];
    const entry = entryAt(path);
    if (entry?.isDirectory() && isNew.has(name))
      throw new InputError("file-error", `${path}: this is a folder where a file is needed.`);
    if (!entry || entry.isDirectory()) {
      if (isNew.has(name)) names.push(name);
      continue;
    }
    const isSame = async (): Promise<boolean> =>
      entry.isFile() &&
      isNew.has(name) &&
      (await stat(draft)).size === entry.size &&
      (await hashFile(draft)) === (await hashFile(path));
    const input = await inputAt(path);
    if (input !== undefined) {
      if (isNew.has(name) && !(await isSame())) throw inputInTheWay(path, input);
      continue;
    }
    const isWritable = entry.isFile() && !isReadOnly(entry);
    const isOurs =
      isWritable &&
      ((await mayReplace?.(name)) || (recorded.has(name) && recorded.get(name) === (await hashFile(path))));
    names.push(name);
    if (!isOurs && !(await isSame())) kept.push(name);
    // A disk without modes may refuse.
    if (entry.isFile() && isNew.has(name)) await chmod(draft, entry.mode & 0o777).catch(() => {});
  }
  return { names, kept };
}
