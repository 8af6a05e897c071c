import type { FrameRange, Motion } from "@ai4anim/animation";
import type { Floor } from "@ai4anim/animation/internal";
import type { Manifest } from "../manifest.js";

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
}

/** What a folder or manifest holds, ready to train on. File names are relative to `root`. */
export interface Survey {
  readonly root: string;
  readonly performers: readonly SurveyedPerformer[];
  readonly clips: readonly SurveyedClip[];
  readonly skipped: readonly Skipped[];
  readonly warnings: readonly string[];
  /** The manifest that was followed, if there was one. */
  readonly manifest?: Manifest;
  readonly manifestPath?: string;
}

export const DEFAULT_STYLE = "neutral";
