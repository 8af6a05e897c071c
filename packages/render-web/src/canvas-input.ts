import type { Button, MouseButton, PadButton } from "@ai4anim/ecs";
import type { InputEvent, PadState } from "@ai4anim/render";
import { droppedFiles } from "./dropped-files.js";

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

/** Gathers a canvas's events. It takes keys only while it has the focus, so that it can share a page. */
export class CanvasInput {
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
    canvas.tabIndex = 0;
    canvas.style.touchAction = "none";
    on("keydown", (event) => this.onKeyDown(event));
    on("keyup", ({ code }) => this.events.push({ type: "up", button: code as Button }));
    on("blur", () => this.events.push({ type: "blur" }));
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

  take(): InputEvent[] {
    const { events } = this;
    this.events = [];
    return [{ type: "pad", state: readPad() }, ...events];
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { key, code, repeat } = event;
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    // The browser keeps its shortcuts, and Tab so that the canvas can be left.
    if (/^F\d|^Tab$/.test(code) || (isShortcut && key !== "Control")) return;
    event.preventDefault();
    if (!repeat) this.events.push({ type: "down", button: code as Button });
    if (key === "Backspace" || [...key].length === 1)
      this.events.push({ type: "text", text: key === "Backspace" ? "\b" : key });
  }

  private onPointer({ offsetX, offsetY, buttons, isPrimary }: PointerEvent): void {
    if (!isPrimary) return;
    const scale = this.canvas.width / (this.canvas.clientWidth || 1);
    this.events.push({ type: "move", x: offsetX * scale, y: offsetY * scale });
    for (const [button, bit] of MOUSE_BUTTONS)
      if ((buttons ^ this.mouseBits) & bit) this.events.push({ type: buttons & bit ? "down" : "up", button });
    this.mouseBits = buttons;
  }
}

function findPad(): Gamepad | null | undefined {
  try {
    return navigator.getGamepads().find((candidate) => candidate?.connected);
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
