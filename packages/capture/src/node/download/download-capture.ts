import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { readText, withFileErrors, writeWhole } from "@ai4anim/animation/node";
import { InputError, indices } from "@ai4anim/math";
import { formatManifest, MANIFEST_FILE, type Manifest, parseManifest, type SourceFile } from "../../manifest.js";
import { downloadFile } from "./download-file.js";

const CONNECTIONS = 4;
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
  // First, so that training on an unfinished folder names what is missing, and does not go by the files that are there.
  await placeManifest(manifest, join(out, MANIFEST_FILE), onWarning);

  const waiting = [...files];
  const failures: string[] = [];
  let done = 0;
  const work = async (): Promise<void> => {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      const [source, target] = [file, join(out, file.file)];
      try {
        const fault = await withFileErrors(target, () => downloadFile(source, target, onWarning));
        if (fault) failures.push(`${file.file}: ${fault.cause}. Its address is ${file.url}`);
        else done++;
        if (fault?.kind === "unreachable") waiting.length = 0;
      } catch (error) {
        waiting.length = 0;
        if (!(error instanceof InputError)) throw error;
        failures.push(error.message);
      }
      options.onProgress?.({ done, files: files.length });
    }
  };
  await Promise.all(indices(CONNECTIONS).map(work));
  if (failures.length === 0) return;
  const lines = [
    `${out} lacks ${files.length - done} of its ${files.length} files. Download again to go on from here.`,
    ...failures.sort().slice(0, LISTED_FAILURES),
    ...(failures.length > LISTED_FAILURES ? [`and ${failures.length - LISTED_FAILURES} more`] : []),
  ];
  throw new InputError("download-failed", lines.join("\n  "));
}

/** Throws if a clip would still be missing afterwards. */
function filesOf({ sources = [], clips }: Manifest, path: string, out: string): SourceFile[] {
  const files = sources.flatMap((source) => source.files);
  const names = new Set(files.map(({ file }) => file));
  const lacking = clips.find(({ file }) => !names.has(file) && !existsSync(resolve(out, file)));
  if (files.length > 0 && !lacking) return files;
  const cause = lacking ? `${lacking.file} has no source, and is not in ${out}` : "it has no sources";
  const example = '"sources": [{"name": …, "license": …, "files": [{"file": …, "url": …, "sha256": …}]}]';
  throw new InputError("no-source", `${path}: ${cause}. Say where files come from with ${example}.`);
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
