import type { Motion, TimeSeries } from "@ai4anim/animation";
import type { Draw } from "../display/draw.js";
import type { Gui } from "../display/gui.js";

/** What a motion editor is showing. */
export interface EditorMoment {
  readonly motion: Motion;
  /** Seconds into the clip. */
  readonly time: number;
  readonly mirrored: boolean;
  /** The offsets to show features at. */
  readonly timeSeries: TimeSeries;
  /** For drawing: 1 for a character of human size. */
  readonly scale: number;
}

/** Shows one kind of module. An editor keeps its views, with their settings, from clip to clip. */
export interface ModuleView {
  readonly name: string;
  isVisible: boolean;
  /** Whether the clip has the modules that this needs. */
  fits(motion: Motion): boolean;
  draw(draw: Draw, moment: EditorMoment): void;
  gui?(gui: Gui, moment: EditorMoment): void;
}
