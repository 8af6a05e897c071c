import type { Creature, FrameRange, Motion, Skeleton } from "@ai4anim/animation";
import type { Floor } from "@ai4anim/animation/internal";
import type { Anatomy, Beat } from "@ai4anim/math";
import type { Agility } from "../loops/course.js";
import type { Manifest, ManifestClip } from "../manifest.js";

/** Clips that share one skeleton, with equal bone lengths. */
export interface SurveyedPerformer {
  readonly files: readonly string[];
  /** Joint names by role. */
  readonly joints: Readonly<Record<string, string>>;
  readonly unitName: string;
  readonly up: string;
  readonly framerates: readonly number[];
  /** One per stretch of motion. */
  readonly floors: readonly Floor[];
}

/** A file, or a part of one, that is left out. */
export interface Skipped {
  readonly file: string;
  readonly reason: string;
  /** For a duplicate, the clip that is used in its place. */
  readonly sameAs?: string;
  /** Absent where the file could not be used at all. */
  readonly part?: { readonly frames: FrameRange; readonly seconds: number };
}

/** An unbroken stretch of good capture, on the training skeleton. */
export interface SurveyedClip {
  readonly file: string;
  /** Only for a file with several takes. */
  readonly take?: string;
  /** In the file's own frames. */
  readonly frames: FrameRange;
  readonly style: string;
  readonly weight: number;
  readonly motion: Motion;
  /** Whether it was made from loops. Its `file` is then that of a loop, and its `take` and `frames` are its own. */
  readonly isMade?: boolean;
}

/** What became of one take of a pack. */
export interface PackedTake {
  readonly entry: ManifestClip;
  /** For reports: the file, and the take if it has several. */
  readonly name: string;
  /** For people to read. */
  readonly use: string;
  /** On the training skeleton, if it is no locomotion. */
  readonly action?: { readonly name: string; readonly motion: Motion };
}

/** Loops and short clips, from which travelling takes were made. */
export interface Pack {
  readonly takes: readonly PackedTake[];
  /** Of the default style's forward gaits, from the slowest, in m/s. */
  readonly speeds: readonly number[];
  /** By style, how the legs keep time in the takes that were made. */
  readonly beats: ReadonlyMap<string, readonly Beat[]>;
  /** The file with the skin, if there is one. */
  readonly mesh?: string;
  /** What those takes were made for. Absent for a person. */
  readonly agility?: Agility;
}

/** What a folder or manifest holds, ready to train on. File names are relative to `root`. */
export interface Survey {
  readonly root: string;
  /** What the clips are on: a creature's own skeleton. Default: the biped, as for people. */
  readonly skeleton?: Skeleton;
  readonly anatomy?: Anatomy;
  /** Absent for people. */
  readonly creature?: Creature;
  readonly pack?: Pack;
  /** Only people. */
  readonly performers: readonly SurveyedPerformer[];
  readonly clips: readonly SurveyedClip[];
  readonly skipped: readonly Skipped[];
  readonly warnings: readonly string[];
  /** The manifest that was followed, if there was one. */
  readonly manifest?: Manifest;
  readonly manifestPath?: string;
}

export const DEFAULT_STYLE = "neutral";
