import { MirrorModule } from "@ai4anim/animation";
import { indices } from "@ai4anim/math";
import { COLORS, type Color } from "../display/color.js";
import type { Gui } from "../display/gui.js";
import type { Input, Key } from "../display/input.js";
import type { EditorMoment } from "./module-view.js";
import type { MotionEditor, MotionEditorOptions } from "./motion-editor.js";

const ERROR_COLOR: Color = [255, 138, 128, 255];

/** In seconds: how long an arrow is held before it repeats, and the time between its repeats. */
const [REPEAT_DELAY, REPEAT_GAP] = [0.35, 1 / 30];

/** The editor's keys. */
export class Shortcuts {
  private held: { key: Key; untilRepeat: number } | undefined;

  apply(input: Input, editor: MotionEditor, dt: number): void {
    if (input.wasPressed("Space")) editor.isPlaying = !editor.isPlaying;
    if (input.wasPressed("KeyM")) editor.mirrored = !editor.mirrored;
    if (input.wasPressed("ArrowUp")) openNeighbour(editor, -1);
    if (input.wasPressed("ArrowDown")) openNeighbour(editor, 1);
    if (input.wasPressed("Escape")) editor.search = "";
    if (input.wasPressed("Enter") && !listedClips(editor).includes(editor.index)) openNeighbour(editor, 1);
    const steps = this.countSteps(input, dt);
    if (steps !== 0) editor.stepFrames(steps);
  }

  private countSteps(input: Input, dt: number): number {
    const pressed = (["ArrowLeft", "ArrowRight"] as const).find((key) => input.wasPressed(key));
    if (pressed) this.held = { key: pressed, untilRepeat: REPEAT_DELAY };
    else if (this.held && !input.isDown(this.held.key)) this.held = undefined;
    const { held } = this;
    if (!held) return 0;
    let count = pressed ? 1 : 0;
    for (held.untilRepeat -= pressed ? 0 : dt; held.untilRepeat < 0; held.untilRepeat += REPEAT_GAP) count++;
    return held.key === "ArrowLeft" ? -count : count;
  }
}

export function showEditorPanels(
  gui: Gui,
  editor: MotionEditor,
  moment: EditorMoment | undefined,
  options: MotionEditorOptions,
): void {
  gui.panel("Clips", {}, () => showClips(gui, editor, options));
  showError(gui, editor, options);
  if (!moment) return;
  gui.panel("Timeline", { x: 0.5, y: 1, width: 0.54 }, () => showTimeline(gui, editor, moment));
  if (gui.isCompact) gui.panel("Playback", {}, () => showPlayback(gui, editor, moment));
  const views = editor.views.filter((view) => view.fits(moment.motion));
  if (views.length === 0) return;
  gui.panel("Modules", {}, () => {
    for (const [i, view] of views.entries()) {
      if (i % 3 === 0) gui.row([1, 1, 1]);
      view.isVisible = gui.toggle(view.name, view.isVisible);
    }
  });
  for (const view of views)
    if (view.isVisible && view.gui) gui.panel(view.name, { x: 1 }, () => view.gui?.(gui, moment));
}

function showError(gui: Gui, editor: MotionEditor, { remove }: MotionEditorOptions): void {
  const { error, dataset, index } = editor;
  const onClose = (): void => {
    editor.error = undefined;
  };
  if (!error) return;
  gui.panel("Cannot open", { x: 0.5, width: 0.42, onClose }, () => {
    gui.label(error, ERROR_COLOR);
    const entry = dataset.entries[index];
    if (!(remove && editor.hasFailed(entry) && gui.button("Remove it from the list"))) return;
    remove(entry);
    onClose();
  });
}

function listedClips({ dataset, search }: MotionEditor): number[] {
  const fold = (text: string): string => text.normalize().toLowerCase();
  return indices(dataset.length).filter((clip) => !search || fold(dataset.entries[clip].name).includes(fold(search)));
}

/** From the clip that was last asked for, so that one that fails can be stepped over. */
function openNeighbour(editor: MotionEditor, step: 1 | -1): void {
  const listed = listedClips(editor);
  const place = listed.indexOf(editor.index);
  if (listed.length > 0) void editor.open(listed.at(place < 0 ? 0 : (place + step) % listed.length) ?? 0);
}

function showClips(gui: Gui, editor: MotionEditor, { colorOf }: MotionEditorOptions): void {
  const { dataset, loading } = editor;
  editor.search = gui.textField("Search", editor.search);
  const listed = listedClips(editor);
  const entries = listed.map((clip) => dataset.entries[clip]);
  const place = listed.indexOf(editor.shownIndex);
  const names = entries.map((entry) => (entry === loading ? `Loading ${entry.name}…` : entry.name));
  const clicked = gui.list("Clip", place, names, Math.min(8, Math.max(3, dataset.length)), {
    emptyText: dataset.length > 0 ? "No matches" : "No clips",
    colorOf: (row) =>
      editor.hasFailed(entries[row]) ? ERROR_COLOR : entries[row] === loading ? COLORS.yellow : colorOf?.(entries[row]),
    canChooseAgain: true,
  });
  if (gui.changed) void editor.open(listed[clicked]);
  gui.row([1, 4, 1]);
  if (gui.button("▲")) openNeighbour(editor, -1);
  const asked = listed.indexOf(editor.index);
  const text = `${place < 0 ? "–" : place + 1} / ${listed.length}`;
  const slid = gui.slider("Clip", asked, { max: Math.max(0, listed.length - 1), step: 1, text });
  if (gui.changed && listed.length > 0) void editor.open(listed[slid]);
  if (gui.button("▼")) openNeighbour(editor, 1);
}

function showTimeline(gui: Gui, editor: MotionEditor, moment: EditorMoment): void {
  if (!gui.isCompact) showScrubber(gui, editor, moment);
  gui.row(gui.isCompact ? [1, 1.4, 1, 4] : [1, 2, 1, 4.3, 3.8, 2.7]);
  if (gui.button("◀")) editor.stepFrames(-1);
  if (gui.button(editor.isPlaying ? "Pause" : "Play")) editor.isPlaying = !editor.isPlaying;
  if (gui.button("▶")) editor.stepFrames(1);
  (gui.isCompact ? showScrubber : showPlayback)(gui, editor, moment);
}

function showScrubber(gui: Gui, editor: MotionEditor, { motion, time }: EditorMoment): void {
  const frame = motion.frameAt(time);
  const details = gui.isCompact ? "" : `   ${time.toFixed(2)} s   ${Number(motion.framerate.toFixed(2))} Hz`;
  const text = `${frame + 1} / ${motion.frameCount}${details}`;
  const scrubbed = gui.slider("Frame", frame, { max: motion.frameCount - 1, step: 1, text });
  if (gui.changed) editor.stepFrames(scrubbed - frame);
}

function showPlayback(gui: Gui, editor: MotionEditor, { motion }: EditorMoment): void {
  editor.speed = gui.slider("Speed", editor.speed, {
    min: 0.1,
    max: 2,
    step: 0.05,
    text: `${editor.speed.toFixed(2)}×`,
  });
  editor.scale = gui.slider("Scale", editor.scale, { min: 0.5, max: 1.5, step: 0.01 });
  if (motion.hasModule(MirrorModule)) editor.mirrored = gui.toggle("Mirrored", editor.mirrored);
}
