import { clamp, indices } from "@ai4anim/math";
import type { GuiContext } from "./context.js";
import { backdrop, labelledValue } from "./controls.js";
import { contains, inset, type Rect, rowOf } from "./rect.js";
import { PADDING, THEME } from "./theme.js";

const ITEM_HEIGHT = 22;
const BAR_WIDTH = 8;
const MOST_MENU_ROWS = 12;

export function list(ui: GuiContext, name: string, chosen: number, items: readonly string[], rows = 8): number {
  const panel = ui.currentPanel();
  const area = panel.next(rows * ITEM_HEIGHT);
  ui.canvas.box(area, THEME.well);
  const clicked = showItems(ui, `${panel.title}/${name}`, area, items, chosen);
  ui.changed = clicked !== undefined && clicked !== chosen;
  return clicked ?? chosen;
}

export function dropdown<Choice extends string>(
  ui: GuiContext,
  name: string,
  chosen: Choice,
  choices: readonly Choice[],
): Choice {
  const control = ui.widget(name);
  const { id, rect } = control;
  if (control.isPressed) ui.focus = ui.focus?.id === id ? undefined : { id, takesKeys: false };
  backdrop(ui, control);
  labelledValue(ui, control, name, `${chosen}  ▼`);
  if (ui.focus?.id !== id) return chosen;

  const height = Math.min(choices.length, MOST_MENU_ROWS) * ITEM_HEIGHT;
  const below = rect.y + rect.height + 4;
  const menu = { ...rect, height, y: below + height > ui.view.size.height ? Math.max(0, rect.y - height - 4) : below };
  let clicked: number | undefined;
  ui.canvas.onLayer("menus", () => {
    ui.cover(menu);
    ui.canvas.box(inset(menu, -1, -3), THEME.menu);
    clicked = showItems(ui, `${id}/menu`, menu, choices, choices.indexOf(chosen));
  });
  const { pressed, pointer } = ui.input;
  const isLeft = pressed.has("Escape") || (pressed.has("MouseLeft") && !control.isPressed && !contains(menu, pointer));
  if (clicked !== undefined || isLeft) ui.focus = undefined;
  const result = clicked === undefined ? chosen : choices[clicked];
  ui.changed = result !== chosen;
  return result;
}

/** Returns the item that was clicked. It scrolls by the wheel, by its bar, and to show a newly chosen item. */
function showItems(
  ui: GuiContext,
  name: string,
  area: Rect,
  items: readonly string[],
  chosen: number,
): number | undefined {
  const rows = Math.round(area.height / ITEM_HEIGHT);
  const spare = Math.max(0, items.length - rows);
  const bar = ui.control(`${name}/bar`, {
    ...area,
    x: area.x + area.width - BAR_WIDTH,
    width: spare > 0 ? BAR_WIDTH : 0,
  });
  const state = ui.remember(bar.id, { first: 0, chosen: -1 });
  if (chosen !== state.chosen && chosen >= 0) state.first = clamp(state.first, chosen - rows + 1, chosen);
  if (contains(area, ui.input.pointer)) state.first -= 2 * ui.input.wheel;
  if (bar.isHeld) state.first = ((ui.input.pointer[1] - area.y) / area.height) * items.length - rows / 2;
  Object.assign(state, { first: clamp(state.first, 0, spare), chosen });

  const first = Math.round(state.first);
  if (spare > 0) {
    const height = Math.max(16, (area.height * rows) / items.length);
    const thumb = { ...inset(bar.rect, 2), y: area.y + ((area.height - height) * first) / spare, height };
    ui.canvas.box(thumb, bar.isHovered || bar.isHeld ? THEME.text : THEME.dim);
  }
  const clicks = indices(Math.min(rows, items.length)).filter((row) => {
    const text = items[first + row];
    const item = ui.control(
      `${name}/${text}`,
      rowOf({ ...area, width: area.width - bar.rect.width }, row, ITEM_HEIGHT),
    );
    if (first + row === chosen || item.isHovered)
      ui.canvas.box(item.rect, first + row === chosen ? THEME.accent : THEME.control);
    ui.canvas.text(text, inset(item.rect, PADDING), THEME.text);
    return item.isClicked;
  });
  return clicks.length > 0 ? first + clicks[0] : undefined;
}
