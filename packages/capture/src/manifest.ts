import type { FrameRange } from "@ai4anim/animation";
import { type JsonFormat, jsonInteger, jsonPositive, parseJsonDocument } from "@ai4anim/math/internal/json";
import * as v from "valibot";

export const MANIFEST_FILE = "dataset.json";
export const MANIFEST_VERSION = 1;

/** A file to train on, and how. */
export interface ManifestClip {
  /** Relative to the manifest's root, with forward slashes. */
  readonly file: string;
  /** One take of a file that has several. Default: all of them. */
  readonly take?: string;
  /** The parts to use. Without it, calibration poses and movement other than locomotion are found and left out. */
  readonly frames?: readonly FrameRange[];
  /** Default "neutral". With a style, no movement is left out as odd. */
  readonly style?: string;
  /** How often it is drawn, relative to the others. Default 1. */
  readonly weight?: number;
}

/** A file that can be downloaded: a clip, or one that a clip needs, such as an AMC's skeleton. */
export interface SourceFile {
  /** Where it goes, named as a clip's `file` is. It must stay inside the root. */
  readonly file: string;
  /** An http or https address. */
  readonly url: string;
  /** In hexadecimal. */
  readonly sha256: string;
  /** Its size. With it, a server that sends more is stopped early. */
  readonly bytes?: number;
}

/** Files that are published under the same terms. */
export interface ManifestSource {
  readonly name: string;
  /** Free text, which is shown before the download. */
  readonly license: string;
  readonly files: readonly SourceFile[];
}

/** Says which clips to train on. */
export interface Manifest {
  readonly version: number;
  /** Free text. */
  readonly note?: string;
  /** The folder of the clips, absolute or relative to the manifest. Default: its own. */
  readonly root?: string;
  /** Copied into the model, and from there into what it generates. */
  readonly credits?: readonly string[];
  readonly clips: readonly ManifestClip[];
  /** Where the clips can be downloaded. Training does not use it. */
  readonly sources?: readonly ManifestSource[];
}

const someText = v.pipe(v.string(), v.nonEmpty());
/** Windows gives paths with backslashes, and takes forward slashes as well. */
const slashed = v.transform((path: string) => path.replaceAll("\\", "/"));
const range = v.pipe(
  v.strictTuple([jsonInteger(0), jsonInteger(0)]),
  v.check(([first, last]) => first <= last, "a range must not end before it starts"),
);
const clip = v.strictObject({
  file: v.pipe(someText, slashed),
  take: v.optional(v.string()),
  frames: v.optional(v.array(range)),
  style: v.optional(someText),
  weight: v.optional(v.pipe(jsonPositive, v.maxValue(1e6))),
});

/** A name may not start with a dot, which rules out ".." and also hidden files such as those of git. */
const isPlainName = (name: string): boolean => /^[^.]/.test(name) && !/[\\:\p{Cc}]/u.test(name);

const sourceFile = v.pipe(
  v.strictObject({ file: v.string(), url: v.string(), sha256: v.string(), bytes: v.optional(jsonInteger(0)) }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const { file, url, sha256 } = dataset.value;
    const faults = [
      !file.split("/").every(isPlainName) &&
        "must be a path inside the folder, with forward slashes and no hidden part",
      !(/^https?:\/\//i.test(url) && URL.canParse(url)) && `must come from an http or https address, and not ${url}`,
      !/^[\da-f]{64}$/i.test(sha256) && "must have a sha256 of 64 hexadecimal digits",
    ];
    for (const fault of faults) if (fault) addIssue({ message: `"${file}" ${fault}` });
  }),
);

const sources = v.pipe(
  v.array(v.strictObject({ name: someText, license: someText, files: v.pipe(v.array(sourceFile), v.nonEmpty()) })),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    // Some file systems ignore letter case.
    const taken = new Set([MANIFEST_FILE]);
    for (const { file } of dataset.value.flatMap(({ files }) => files)) {
      if (taken.has(file.toLowerCase())) addIssue({ message: `"${file}" would replace another file of the download` });
      taken.add(file.toLowerCase());
    }
  }),
);

const MANIFEST_FORMAT: JsonFormat<Manifest> = {
  kind: "dataset manifest",
  version: MANIFEST_VERSION,
  remedy: 'One looks like {"version": 1, "clips": [{"file": "walk.bvh", "frames": [[0, 299]], "style": "neutral"}]}.',
  schema: v.strictObject({
    version: v.literal(MANIFEST_VERSION),
    note: v.optional(v.string()),
    root: v.optional(v.pipe(v.string(), slashed)),
    credits: v.optional(v.array(v.string())),
    clips: v.pipe(v.array(clip), v.nonEmpty()),
    sources: v.optional(sources),
  }),
};

export function parseManifest(source: unknown, fileName: string): Manifest {
  return parseJsonDocument(source, MANIFEST_FORMAT, fileName);
}

/** JSON with one clip or file to a line, which is easy to edit. */
export function formatManifest({ clips, sources, ...head }: Manifest): string {
  // A line break is escaped inside a string, so only the layout matches.
  const entry = /\{\n *"file":.*?\n *\}/gs;
  const text = JSON.stringify({ ...head, clips, sources }, null, 2);
  return `${text.replace(entry, (lines) => JSON.stringify(JSON.parse(lines)))}\n`;
}
