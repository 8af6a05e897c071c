import type { FrameRange, RootMotionMode } from "@ai4anim/animation";
import type { ImportLimits } from "@ai4anim/import";
import type { LoadCharacterOptions } from "@ai4anim/retarget/node";

/** The formats that can be written. */
export const OUTPUT_FORMATS = ["npz", "glb", "bvh", "fbx"] as const;
/** A format that can be written. */
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** What is done to each take, in this order. */
export interface TakeEdits {
  /** The names of the takes to keep. Default: all. */
  take?: string | readonly string[];
  /** In seconds from the take's start. Default: its own ends. */
  trim?: { readonly from?: number; readonly to?: number };
  /** Swaps left and right. */
  mirror?: boolean;
  /** Takes out jitter and spikes. */
  smooth?: boolean;
  /** Cuts the take to its best cycle, and closes it. */
  loop?: boolean;
  /** Stops planted feet from sliding. */
  fixFeet?: boolean;
  /** Default "keep". */
  rootMotion?: RootMotionMode;
}

/** All that decides what a converted file holds. Changing any of it makes earlier outputs out of date. */
export interface ConversionSettings extends TakeEdits {
  /** Multiplies all positions. Given for a BVH, it replaces the guess of its unit and up axis. */
  scale?: number;
  /** Default: each clip's own. */
  fps?: number;
  /** The joints to keep, in order. */
  bones?: readonly string[];
  /** False leaves all meshes out of a GLB or FBX. */
  mesh?: boolean;
  /** In metres: the furthest that leaving keys out of a GLB may move any joint. Default 0.0005. */
  tolerance?: number;
  /** Also draws each take, as a PNG beside the output. A path is where the first one goes, if the output is one file. */
  filmstrip?: boolean | string;
  /** Gives a GLB or FBX the mannequin, even where the source has a mesh. */
  mannequin?: boolean;
  /** Puts every clip on this humanoid. */
  character?: LoadCharacterOptions & { readonly path: string };
  /** The path of a rig file for the clips. */
  rig?: string;
  /** The rate that AMC files were recorded at. Default 120. */
  amcFps?: number;
  allowExternal?: boolean;
  limits?: Partial<ImportLimits>;
}

/** A file, or a part of one, that is merged with others. */
export interface Action {
  readonly input: string;
  /** Default: the take's name, or the file's stem if it has just one. */
  readonly name?: string;
  readonly frames?: FrameRange;
  readonly credits?: readonly string[];
  /** They replace the conversion's own. */
  readonly edits?: TakeEdits;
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
  /** What is merged into the output, in place of `input`. */
  readonly actions?: readonly Action[];
}

export interface JobResult {
  readonly outputs: readonly string[];
  /** The other files that were read. */
  readonly siblings: readonly string[];
  readonly warnings: readonly string[];
  /** The PNG for the path that the settings name. */
  readonly filmstrip?: Uint8Array;
  readonly error?: string;
}

/** Equal for paths that some common file system takes to be the same. */
export function pathKey(path: string): string {
  return path.normalize("NFC").toLowerCase();
}
