// What Node tells the editor about the training data. It is plain data, since the editor may be a page.
import type { FrameRange } from "@ai4anim/animation";
import type { Manifest } from "@ai4anim/capture";

/** Upper ends in m/s, at human size. */
export const PACES = { stand: 0.2, stroll: 0.8, walk: 1.9, jog: 2.9, run: Number.POSITIVE_INFINITY } as const;
/** Of travel, from where the body faces, in steps of 45°. Left and right are one, since every clip is also mirrored. */
export const BEARINGS = ["ahead", "aslant", "side", "aslant back", "back"] as const;

export interface UsedPart {
  readonly take?: string;
  readonly frames: FrameRange;
  readonly style: string;
  /** Whether it was made from loops, and so is no part of any take. */
  readonly isMade?: boolean;
  /** By pace, and then by bearing. Standing counts as ahead. */
  readonly seconds: readonly number[];
}

export interface SkippedPart {
  readonly take?: string;
  /** Absent where the whole take or file is skipped. */
  readonly frames?: FrameRange;
  readonly reason: string;
}

/** A take of a pack of loops. */
export interface PackedPart {
  readonly take?: string;
  readonly style?: string;
  /** Such as "the idle". */
  readonly use: string;
}

/** What training would do with one file. */
export interface Findings {
  readonly used: readonly UsedPart[];
  readonly skipped: readonly SkippedPart[];
  readonly packed: readonly PackedPart[];
}

export const NO_FINDINGS: Findings = { used: [], skipped: [], packed: [] };

export interface Report {
  /** By file, as a manifest names it. */
  readonly files: readonly (readonly [file: string, findings: Findings])[];
  /** What the clips are. Only a person's capture can be surveyed a file at a time. */
  readonly kind: "capture" | "loops" | "creature";
}

/** The answer to the action "open". */
export interface Opened {
  /** Where the manifest is saved. */
  readonly fileName: string;
  /** The viewer's files, as the manifest names them. */
  readonly files: readonly string[];
  readonly manifest?: Manifest;
  /** Why a manifest that is there cannot be used. */
  readonly problem?: string;
}

/** The answer to the action "save". */
export interface Saved {
  readonly path: string;
  readonly warnings: readonly string[];
}
