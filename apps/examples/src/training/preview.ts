// What the trainer tells the viewer. It is plain data, since the viewer may be a page.
import type { LossCurve } from "@ai4anim/ai";

export const FRAMERATE = 30;
/** The slider's stops, in metres. */
export const LIFTS: readonly number[] = Array.from({ length: 21 }, (_, i) => (i - 10) / 10);

export type Role = "truth" | "prediction" | "input";

/** A line through points, or with rotations a character. In world space. */
export interface Figure {
  readonly role: Role;
  readonly positions: readonly number[];
  readonly rotations?: readonly number[];
}

export interface PreviewRequest {
  /** Counts the presses of "Next clip". */
  readonly clip: number;
  readonly lift: number;
}

export interface Preview {
  readonly step: number;
  readonly steps: number;
  readonly isPaused: boolean;
  readonly curves: readonly LossCurve[];
  readonly frames: readonly (readonly Figure[])[];
  /** The errors, once training has ended. */
  readonly result?: readonly string[];
}

export interface ViewSettings {
  readonly title: string;
  readonly hasLift: boolean;
  /** With its rest pose. The toy has none. */
  readonly skeleton?: {
    names: readonly string[];
    parents: readonly number[];
    positions: number[];
    rotations: number[];
  };
}
