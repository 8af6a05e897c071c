import type { FrameRange } from "@ai4anim/animation";
import { type JsonFormat, parseJsonDocument } from "@ai4anim/animation/internal";
import { z } from "zod";

export const MANIFEST_FILE = "dataset.json";
export const MANIFEST_VERSION = 1;

export interface ManifestClip {
  /** Relative to the manifest's root, with forward slashes. */
  readonly file: string;
  /** One take of a file that has several. Default: all of them. */
  readonly take?: string;
  /** The parts to use. Without it, calibration poses and movement other than locomotion are found and left out. */
  readonly frames?: readonly FrameRange[];
  /** Default "neutral". */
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
  /** The folder of the clips, relative to the manifest. Default: its own. */
  readonly root?: string;
  /** Copied into the model, and from there into what it generates. */
  readonly credits?: readonly string[];
  readonly clips: readonly ManifestClip[];
  /** Where the clips can be downloaded. Training does not use it. */
  readonly sources?: readonly ManifestSource[];
}

const range = z
  .tuple([z.int().min(0), z.int().min(0)])
  .refine(([first, last]) => first <= last, "a range must not end before it starts");

/** A name may not start with a dot, which rules out ".." and also hidden files such as those of git. */
const isPlainName = (name: string): boolean => /^[^.]/.test(name) && !/[\\:\p{Cc}]/u.test(name);

const sourceFile = z
  .strictObject({ file: z.string(), url: z.string(), sha256: z.string(), bytes: z.int().min(0).optional() })
  .superRefine(({ file, url, sha256 }, context) => {
    const faults = [
      !file.split("/").every(isPlainName) &&
        "must be a path inside the folder, with forward slashes and no hidden part",
      !(/^https?:\/\//i.test(url) && URL.canParse(url)) && `must come from an http or https address, and not ${url}`,
      !/^[\da-f]{64}$/i.test(sha256) && "must have a sha256 of 64 hexadecimal digits",
    ];
    for (const fault of faults) if (fault) context.addIssue(`"${file}" ${fault}`);
  });

const sources = z
  .array(z.strictObject({ name: z.string().min(1), license: z.string().min(1), files: z.array(sourceFile).min(1) }))
  .superRefine((list, context) => {
    // Some file systems ignore letter case.
    const taken = new Set([MANIFEST_FILE]);
    for (const { file } of list.flatMap(({ files }) => files)) {
      if (taken.has(file.toLowerCase())) context.addIssue(`"${file}" would replace another file of the download`);
      taken.add(file.toLowerCase());
    }
  });

const MANIFEST_FORMAT: JsonFormat<Manifest> = {
  kind: "dataset manifest",
  version: MANIFEST_VERSION,
  remedy: 'One looks like {"version": 1, "clips": [{"file": "walk.bvh", "frames": [[0, 299]], "style": "neutral"}]}.',
  schema: z.strictObject({
    version: z.literal(MANIFEST_VERSION),
    note: z.string().optional(),
    root: z.string().optional(),
    credits: z.array(z.string()).optional(),
    clips: z
      .array(
        z.strictObject({
          file: z.string().min(1),
          take: z.string().optional(),
          frames: z.array(range).optional(),
          style: z.string().min(1).optional(),
          weight: z.number().positive().max(1e6).optional(),
        }),
      )
      .min(1),
    sources: sources.optional(),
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
