import type { RootMotionMode } from "@ai4anim/animation";
import type { ImportLimits } from "@ai4anim/import";
import type { LoadCharacterOptions } from "@ai4anim/retarget/node";

/** The formats that can be written. */
export const OUTPUT_FORMATS = ["npz", "glb", "bvh"] as const;
/** A format that can be written. */
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** All that decides what a converted file holds. Changing any of it makes earlier outputs out of date. */
export interface ConversionSettings {
  /** Multiplies all positions. Given for a BVH, it replaces the guess of its unit and up axis. */
  scale?: number;
  /** Default: each clip's own. */
  fps?: number;
  /** The joints to keep, in order. */
  bones?: readonly string[];
  /** Default "keep". */
  rootMotion?: RootMotionMode;
  /** Gives a GLB the mannequin, even where the source has a mesh. */
  mannequin?: boolean;
  /** Puts every clip on this humanoid. */
  character?: LoadCharacterOptions & { readonly path: string };
  /** With `character`, the path of a rig file for the clips. */
  rig?: string;
  /** The rate that AMC files were recorded at. Default 120. */
  amcFps?: number;
  allowExternal?: boolean;
  limits?: Partial<ImportLimits>;
}

/** One input, and where it may write. Paths are absolute, but for the input's, which is as the user gave it. */
export interface Job {
  readonly input: string;
  readonly format: OutputFormat;
  readonly output: string;
  /** The user named `output`, so the first take goes there even when there are several. */
  readonly isNamed: boolean;
  /** Paths beside `output` that belong to other inputs or their outputs, by `pathKey`. */
  readonly reserved: readonly string[];
  readonly settings: ConversionSettings;
}

export interface JobResult {
  readonly outputs: readonly string[];
  /** The other files that were read. */
  readonly siblings: readonly string[];
  readonly warnings: readonly string[];
  readonly error?: string;
}

/** Equal for paths that some common file system takes to be the same. */
export function pathKey(path: string): string {
  return path.normalize("NFC").toLowerCase();
}
