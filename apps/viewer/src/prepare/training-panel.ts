import type { FrameRange } from "@ai4anim/animation";
import { DEFAULT_STYLE } from "@ai4anim/capture/internal";
import type { BarRange, Color, Gui, Input } from "@ai4anim/ecs";
import type { Selection } from "../selection.js";
import { CoverageTable } from "./coverage.js";
import type { Draft } from "./draft.js";
import { entriesOf, labelsOf, paint, replaceTake, styleOfFile, type TakeName, toEntries } from "./labels.js";
import { NO_FINDINGS } from "./report.js";
import { type Stretch, stretchesOf } from "./stretches.js";

const STYLE_COLORS: readonly Color[] = [
  [38, 140, 84, 255],
  [126, 82, 214, 255],
  [196, 108, 20, 255],
  [20, 138, 160, 255],
  [190, 52, 150, 255],
  [132, 132, 24, 255],
];
const SKIPPED_COLOR: Color = [120, 52, 56, 255];
const PROBLEM_COLOR: Color = [255, 138, 128, 255];

/** The take that is shown, in the file's own frames. */
export interface ShownTake extends TakeName {
  readonly frameCount: number;
}

/** Shows what training would use of a take, and lets the user change it. */
export class TrainingPanel {
  private style = "";
  private readonly coverage = new CoverageTable();

  constructor(readonly draft: Draft) {}

  applyShortcuts(input: Input): void {
    if (!input.isDown("ControlLeft", "ControlRight")) return;
    const isShifted = input.isDown("ShiftLeft", "ShiftRight");
    if (input.wasPressed("KeyS")) void this.draft.save();
    if (input.wasPressed("KeyZ") && !isShifted) this.draft.undo();
    else if (input.wasPressed("KeyY", "KeyZ")) this.draft.redo();
  }

  stretches(take: ShownTake): Stretch[] | undefined {
    return stretchesOf(this.draft, take, take.frameCount);
  }

  toBarRange({ frames: [first, last], style, reason }: Stretch, frameCount: number): BarRange {
    const color =
      style === undefined ? SKIPPED_COLOR : STYLE_COLORS.at(this.draft.styles.indexOf(style) % STYLE_COLORS.length);
    return { from: first / frameCount, to: (last + 1) / frameCount, color: color as Color, text: style ?? reason };
  }

  gui(gui: Gui, take: ShownTake | undefined, selection: Selection): void {
    const { draft } = this;
    if (draft.problem) gui.label(draft.problem, draft.clips ? PROBLEM_COLOR : undefined);
    if (!draft.clips) {
      if (!draft.problem) gui.label("Surveying the clips…");
      return;
    }
    if (take) this.showEdits(gui, take, selection.frames ?? [0, take.frameCount - 1], selection);
    gui.row([1, 1]);
    if (gui.button("Undo")) draft.undo();
    if (gui.button("Redo")) draft.redo();
    gui.toggle(`Save ${draft.opened?.fileName}`, draft.isChanged);
    if (gui.changed) void draft.save();
  }

  showCoverage(gui: Gui): void {
    if (this.draft.clips) gui.panel("Coverage", { x: 1 }, () => this.coverage.gui(gui, this.draft));
  }

  private showEdits(gui: Gui, take: ShownTake, frames: FrameRange, selection: Selection): void {
    const { draft } = this;
    const clips = draft.clips ?? [];
    gui.label(selection.frames ? `Frames ${frames[0] + 1} to ${frames[1] + 1}` : "The whole clip, or drag on its bar");
    gui.row([3, 2]);
    this.style = gui.textField("Style", this.style);
    const picked = gui.dropdown("Known", "", draft.styles);
    if (gui.changed) this.style = picked;
    // Training takes names that differ only in letter case for one style.
    const typed = this.style.trim() || DEFAULT_STYLE;
    const style = draft.styles.find((known) => known.toLowerCase() === typed.toLowerCase()) ?? typed;
    const mark = (as: string | undefined): void => {
      const findings = draft.findingsOf(take.file) ?? draft.earlierFindingsOf(take.file).at(-1);
      if (!findings && !this.stretches(take)) return;
      const labels = paint(labelsOf(clips, take, findings ?? NO_FINDINGS), frames, as);
      draft.edit(replaceTake(clips, take, toEntries(take, labels)));
      selection.clear();
    };
    gui.row([3, 2]);
    if (gui.button(`Use as ${style}`)) mark(style);
    if (gui.button("Skip")) mark(undefined);
    const isLeftOut = entriesOf(clips, take).length === 0;
    const first = draft.earlierFindingsOf(take.file)[0] ?? NO_FINDINGS;
    const automatic = [
      { file: take.file, take: take.take, style: draft.opened?.manifest ? undefined : styleOfFile(first) },
    ];
    gui.row([3, 2]);
    gui.toggle("Leave clip out", isLeftOut);
    if (gui.changed) draft.edit(replaceTake(clips, take, isLeftOut ? automatic : []));
    if (gui.button("Automatic")) draft.edit(replaceTake(clips, take, automatic));
  }
}
