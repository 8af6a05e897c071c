import type { Color, SliderOptions } from "@ai4anim/ecs";
import { clamp, lerp, ratio } from "@ai4anim/math";
import type { Control, GuiContext } from "./context.js";
import { inset, rowOf } from "./rect.js";
import { LINE_HEIGHT, PADDING, THEME } from "./theme.js";

export function backdrop({ canvas }: GuiContext, { rect, isHovered }: Control): void {
  canvas.box(rect, isHovered ? THEME.hover : THEME.control);
}

export function label(ui: GuiContext, text: string, color: Color = THEME.dim): void {
  const panel = ui.currentPanel();
  const lines = ui.canvas.wrap(text, panel.innerWidth);
  const area = panel.next(lines.length * LINE_HEIGHT);
  for (const [i, line] of lines.entries()) ui.canvas.text(line, rowOf(area, i, LINE_HEIGHT), color);
}

export function button(ui: GuiContext, text: string, isLit = false): boolean {
  const control = ui.widget(text);
  if (isLit || (control.isHeld && control.isHovered)) ui.canvas.box(control.rect, isLit ? THEME.accent : THEME.fill);
  if (!isLit || control.isHovered) backdrop(ui, control);
  ui.canvas.text(text, inset(control.rect, 2), THEME.text, 0.5);
  ui.changed = control.isClicked;
  return control.isClicked;
}

export function slider(ui: GuiContext, name: string, value: number, options: SliderOptions = {}): number {
  const { min = 0, max = 1, step } = options;
  const control = ui.widget(name);
  const { rect } = control;
  let result = value;
  if (control.isDragged) {
    result = lerp(min, max, clamp((ui.input.pointer[0] - rect.x) / rect.width));
    if (step) result = clamp(Number((min + step * Math.round((result - min) / step)).toPrecision(12)), min, max);
  }
  ui.changed = !Object.is(result, value);
  backdrop(ui, control);
  ui.canvas.box({ ...rect, width: rect.width * (max > min ? clamp(ratio(result, min, max)) : 0) }, THEME.fill);
  const digits = step && Number.isInteger(step) ? 0 : max - min < 0.5 ? 3 : 2;
  labelledValue(ui, control, name, options.text ?? result.toFixed(digits));
  return result;
}

/** The name on the left, and the value on the right, which gets the room first. */
export function labelledValue(
  { canvas }: GuiContext,
  { rect }: Pick<Control, "rect">,
  name: string,
  value: string,
): void {
  const area = inset(rect, PADDING);
  canvas.text(value, area, THEME.text, 1);
  canvas.text(name, { ...area, width: area.width - canvas.measure(value) - PADDING / 2 }, THEME.text);
}
