import {
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  symlinkSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";

/** In a claim: the new files, the files that they replace, and a link to whichever of the two the folder shows. */
export const [NEW, OLD, SHOWN] = ["new", "old", "shown"];

/** What is at a path, without following a link. */
export function entryAt(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}

export function isReadOnly(entry: Stats | undefined): boolean {
  return entry !== undefined && (entry.mode & 0o200) === 0;
}

/** The files and links below a folder, by their paths from it, with forward slashes. */
export function namesBelow(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.flatMap((entry) =>
    entry.isDirectory() ? namesBelow(join(folder, entry.name)).map((name) => `${entry.name}/${name}`) : entry.name,
  );
}

/**
 * Gives each of `names` in `folder` the claim's new file, or removes it if there is none. First, each key of `copies`
 * is kept under its value. A failure undoes it all. Nothing here waits, so Ctrl-C cannot come in between.
 */
export function swapFiles(
  folder: string,
  claim: string,
  names: readonly string[],
  copies: ReadonlyMap<string, string>,
): void {
  const changed = new Set<string>();
  const put = (name: string, source: string): void => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    // Windows renames nothing over a read-only file, but lets it be removed. Its content is kept by now.
    if (process.platform === "win32" && isReadOnly(entryAt(join(folder, name)))) rmSync(join(folder, name));
    if (entryAt(source)) renameSync(source, join(folder, name));
    else rmSync(join(folder, name), { force: true });
    changed.add(name);
  };
  try {
    for (const [name, copy] of copies) {
      duplicate(join(folder, name), join(folder, copy));
      changed.add(copy);
    }
    if (names.length === 1) {
      put(names[0], join(claim, NEW, names[0]));
      return;
    }
    for (const name of names) if (entryAt(join(folder, name))) duplicate(join(folder, name), join(claim, OLD, name));
    showNewFiles(folder, claim, names, put);
    for (const name of names) {
      // The draft stays, so that the whole can be tried again.
      if (entryAt(join(claim, NEW, name))) duplicate(join(claim, NEW, name), join(claim, "next"));
      put(name, join(claim, "next"));
    }
  } catch (error) {
    for (const name of [...changed].reverse()) put(name, join(claim, OLD, name));
    for (const part of [SHOWN, OLD, "next"]) rmSync(join(claim, part), { recursive: true, force: true });
    throw error;
  }
}

/**
 * No system call replaces several files at once. So each becomes a link to its old self by way of one further link,
 * and that one is turned to the new files. Whenever the process is killed, a reader finds all old or all new.
 */
function showNewFiles(
  folder: string,
  claim: string,
  names: readonly string[],
  put: (name: string, source: string) => void,
): void {
  // Windows lets few users make links, and FAT has none. There the renames alone must do.
  if (process.platform === "win32") return;
  try {
    symlinkSync(OLD, join(claim, SHOWN));
  } catch {
    return;
  }
  const next = join(claim, "next");
  for (const name of names) {
    const place = dirname(join(folder, name));
    mkdirSync(place, { recursive: true });
    symlinkSync(relative(realpathSync(place), join(realpathSync(claim), SHOWN, name)), next);
    put(name, next);
  }
  symlinkSync(NEW, next);
  renameSync(next, join(claim, SHOWN));
}

/** Turns the links that a killed process left into the files that they show, so that its claim can go. */
export function settleLinks(folder: string, claim: string): void {
  if (!entryAt(join(claim, SHOWN))) return;
  for (const name of new Set([OLD, NEW].flatMap((part) => namesBelow(join(claim, part))))) {
    const [path, shown] = [join(folder, name), join(claim, SHOWN, name)];
    if (!entryAt(path)?.isSymbolicLink() || !readlinkSync(path).split(sep).includes(basename(claim))) continue;
    if (entryAt(shown)) renameSync(shown, path);
    else rmSync(path);
  }
}

/** A second name for a file or a link, which takes no time or room where the disk has hard links. */
function duplicate(source: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true });
  if (entryAt(source)?.isSymbolicLink()) {
    symlinkSync(resolve(realpathSync(dirname(source)), readlinkSync(source)), target);
    return;
  }
  try {
    linkSync(source, target);
  } catch {
    copyFileSync(source, target, constants.COPYFILE_EXCL);
  }
}
