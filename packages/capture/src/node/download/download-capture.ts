import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { lockFolder, readText, withFileErrors, writeWhole } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import forbiddenOnWindows, { windowsReservedNameRegex } from "filename-reserved-regex";
import map from "p-map";
import { formatManifest, MANIFEST_FILE, type Manifest, parseManifest, type SourceFile } from "../../manifest.js";
import { downloadFile, LONGEST_WAIT } from "./download-file.js";

const CONNECTIONS = 4;
/** One file that gets no answer says little about its server. */
const MOST_SILENCES = 3;
const LISTED_FAILURES = 10;

/** How far `downloadCapture` is. */
export interface DownloadProgress {
  /** Files that are in place, with the right hash. */
  readonly done: number;
  readonly files: number;
}

/** What `downloadCapture` fetches, and where to. */
export interface DownloadOptions {
  /** The folder for the clips, and for a manifest of them. */
  out: string;
  /** The path of a manifest with `sources`. */
  manifest: string;
  /** The address of a copy of such a folder. Every file is then taken from there, and no source is asked. */
  mirror?: string;
  /** Called before the first request, to show the licences and credits. */
  onStart?: (manifest: Manifest) => void;
  onProgress?: (progress: DownloadProgress) => void;
  onWarning?: (message: string) => void;
}

/**
 * Downloads a manifest's files and checks their hashes, so that `out` can be trained on. It goes on from what an earlier
 * call left. A file that fails does not stop the others; the error at the end names each with its cause.
 */
export async function downloadCapture(options: DownloadOptions): Promise<void> {
  const { manifest: path, out, mirror, onWarning = () => {} } = options;
  const manifest = parseManifest(await readText(path), path);
  const files = filesOf(manifest, path, out).map((file) => (mirror === undefined ? file : atMirror(file, mirror)));
  options.onStart?.(manifest);
  const unlock = await lockFolder(out);
  try {
    // First, so that training on an unfinished folder names what is missing, and does not go by the files that are there.
    await placeManifest(manifest, join(out, MANIFEST_FILE), onWarning);
    await downloadFiles(files, { ...options, onWarning });
  } finally {
    await unlock();
  }
}

async function downloadFiles(
  files: readonly SourceFile[],
  { out, onProgress, onWarning: warn }: DownloadOptions & Required<Pick<DownloadOptions, "onWarning">>,
): Promise<void> {
  const failures: string[] = [];
  /** By server: the files in a row that it did not answer for. */
  const silences = new Map<string, number>();
  let [done, isDiskAtFault] = [0, false];
  const download = async (source: SourceFile): Promise<void> => {
    const [target, { origin }] = [join(out, source.file), new URL(source.url)];
    const isWorthAsking = (): boolean => !isDiskAtFault && (silences.get(origin) ?? 0) < MOST_SILENCES;
    try {
      const fault = await withFileErrors(target, () => downloadFile(source, target, { warn, isWorthAsking }));
      if (fault === "not asked") return;
      const isClosed = (fault?.wait ?? 0) > LONGEST_WAIT;
      const silence = fault?.kind === "unreachable" ? (silences.get(origin) ?? 0) + 1 : 0;
      if (isWorthAsking()) silences.set(origin, isClosed ? MOST_SILENCES : silence);
      const advice = isClosed ? `, and asks to wait ${Math.ceil((fault?.wait ?? 0) / 60)} minutes` : "";
      if (fault) failures.push(`${source.file}: ${fault.cause}${advice}. Its address is ${source.url}`);
      else done++;
    } catch (error) {
      isDiskAtFault = true;
      if (!(error instanceof InputError)) throw error;
      failures.push(error.message);
    }
    onProgress?.({ done, files: files.length });
  };
  await map(files, download, { concurrency: CONNECTIONS });
  if (failures.length === 0) return;
  const lines = [
    `${out} lacks ${files.length - done} of its ${files.length} files. Download again to go on from here.`,
    ...failures.sort().slice(0, LISTED_FAILURES),
    ...(failures.length > LISTED_FAILURES ? [`and ${failures.length - LISTED_FAILURES} more`] : []),
  ];
  throw new InputError("download-failed", lines.join("\n  "));
}

/** Throws if a file cannot have its name, or a clip would still be missing afterwards. */
function filesOf({ sources = [], clips }: Manifest, path: string, out: string): SourceFile[] {
  const files = sources.flatMap((source) => source.files);
  const misnamed = files.find(({ file }) => file.split("/").some(isReserved));
  if (misnamed)
    throw new InputError(
      "bad-name",
      `${path}: Windows allows no file to be named "${misnamed.file}". Rename it there.`,
    );
  const names = new Set(files.map(({ file }) => file));
  const lacking = clips.find(({ file }) => !names.has(file) && !existsSync(resolve(out, file)));
  if (files.length > 0 && !lacking) return files;
  const cause = lacking ? `${lacking.file} has no source, and is not in ${out}` : "it has no sources";
  const example = '"sources": [{"name": …, "license": …, "files": [{"file": …, "url": …, "sha256": …}]}]';
  throw new InputError("no-source", `${path}: ${cause}. Say where files come from with ${example}.`);
}

/** The names of devices, such as CON, are refused everywhere, so that whoever writes a manifest finds out. */
function isReserved(name: string): boolean {
  return windowsReservedNameRegex().test(name) || (process.platform === "win32" && forbiddenOnWindows().test(name));
}

function atMirror(source: SourceFile, mirror: string): SourceFile {
  if (!(/^https?:\/\//i.test(mirror) && URL.canParse(mirror)))
    throw new InputError("wrong-call", `The mirror must be an http or https address, and not "${mirror}".`);
  const url = new URL(mirror);
  url.pathname = [url.pathname.replace(/\/$/, ""), ...source.file.split("/").map(encodeURIComponent)].join("/");
  return { ...source, url: url.href };
}

/** One that is there already may hold the user's own edits, so it stays. */
async function placeManifest(manifest: Manifest, path: string, warn: (message: string) => void): Promise<void> {
  const text = formatManifest({ ...manifest, root: undefined });
  if (!existsSync(path)) return writeWhole(path, text);
  if (formatManifest(parseManifest(await readText(path), path)) !== text)
    warn(`${path} differs from this download's manifest. It is kept, and training on the folder will follow it.`);
}
