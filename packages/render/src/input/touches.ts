import type { Button, Vec2 } from "@ai4anim/ecs";
import { ZOOM_PER_NOTCH } from "../camera-rig.js";
import type { InputEvent, TouchInput } from "./events.js";

/** In the GUI's units. */
export interface Disc {
  readonly center: Vec2;
  readonly radius: number;
}

interface Finger {
  role: "stick" | "buttons" | "pointer" | "pinch" | "none";
  at: Vec2;
  /** The one that it landed on, which stays down, and any that it has slid onto. */
  buttons: Button[];
}

/** A thumb that lands this many radii from a control's middle still takes it. */
const [STICK_REACH, BUTTON_REACH] = [1.6, 1.1];

const gap = (a: Vec2, b: Vec2): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Gives each finger a job: the stick, a button, the pointer, or one end of a pinch. */
export class Touches {
  /** Right and up, of length 1 at most. */
  stick: Vec2 = [0, 0];
  /** The controls that the last frame showed. */
  zones: { stick?: Disc; buttons: Map<Button, Disc> } = { buttons: new Map() };
  isOnGui: (point: Vec2) => boolean = () => false;
  private readonly fingers = new Map<number, Finger>();

  isHolding(button: Button): boolean {
    return [...this.fingers.values()].some(({ buttons }) => buttons.includes(button));
  }

  /** What a mouse and a gamepad would have reported. */
  translate({ id, phase, x, y }: TouchInput, pixelsPerUnit: number): InputEvent[] {
    const at: Vec2 = [x / pixelsPerUnit, y / pixelsPerUnit];
    const events: InputEvent[] = [];
    if (phase === "start") this.fingers.set(id, { role: this.roleAt(at, events), at, buttons: [] });
    const finger = this.fingers.get(id);
    if (!finger) return events;
    const from = finger.at;
    finger.at = at;
    if (phase === "end") this.fingers.delete(id);

    if (finger.role === "stick") this.stick = phase === "end" ? [0, 0] : this.tiltAt(at);
    else if (finger.role === "buttons") {
      const held = phase === "end" ? [] : [...finger.buttons.slice(0, 1), ...this.buttonsAt(at)];
      for (const button of new Set([...finger.buttons, ...held]))
        if (held.includes(button) !== finger.buttons.includes(button))
          events.push({ type: held.includes(button) ? "down" : "up", button });
      finger.buttons = held;
    } else if (finger.role === "pointer") {
      events.push({ type: "move", x, y, isFinger: true });
      if (phase !== "move") events.push({ type: phase === "start" ? "down" : "up", button: "MouseLeft" });
    } else if (finger.role === "pinch") {
      const other = this.fingerThat("pinch", finger);
      const growth = other ? gap(at, other.at) / gap(from, other.at) : 1;
      if (growth > 0 && growth !== 1 && Number.isFinite(growth))
        events.push({ type: "wheel", notches: -Math.log(growth) / Math.log(ZOOM_PER_NOTCH) });
    }
    return events;
  }

  /** A second finger on the scene ends the first one's drag, which adds to `events`. */
  private roleAt(at: Vec2, events: InputEvent[]): Finger["role"] {
    const { stick } = this.zones;
    const [pointer, isOnGui] = [this.fingerThat("pointer"), this.isOnGui(at)];
    if (!isOnGui && this.buttonsAt(at).length > 0) return "buttons";
    if (!isOnGui && stick && gap(at, stick.center) < STICK_REACH * stick.radius && !this.fingerThat("stick"))
      return "stick";
    const pinching = [...this.fingers.values()].filter(({ role }) => role === "pinch").length;
    if (pinching > 0) return pinching === 1 && !isOnGui ? "pinch" : "none";
    if (!pointer) return "pointer";
    if (isOnGui || this.isOnGui(pointer.at)) return "none";
    pointer.role = "pinch";
    events.push({ type: "up", button: "MouseLeft" });
    return "pinch";
  }

  private fingerThat(role: Finger["role"], except?: Finger): Finger | undefined {
    return [...this.fingers.values()].find((finger) => finger.role === role && finger !== except);
  }

  private buttonsAt(at: Vec2): Button[] {
    return [...this.zones.buttons].flatMap(([button, { center, radius }]) =>
      gap(at, center) < BUTTON_REACH * radius ? [button] : [],
    );
  }

  private tiltAt(at: Vec2): Vec2 {
    if (!this.zones.stick) return [0, 0];
    const { center, radius } = this.zones.stick;
    const length = Math.max(radius, gap(at, center));
    return [(at[0] - center[0]) / length, (center[1] - at[1]) / length];
  }
}
