import { type FrameRange, type JsonFormat, parseJsonDocument } from "@ai4anim/animation";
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
}

const range = z
  .tuple([z.int().min(0), z.int().min(0)])
  .refine(([first, last]) => first <= last, "a range must not end before it starts");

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
  }),
};

export function parseManifest(source: unknown, fileName: string): Manifest {
  return parseJsonDocument(source, MANIFEST_FORMAT, fileName);
}

/** JSON with one clip to a line, which is easy to edit. */
export function formatManifest({ clips, ...head }: Manifest): string {
  const lines = clips.map((clip) => `    ${JSON.stringify(clip)}`).join(",\n");
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "clips": [\n${lines}\n  ]\n}\n`;
}
