import type { ListOptions } from "@ai4anim/ecs";
import { clamp } from "@ai4anim/math";
import type { GuiContext } from "./context.js";
import { backdrop, labelledValue } from "./controls.js";
import { contains, inset, type Rect, rowOf } from "./rect.js";
import { scrollBar } from "./scrolling.js";
import { PADDING, ROW_HEIGHT, THEME } from "./theme.js";

const BAR_WIDTH = 9;
const MOST_MENU_ROWS = 12;

const itemHeightOf = ({ rowHeight }: GuiContext): number => (rowHeight === ROW_HEIGHT ? rowHeight - 2 : rowHeight);

export function list(
  ui: GuiContext,
  name: string,
  chosen: number,
  items: readonly string[],
  rows = 8,
  options: ListOptions = {},
): number {
  const panel = ui.currentPanel();
  // Rows for fingers are fewer, and the last is cut in half to show that there are more.
  const area = panel.next(Math.min(rows, ui.rowHeight === ROW_HEIGHT ? rows : 4.5) * itemHeightOf(ui));
  ui.canvas.box(area, THEME.well);
  if (items.length === 0) ui.canvas.text(options.emptyText ?? "", area, THEME.dim, 0.5);
  const clicked = showItems(ui, `${panel.title}/${name}`, area, items, chosen, options);
  ui.changed = clicked !== undefined && (clicked !== chosen || (options.canChooseAgain ?? false));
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
  if (ui.input.isFinger ? control.isClicked : control.isPressed)
    ui.focus = ui.focus?.id === id ? undefined : { id, takesKeys: false };
  backdrop(ui, control);
  labelledValue(ui, control, name, `${chosen}  ▼`);
  if (ui.focus?.id !== id) return chosen;

  const wanted = Math.min(choices.length, MOST_MENU_ROWS) * itemHeightOf(ui);
  const below = rect.y + rect.height + 4;
  const [roomBelow, roomAbove] = [ui.view.size.height - below - 4, rect.y - 8];
  const isBelow = wanted <= roomBelow || roomBelow >= roomAbove;
  const height = Math.min(wanted, isBelow ? roomBelow : roomAbove);
  const menu = { ...rect, height, y: isBelow ? below : rect.y - height - 4 };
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

/** Returns the item that was clicked. It scrolls by the wheel, a swipe or its bar, and to show a newly chosen item. */
function showItems(
  ui: GuiContext,
  name: string,
  area: Rect,
  items: readonly string[],
  chosen: number,
  { colorOf }: ListOptions = {},
): number | undefined {
  const height = itemHeightOf(ui);
  const scroll = ui.scrollArea(name, area, items.length * height - area.height, "down");
  const state = ui.remember(ui.control(`${name}/all`, { ...area, width: 0 }).id, { chosen: -1 });
  if (chosen !== state.chosen && chosen >= 0)
    scroll.offset = clamp(scroll.offset, (chosen + 1) * height - area.height, chosen * height);
  state.chosen = chosen;
  const width = area.width - (scroll.spare > 0 ? BAR_WIDTH : 0);
  scrollBar(ui, scroll, { ...area, x: area.x + width, width: BAR_WIDTH }, THEME.dim);

  const rows = { ...area, y: area.y - Math.round(scroll.offset), width };
  const end = Math.min(items.length, Math.ceil((scroll.offset + area.height) / height));
  let clicked: number | undefined;
  ui.canvas.within(area, () => {
    for (let index = Math.floor(scroll.offset / height); index < end; index++) {
      const item = ui.control(`${name}/${items[index]}`, rowOf(rows, index, height));
      if (index === chosen || item.isHovered) ui.canvas.box(item.rect, index === chosen ? THEME.accent : THEME.control);
      ui.canvas.text(items[index], inset(item.rect, PADDING), colorOf?.(index) ?? THEME.text);
      if (item.isClicked) clicked = index;
    }
  });
  return clicked;
}
