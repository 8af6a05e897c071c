import type { Button, PadButton, Vec2 } from "@ai4anim/ecs";
import type { GuiContext } from "./context.js";
import { squareAround } from "./rect.js";
import { THEME } from "./theme.js";

const CAPTIONS: Partial<Record<Button, string>> = {
  ArrowUp: "▲",
  ArrowDown: "▼",
  ArrowLeft: "◀",
  ArrowRight: "▶",
  ControlLeft: "Ctrl",
  MouseLeft: "Drag",
  MouseMiddle: "Wheel",
  MouseRight: "Right button",
  PadSouth: "A",
  PadEast: "B",
  PadWest: "X",
  PadNorth: "Y",
  PadLeftShoulder: "LB",
  PadRightShoulder: "RB",
  PadLeftTrigger: "LT",
  PadRightTrigger: "RT",
  PadLeftStick: "Left stick",
  PadRightStick: "Right stick",
};
const CAP_HEIGHT = 20;

export function keys({ canvas, input, currentPanel }: GuiContext, buttons: readonly Button[], meaning: string): void {
  const area = currentPanel().next(CAP_HEIGHT);
  let { x } = area;
  for (const button of buttons) {
    const caption = CAPTIONS[button] ?? button.replace(/^(Key|Digit|Pad)|(?<=Shift|Control|Alt)(Left|Right)$/, "");
    const cap = { ...area, x, width: Math.max(CAP_HEIGHT, canvas.measure(caption) + 8) };
    canvas.box(cap, input.isDown(button) ? THEME.accent : THEME.hover, 4);
    canvas.text(caption, cap, THEME.text, 0.5);
    x += cap.width + 3;
  }
  canvas.text(meaning, { ...area, x, width: area.x + area.width - x }, THEME.dim, 1);
}

/** From the middle of the picture. */
const PAD_PLACES: readonly (readonly [PadButton, ...Vec2])[] = [
  ["PadNorth", 82, -6],
  ["PadEast", 94, 6],
  ["PadSouth", 82, 18],
  ["PadWest", 70, 6],
  ["PadUp", -82, -6],
  ["PadRight", -70, 6],
  ["PadDown", -82, 18],
  ["PadLeft", -94, 6],
  ["PadSelect", -9, -22],
  ["PadStart", 9, -22],
];

export function gamepad({ canvas, input, currentPanel }: GuiContext): void {
  const area = currentPanel().next(64);
  const at = (x: number, y: number): Vec2 => [area.x + area.width / 2 + x, area.y + area.height / 2 + y];
  const lit = (button: PadButton): typeof THEME.accent => (input.isDown(button) ? THEME.accent : THEME.hover);
  for (const [button, x, y] of PAD_PLACES) canvas.box(squareAround(at(x, y), 5.5), lit(button), 6);
  for (const [i, side] of (["Left", "Right"] as const).entries()) {
    const sign = 2 * i - 1;
    const [x = 0, y = 0] = input.pad?.sticks.slice(2 * i) ?? [];
    canvas.box(squareAround(at(30 * sign, 8), 21), THEME.well, 21);
    canvas.box(
      squareAround(at(30 * sign + 12 * x, 8 + 12 * y), 9),
      input.isDown(`Pad${side}Stick`) ? THEME.accent : THEME.dim,
      9,
    );
    canvas.stroke(at(70 * sign, -19), at(94 * sign, -19), lit(`Pad${side}Shoulder`), 6);
    canvas.stroke(at(74 * sign, -28), at(90 * sign, -28), lit(`Pad${side}Trigger`), 6);
  }
}
