import type { Color, TouchButton, Vec2 } from "@ai4anim/ecs";
import type { Disc } from "../input/touches.js";
import type { GuiContext } from "./context.js";
import { squareAround } from "./rect.js";
import { THEME } from "./theme.js";

const [STICK_RADIUS, KNOB_RADIUS, BUTTON_RADIUS] = [52, 24, 32];
const EDGE = 22;
const GLASS: Color = [24, 28, 37, 110];

/** The height of the window that the controls take, from its bottom. */
export const TOUCH_CONTROLS_HEIGHT: number = 2 * STICK_RADIUS + EDGE;

/** A stick at the bottom left, and buttons that zigzag in from the right. One that a panel covers is left out. */
export function touchControls(ui: GuiContext, buttons: readonly TouchButton[]): void {
  const { canvas, input } = ui;
  const { width, height } = ui.view.size;
  const paint = ({ center, radius }: Disc, color: Color): void =>
    canvas.box(squareAround(center, radius), color, radius);
  const stick: Disc = { center: [EDGE + STICK_RADIUS, height - EDGE - STICK_RADIUS], radius: STICK_RADIUS };
  canvas.onLayer("world", () => {
    if (!ui.wasCovered(stick.center)) {
      const [right, up] = input.touches.stick;
      const [x, y] = stick.center;
      input.touches.zones.stick = stick;
      ui.control("touch/stick", squareAround(stick.center, STICK_RADIUS));
      paint(stick, GLASS);
      paint({ center: [x + right * STICK_RADIUS, y - up * STICK_RADIUS], radius: KNOB_RADIUS }, THEME.text);
    }
    for (const [i, { button, label }] of buttons.entries()) {
      const center: Vec2 = [
        width - EDGE - BUTTON_RADIUS * (1 + 1.9 * i),
        height - EDGE - (i % 2 === 0 ? 2 * STICK_RADIUS - BUTTON_RADIUS : BUTTON_RADIUS),
      ];
      if (ui.wasCovered(center)) continue;
      const disc = { center, radius: BUTTON_RADIUS };
      input.touches.zones.buttons.set(button, disc);
      paint(disc, input.isDown(button) ? THEME.accent : GLASS);
      canvas.text(label, ui.control(`touch/${label}`, squareAround(center, BUTTON_RADIUS)).rect, THEME.text, 0.5);
    }
  });
}
