import { MirrorModule } from "@ai4anim/animation";
import { indices } from "@ai4anim/math";
import type { Color } from "../display/color.js";
import type { Gui } from "../display/gui.js";
import type { Input } from "../display/input.js";
import type { EditorMoment } from "./module-view.js";
import type { MotionEditor } from "./motion-editor.js";

const ERROR_COLOR: Color = [255, 138, 128, 255];

export function applyShortcuts(input: Input, editor: MotionEditor): void {
  if (input.wasPressed("Space")) editor.isPlaying = !editor.isPlaying;
  if (input.wasPressed("KeyM")) editor.mirrored = !editor.mirrored;
  if (input.wasPressed("ArrowLeft")) editor.stepFrames(-1);
  if (input.wasPressed("ArrowRight")) editor.stepFrames(1);
  if (input.wasPressed("ArrowUp")) openNeighbour(editor, -1);
  if (input.wasPressed("ArrowDown")) openNeighbour(editor, 1);
}

export function showEditorPanels(gui: Gui, editor: MotionEditor, moment: EditorMoment | undefined): void {
  gui.panel("Clips", {}, () => showClips(gui, editor));
  if (editor.error) gui.panel("Cannot open", { x: 0.5, width: 0.42 }, () => gui.label(`${editor.error}`, ERROR_COLOR));
  if (!moment) return;
  gui.panel("Timeline", { x: 0.5, y: 1, width: 0.54 }, () => showTimeline(gui, editor, moment));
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

function listedClips({ dataset, search }: MotionEditor): number[] {
  const fold = (text: string): string => text.normalize().toLowerCase();
  return indices(dataset.length).filter((clip) => !search || fold(dataset.entries[clip].name).includes(fold(search)));
}

function openNeighbour(editor: MotionEditor, step: 1 | -1): void {
  const listed = listedClips(editor);
  const place = listed.indexOf(editor.index);
  if (listed.length > 0) void editor.open(listed.at(place < 0 ? 0 : (place + step) % listed.length) ?? 0);
}

function showClips(gui: Gui, editor: MotionEditor): void {
  editor.search = gui.textField("Search", editor.search);
  const listed = listedClips(editor);
  const place = listed.indexOf(editor.index);
  const names = listed.map((clip) => editor.dataset.entries[clip].name);
  const clicked = gui.list("Clip", place, names, Math.min(10, Math.max(3, editor.dataset.length)));
  if (gui.changed) void editor.open(listed[clicked]);
  gui.row([1, 4, 1]);
  if (gui.button("▲")) openNeighbour(editor, -1);
  const text = `${place < 0 ? "–" : place + 1} / ${listed.length}`;
  const slid = gui.slider("Clip", place, { max: Math.max(0, listed.length - 1), step: 1, text });
  if (gui.changed && listed.length > 0) void editor.open(listed[slid]);
  if (gui.button("▼")) openNeighbour(editor, 1);
}

function showTimeline(gui: Gui, editor: MotionEditor, { motion, time }: EditorMoment): void {
  const frame = motion.frameAt(time);
  const rate = Number(motion.framerate.toFixed(2));
  const text = `${frame + 1} / ${motion.frameCount}   ${time.toFixed(2)} s   ${rate} Hz`;
  const scrubbed = gui.slider("Frame", frame, { max: motion.frameCount - 1, step: 1, text });
  if (gui.changed) editor.stepFrames(scrubbed - frame);
  gui.row([1, 2, 1, 5, 5, 2.5]);
  if (gui.button("◀")) editor.stepFrames(-1);
  if (gui.button(editor.isPlaying ? "Pause" : "Play")) editor.isPlaying = !editor.isPlaying;
  if (gui.button("▶")) editor.stepFrames(1);
  editor.speed = gui.slider("Speed", editor.speed, {
    min: 0.1,
    max: 2,
    step: 0.05,
    text: `${editor.speed.toFixed(2)}×`,
  });
  editor.scale = gui.slider("Scale", editor.scale, { min: 0.5, max: 1.5, step: 0.01 });
  if (motion.hasModule(MirrorModule)) editor.mirrored = gui.toggle("Mirrored", editor.mirrored);
}
