import { clamp } from "@ai4anim/math";
import type { GuiContext } from "./context.js";
import { inset } from "./rect.js";
import { PADDING, THEME } from "./theme.js";

interface Caret {
  /** The number of characters before it. */
  at: number;
  isAllSelected: boolean;
}

export function textField(ui: GuiContext, placeholder: string, text: string): string {
  const { id, rect, isPressed, isClicked } = ui.widget(placeholder);
  const { canvas, input } = ui;
  const characters = [...text];
  const caret = ui.remember<Caret>(id, { at: 0, isAllSelected: false });
  ui.textFields.push(rect);
  if (input.isFinger ? isClicked : isPressed) {
    ui.focus = { id, takesKeys: true };
    Object.assign(caret, { at: characters.length, isAllSelected: false });
  }
  const hasFocus = ui.focus?.id === id;
  caret.at = Math.min(caret.at, characters.length);
  for (const edit of hasFocus ? input.edits : []) applyEdit(characters, caret, edit);
  const isLeft =
    input.pressed.has("Enter") || input.pressed.has("Escape") || (input.pressed.has("MouseLeft") && !isPressed);
  if (hasFocus && isLeft) ui.focus = undefined;
  const result = characters.join("");
  ui.changed = result !== text;

  canvas.box(rect, hasFocus ? THEME.accent : THEME.hover);
  canvas.box(inset(rect, 1, 1), [16, 19, 26, 255], 4);
  const area = inset(rect, PADDING);
  const line = inset(area, 0, rect.height / 2 - 8);
  if (hasFocus && caret.isAllSelected)
    canvas.box({ ...line, width: Math.min(line.width, canvas.measure(result)) }, THEME.fill, 0);
  canvas.text(result || placeholder, area, result ? THEME.text : THEME.dim);
  const x = area.x + Math.min(area.width, canvas.measure(characters.slice(0, caret.at).join("")));
  if (hasFocus) canvas.box({ ...line, x, width: 1.2 }, THEME.text, 0);
  return result;
}

/** `edit` is one of `RawInput.edits`. */
function applyEdit(characters: string[], caret: Caret, edit: string): void {
  const { at, isAllSelected } = caret;
  const [first, last] = isAllSelected ? [0, characters.length] : [at, at];
  const reach = Number(!isAllSelected);
  const replace = (from: number, to: number, ...added: string[]): void => {
    characters.splice(Math.max(0, from), to - Math.max(0, from), ...added);
    caret.at = from + added.length;
  };
  if (edit === "\b") replace(first - reach, last);
  else if (edit === "Delete") replace(first, last + reach);
  else if (edit === "ArrowLeft") caret.at = first - reach;
  else if (edit === "ArrowRight") caret.at = last + reach;
  else if (edit === "Home") caret.at = 0;
  else if (edit === "End") caret.at = characters.length;
  else if ([...edit].length === 1) replace(first, last, edit);
  else if (edit !== "SelectAll") return;
  caret.at = clamp(caret.at, 0, characters.length);
  caret.isAllSelected = edit === "SelectAll";
}
