import type { Button, Key, MouseButton, PadButton } from "@ai4anim/ecs";
import type { InputEvent, PadState } from "@ai4anim/render";
import type { Raylib } from "./binding.js";

/** GLFW's key codes, but for letters and digits, which are their ASCII. */
const KEYS: Readonly<Record<number, Key>> = {
  32: "Space",
  44: "Comma",
  45: "Minus",
  46: "Period",
  61: "Equal",
  256: "Escape",
  257: "Enter",
  258: "Tab",
  259: "Backspace",
  261: "Delete",
  262: "ArrowRight",
  263: "ArrowLeft",
  264: "ArrowDown",
  265: "ArrowUp",
  266: "PageUp",
  267: "PageDown",
  268: "Home",
  269: "End",
  340: "ShiftLeft",
  341: "ControlLeft",
  342: "AltLeft",
  // A Mac's Command keys do what Control does elsewhere.
  343: "ControlLeft",
  347: "ControlRight",
  344: "ShiftRight",
  345: "ControlRight",
  346: "AltRight",
};
const BACKSPACE = 259;

/** In raylib's order. */
const MOUSE_BUTTONS: readonly MouseButton[] = ["MouseLeft", "MouseRight", "MouseMiddle"];
const PAD_BUTTONS: readonly (PadButton | undefined)[] = [
  ...([undefined, "PadUp", "PadRight", "PadDown", "PadLeft", "PadNorth", "PadEast", "PadSouth", "PadWest"] as const),
  ...(["PadLeftShoulder", "PadLeftTrigger", "PadRightShoulder", "PadRightTrigger"] as const),
  ...(["PadSelect", undefined, "PadStart", "PadLeftStick", "PadRightStick"] as const),
];

/** In milliseconds. raylib repeats characters by itself, but not the backspace. */
const [REPEAT_DELAY, REPEAT_GAP] = [450, 40];

function keyOf(code: number): Key | undefined {
  const character = String.fromCharCode(code);
  return /[A-Z]/.test(character) ? `Key${character}` : /\d/.test(character) ? `Digit${Number(character)}` : KEYS[code];
}

/** Turns the state that raylib polls at the end of each frame into events. */
export class WindowInput {
  private readonly keysDown = new Set<number>();
  private readonly mouseDown = new Set<Button>();
  private readonly mappedPads = new Set<number>();
  private pointer = { x: 0, y: 0 };
  private wasDragReset = true;
  private nextBackspace = 0;

  constructor(private readonly rl: Raylib) {}

  /** `scale` is the pixels per unit of the window's own coordinates. */
  take(scale: number): InputEvent[] {
    return [{ type: "pad", state: this.readPad() }, ...this.takeKeys(), ...this.takeMouse(scale)];
  }

  private takeKeys(): InputEvent[] {
    const { rl, keysDown } = this;
    const events: InputEvent[] = [];
    const type = (code: number): number => events.push({ type: "text", text: String.fromCodePoint(code) });
    const now = performance.now();
    for (let code = rl.GetKeyPressed(); code !== 0; code = rl.GetKeyPressed()) {
      const button = keyOf(code);
      if (!button) continue;
      if (keysDown.has(code)) events.push({ type: "up", button });
      events.push({ type: "down", button });
      keysDown.add(code);
      // Characters have a queue of their own, so each is taken with its key to keep backspaces in their places.
      const character = code === BACKSPACE ? 8 : code < 256 ? rl.GetCharPressed() : 0;
      if (character !== 0) type(character);
      if (code === BACKSPACE) this.nextBackspace = now + REPEAT_DELAY;
    }
    for (let character = rl.GetCharPressed(); character !== 0; character = rl.GetCharPressed()) type(character);
    for (const code of keysDown)
      if (!rl.IsKeyDown(code) && keysDown.delete(code)) events.push({ type: "up", button: keyOf(code) as Key });
    if (keysDown.has(BACKSPACE) && now > this.nextBackspace) {
      type(8);
      this.nextBackspace = now + REPEAT_GAP;
    }
    return events;
  }

  private takeMouse(scale: number): InputEvent[] {
    const { rl, mouseDown } = this;
    const events: InputEvent[] = [];
    const { x, y } = rl.GetMousePosition();
    const hasMoved = x !== this.pointer.x || y !== this.pointer.y;
    this.pointer = { x, y };
    if (hasMoved) events.push({ type: "move", x: x * scale, y: y * scale });
    const notches = rl.GetMouseWheelMove();
    if (notches !== 0) events.push({ type: "wheel", notches });

    // raylib forgets a click that begins and ends within a frame, as a touchpad's does. But a press zeroes its drag
    // vector and only a move sets that again, which gives away the first such click after each move.
    const drag = rl.GetGestureDragVector();
    const isDragReset = drag.x === 0 && drag.y === 0 && (x !== 0 || y !== 0);
    const wasTapped = isDragReset && (hasMoved || !this.wasDragReset);
    this.wasDragReset = isDragReset;
    if (wasTapped && mouseDown.size === 0 && !MOUSE_BUTTONS.some((_, index) => rl.IsMouseButtonDown(index)))
      events.push({ type: "down", button: "MouseLeft" }, { type: "up", button: "MouseLeft" });

    for (const [index, button] of MOUSE_BUTTONS.entries()) {
      const isDown = rl.IsMouseButtonDown(index);
      if (isDown !== mouseDown.has(button)) events.push({ type: isDown ? "down" : "up", button });
      mouseDown[isDown ? "add" : "delete"](button);
    }
    return events;
  }

  /** raylib also lists joysticks that it has no mapping for. Those read 0 everywhere, while a real trigger rests at -1. */
  private isMapped(pad: number): boolean {
    const { rl, mappedPads } = this;
    if (!rl.IsGamepadAvailable(pad)) mappedPads.delete(pad);
    else if ([4, 5].some((trigger) => rl.GetGamepadAxisMovement(pad, trigger) !== 0)) mappedPads.add(pad);
    return mappedPads.has(pad);
  }

  private readPad(): PadState | undefined {
    const { rl } = this;
    const pad = [0, 1, 2, 3].find((index) => this.isMapped(index));
    if (pad === undefined) return undefined;
    const axis = (index: number): number => rl.GetGamepadAxisMovement(pad, index);
    return {
      sticks: [0, 1, 2, 3].map(axis),
      triggers: [4, 5].map((index) => (axis(index) + 1) / 2),
      buttons: PAD_BUTTONS.filter(
        (name, index): name is PadButton => name !== undefined && rl.IsGamepadButtonDown(pad, index),
      ),
    };
  }
}
