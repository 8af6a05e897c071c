import type { Button, MouseButton, PadButton } from "@ai4anim/ecs";
import type { InputEvent, PadState, TouchInput } from "@ai4anim/render";
import { chosenFiles, droppedFiles } from "./dropped-files.js";
import { ScreenKeyboard } from "./screen-keyboard.js";

/** With their bits in `PointerEvent.buttons`. */
const MOUSE_BUTTONS: readonly (readonly [MouseButton, number])[] = [
  ["MouseLeft", 1],
  ["MouseRight", 2],
  ["MouseMiddle", 4],
];

/** In the order of the Gamepad API's standard mapping. */
const PAD_BUTTONS: readonly PadButton[] = [
  ...(["PadSouth", "PadEast", "PadWest", "PadNorth"] as const),
  ...(["PadLeftShoulder", "PadRightShoulder", "PadLeftTrigger", "PadRightTrigger"] as const),
  ...(["PadSelect", "PadStart", "PadLeftStick", "PadRightStick"] as const),
  ...(["PadUp", "PadDown", "PadLeft", "PadRight"] as const),
];

/** In a wheel event's units: pixels, lines and pages. */
const PER_NOTCH = [100, 3, 1];

const TOUCH_PHASES: Readonly<Record<string, TouchInput["phase"] | undefined>> = {
  pointerdown: "start",
  pointermove: "move",
};

/** Select all, save, redo and undo. The browser keeps its other shortcuts. */
const OWN_SHORTCUTS = /^[asyz]$/i;

/** A Mac's Command key does what Control does elsewhere. */
const buttonOf = (code: string): Button => code.replace(/^Meta/, "Control") as Button;

/** Gathers a canvas's events. It takes keys only while it has the focus, so that it can share a page. */
export class CanvasInput {
  readonly keyboard: ScreenKeyboard;
  private events: InputEvent[] = [];
  private mouseBits = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    signal: AbortSignal,
  ) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => canvas.addEventListener(type, listener, { signal, passive: false });
    this.keyboard = new ScreenKeyboard(canvas, (event) => this.events.push(event), signal);
    canvas.tabIndex = 0;
    Object.assign(canvas.style, {
      touchAction: "none",
      webkitUserSelect: "none",
      webkitTapHighlightColor: "transparent",
    });
    on("keydown", (event) => this.onKeyDown(event));
    on("keyup", ({ code }) => this.events.push({ type: "up", button: buttonOf(code) }));
    for (const type of ["blur", "focus"] as const) on(type, () => this.events.push({ type }));
    on("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
      on(type, (event) => this.onPointer(event));
    for (const type of ["contextmenu", "dragover", "drop", "wheel"] as const)
      on(type, (event) => event.preventDefault());
    on("wheel", ({ deltaY, deltaMode }) =>
      this.events.push({ type: "wheel", notches: -deltaY / PER_NOTCH[deltaMode] }),
    );
    on("drop", async ({ dataTransfer }) => {
      canvas.focus();
      const files = dataTransfer ? await droppedFiles(dataTransfer) : [];
      this.events.push({ type: "drop", files });
    });
  }

  chooseFiles(): void {
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    picker.addEventListener("change", () => this.events.push({ type: "drop", files: chosenFiles(picker.files ?? []) }));
    picker.click();
  }

  take(): InputEvent[] {
    const { events } = this;
    this.events = [];
    return [{ type: "pad", state: readPad() }, ...events];
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { key, code, repeat } = event;
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (isShortcut && OWN_SHORTCUTS.test(key)) {
      event.preventDefault();
      // Shortcuts go by the letter and not by its place, and a Mac never reports their keys going up.
      const button: Button = `Key${key.toUpperCase()}`;
      this.events.push({ type: "down", button }, { type: "up", button });
    }
    // The browser keeps Tab, so that the canvas can be left.
    if (/^F\d|^Tab$/.test(code) || (isShortcut && key !== "Control" && key !== "Meta")) return;
    event.preventDefault();
    if (!repeat) this.events.push({ type: "down", button: buttonOf(code) });
    if (key === "Backspace" || [...key].length === 1)
      this.events.push({ type: "text", text: key === "Backspace" ? "\b" : key });
  }

  private onPointer({ type, pointerType, pointerId, offsetX, offsetY, buttons }: PointerEvent): void {
    const scale = this.canvas.width / (this.canvas.clientWidth || 1);
    const place = { x: offsetX * scale, y: offsetY * scale };
    if (pointerType === "touch") {
      this.events.push({ type: "touch", id: pointerId, phase: TOUCH_PHASES[type] ?? "end", ...place });
      return;
    }
    this.events.push({ type: "move", ...place });
    for (const [button, bit] of MOUSE_BUTTONS)
      if ((buttons ^ this.mouseBits) & bit) this.events.push({ type: buttons & bit ? "down" : "up", button });
    this.mouseBits = buttons;
  }
}

function findPad(): Gamepad | null | undefined {
  try {
    // The axes and buttons of any other mapping may be anything, such as a throttle that rests at one end.
    return navigator.getGamepads().find((candidate) => candidate?.connected && candidate.mapping === "standard");
  } catch {
    // Pages that are not served securely, and some frames, may not ask.
    return undefined;
  }
}

function readPad(): PadState | undefined {
  const pad = findPad();
  if (!pad) return undefined;
  return {
    sticks: pad.axes.slice(0, 4),
    triggers: (["PadLeftTrigger", "PadRightTrigger"] as const).map(
      (name) => pad.buttons[PAD_BUTTONS.indexOf(name)]?.value ?? 0,
    ),
    buttons: PAD_BUTTONS.filter((_, i) => pad.buttons[i]?.pressed),
  };
}
