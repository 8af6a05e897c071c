import type { Button, DroppedFile, Vec2 } from "@ai4anim/ecs";
import type { InputEvent, PadState } from "./events.js";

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
  dropped: DroppedFile[] = [];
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
    [this.motion, this.wheel, this.text, this.dropped] = [[0, 0], 0, "", []];
    this.queue = this.queue.concat(events);
    let taken = 0;
    for (const event of this.queue) {
      const isClick = "button" in event && event.button.startsWith("Mouse");
      if (event.type === "down" && (isClick ? this.isBusy : this.pressed.has(event.button))) break;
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
    else if (event.type === "move") this.move([event.x / pixelsPerUnit, event.y / pixelsPerUnit]);
    else if (event.type === "wheel") this.wheel += event.notches;
    else if (event.type === "text") this.text += event.text;
    else if (event.type === "drop") this.dropped = this.dropped.concat(event.files);
    else if (event.type === "pad") this.setPad(event.state);
    else for (const button of [...this.held]) this.set(button, false);
  }

  private set(button: Button, isDown: boolean): void {
    if (this.held.has(button) === isDown) return;
    this.held[isDown ? "add" : "delete"](button);
    (isDown ? this.pressed : this.released).add(button);
  }

  private move(to: Vec2): void {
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
