import type { Button, DroppedFile, Vec2 } from "@ai4anim/ecs";
import type { InputEvent, PadState } from "./events.js";
import { Touches } from "./touches.js";

/** A text field leaves these to the program, which may have a list below it. */
export const LIST_KEYS: readonly Button[] = ["ArrowUp", "ArrowDown", "Enter", "Escape"];

/** The devices' state in one frame, before the GUI takes its share. */
export class RawInput {
  readonly held = new Set<Button>();
  readonly pressed = new Set<Button>();
  readonly released = new Set<Button>();
  /** In the GUI's units. Outside the window until the mouse is first seen. */
  pointer: Vec2 = [-1, -1];
  motion: Vec2 = [0, 0];
  wheel = 0;
  text = "";
  /** For a text field, in order: single characters, "\b", "SelectAll", and the names of keys that went down. */
  edits: string[] = [];
  /** Nothing in a frame without a drop. An empty folder gives no files. */
  dropped: DroppedFile[] | undefined;
  readonly touches: Touches = new Touches();
  /** Whether a finger, and not a mouse, last moved the pointer. */
  isFinger = false;
  /** Whether to lay out for fingers. */
  hasTouch = false;
  hasFocus = true;
  pad: PadState | undefined;
  private queue: InputEvent[] = [];
  private hasSeenPointer = false;

  isDown(button: Button): boolean {
    return this.held.has(button) || this.pressed.has(button);
  }

  /**
   * Starts a frame. It ends at a mouse button's change or a key's second press, and the rest waits for later frames,
   * so that on a slow machine no click is lost or lands in the wrong place.
   */
  advance(events: readonly InputEvent[], pixelsPerUnit: number): void {
    this.pressed.clear();
    this.released.clear();
    [this.motion, this.wheel, this.text, this.edits, this.dropped] = [[0, 0], 0, "", [], undefined];
    this.queue = this.queue.concat(
      events.flatMap((event) => (event.type === "touch" ? this.touches.translate(event, pixelsPerUnit) : event)),
    );
    let taken = 0;
    for (const event of this.queue) {
      const isClick = "button" in event && event.button.startsWith("Mouse");
      const needsFreshFrame = isClick || (event.type === "down" && LIST_KEYS.includes(event.button));
      if (event.type === "down" && ((needsFreshFrame && this.isBusy) || this.pressed.has(event.button))) break;
      this.apply(event, pixelsPerUnit);
      taken++;
      if (isClick) break;
    }
    this.queue = this.queue.slice(taken);
  }

  /** Whether this frame holds anything that a click might send to the wrong widget. */
  private get isBusy(): boolean {
    return this.text !== "" || this.wheel !== 0;
  }

  private apply(event: InputEvent, pixelsPerUnit: number): void {
    if (event.type === "down" || event.type === "up") this.set(event.button, event.type === "down");
    else if (event.type === "move") this.move([event.x / pixelsPerUnit, event.y / pixelsPerUnit], event.isFinger);
    else if (event.type === "wheel") this.wheel += event.notches;
    else if (event.type === "text") this.type(event.text);
    else if (event.type === "drop") this.dropped = [...(this.dropped ?? []), ...event.files];
    else if (event.type === "pad") this.setPad(event.state);
    else if (event.type === "blur" || event.type === "focus") this.setFocus(event.type === "focus");
  }

  private type(text: string): void {
    this.text += text;
    this.edits.push(...text);
  }

  private setFocus(hasFocus: boolean): void {
    this.hasFocus = hasFocus;
    if (!hasFocus) for (const button of [...this.held]) this.set(button, false);
  }

  private set(button: Button, isDown: boolean): void {
    if (this.held.has(button) === isDown) return;
    this.held[isDown ? "add" : "delete"](button);
    (isDown ? this.pressed : this.released).add(button);
    const hasControl = this.held.has("ControlLeft") || this.held.has("ControlRight");
    if (isDown) this.edits.push(hasControl && button === "KeyA" ? "SelectAll" : button);
  }

  private move(to: Vec2, isFinger = false): void {
    this.isFinger = isFinger;
    if (this.hasSeenPointer)
      this.motion = [this.motion[0] + to[0] - this.pointer[0], this.motion[1] + to[1] - this.pointer[1]];
    this.pointer = to;
    this.hasSeenPointer = true;
  }

  private setPad(state: PadState | undefined): void {
    for (const button of [...(this.pad?.buttons ?? []), ...(state?.buttons ?? [])])
      this.set(button, state?.buttons.includes(button) ?? false);
    this.pad = state;
  }
}
