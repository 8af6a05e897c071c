import type { FrameRange } from "@ai4anim/animation";
import type { BarRange, Gui, Input, MotionEditor } from "@ai4anim/ecs";
import { clamp } from "@ai4anim/math";

/** A drag that is shorter than this share of the bar is a click. */
const CLICK = 0.005;

/** The frames of the clip that the user has marked. */
export class Selection {
  frames: FrameRange | undefined;

  constructor(private readonly editor: MotionEditor) {}

  clear(): void {
    this.frames = undefined;
  }

  applyShortcuts(input: Input): void {
    const { motion, time } = this.editor;
    if (input.wasPressed("Escape")) this.clear();
    if (!motion) return;
    const [frame, end] = [motion.frameAt(time), motion.frameCount - 1];
    const [first, last] = this.frames ?? [0, end];
    if (input.wasPressed("KeyI")) this.frames = [frame, last < frame ? end : last];
    if (input.wasPressed("KeyO")) this.frames = [first > frame ? 0 : first, frame];
  }

  /** A drag marks its frames and shows the last. A click marks the range that it is on. */
  showBar(gui: Gui, ranges: readonly BarRange[]): void {
    const { editor, frames } = this;
    const { motion } = editor;
    if (!motion) return;
    const count = motion.frameCount;
    const shown = motion.frameAt(editor.time);
    const marked = frames
      ? [{ from: frames[0] / count, to: (frames[1] + 1) / count, color: [255, 255, 255, 90] as const }]
      : [];
    const drag = gui.rangeBar?.("Ranges", [...ranges, ...marked], shown / Math.max(1, count - 1));
    if (!drag) return;
    const [start, end] = drag.map((share) => clamp(Math.floor(share * count), 0, count - 1));
    const clicked = ranges.find(({ from, to }) => from <= drag[1] && drag[1] <= to);
    editor.stepFrames(end - shown);
    if (Math.abs(drag[1] - drag[0]) >= CLICK) this.frames = [Math.min(start, end), Math.max(start, end)];
    else this.frames = clicked && [Math.round(clicked.from * count), Math.round(clicked.to * count) - 1];
  }
}
