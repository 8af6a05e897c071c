import type { Gui } from "@ai4anim/ecs";

/** More names than this go in a list that scrolls. */
const MOST_BUTTONS = 18;
/** In letters: the longest name that fits in a third of a panel. */
const SHORT_NAME = 9;

/** Shows names to choose from, and returns the one that was clicked. */
export function showChoices(gui: Gui, names: readonly string[], chosen: string | undefined): string | undefined {
  if (names.length > MOST_BUTTONS) {
    const clicked = gui.list("All", names.indexOf(chosen ?? ""), names, 7, { canChooseAgain: true });
    return gui.changed ? names[clicked] : undefined;
  }
  const columns = names.every((name) => name.length <= SHORT_NAME) ? [1, 1, 1] : [1, 1];
  let clicked: string | undefined;
  for (const [i, name] of names.entries()) {
    if (i % columns.length === 0) gui.row(columns);
    gui.toggle(name, name === chosen);
    if (gui.changed) clicked = name;
  }
  gui.row([1]);
  return clicked;
}
