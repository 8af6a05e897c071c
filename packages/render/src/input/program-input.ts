import type { Button, DroppedFile, Input, Vec2 } from "@ai4anim/ecs";
import { clamp, type ReadonlyVec3, UP, type Vec3 } from "@ai4anim/math";
import type { View } from "../view.js";
import { LIST_KEYS, type RawInput } from "./raw-input.js";

/** Left, right, down and up. */
const AXIS_KEYS: Readonly<Record<Parameters<Input["keyAxes"]>[0], readonly Button[]>> = {
  wasd: ["KeyA", "KeyD", "KeyS", "KeyW"],
  ijkl: ["KeyJ", "KeyL", "KeyK", "KeyI"],
  arrows: ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp"],
};
const DEAD_ZONE = 0.1;

/** The input that is left for a program. */
export class ProgramInput implements Input {
  isKeyboardTaken = false;
  isMouseTaken = false;

  constructor(
    private readonly raw: RawInput,
    private readonly view: View,
  ) {}

  get hasGamepad(): boolean {
    return this.raw.pad !== undefined;
  }

  get hasTouch(): boolean {
    return this.raw.hasTouch;
  }

  get typed(): string {
    return this.isKeyboardTaken ? "" : this.raw.text.replaceAll("\b", "");
  }

  get pointer(): Readonly<Vec2> {
    return this.raw.pointer;
  }

  get pointerMotion(): Readonly<Vec2> {
    return this.raw.motion;
  }

  get wheel(): number {
    return this.isMouseTaken ? 0 : this.raw.wheel;
  }

  get droppedFiles(): readonly DroppedFile[] {
    return this.raw.dropped ?? [];
  }

  isDown(...buttons: Button[]): boolean {
    return buttons.some((button) => this.isFree(button) && this.raw.isDown(button));
  }

  wasPressed(...buttons: Button[]): boolean {
    return buttons.some((button) => this.isFree(button) && this.raw.pressed.has(button));
  }

  wasReleased(...buttons: Button[]): boolean {
    return buttons.some((button) => this.isFree(button) && this.raw.released.has(button));
  }

  keyAxes(keys: keyof typeof AXIS_KEYS): Vec2 {
    const [left, right, down, up] = AXIS_KEYS[keys].map((key) => Number(this.isDown(key)));
    return [right - left, up - down];
  }

  flightAxes(): Vec3 {
    const [right, forward] = this.keyAxes("wasd");
    return [right, Number(this.isDown("KeyE")) - Number(this.isDown("KeyQ")), forward];
  }

  stick(side: "left" | "right"): Vec2 {
    const first = side === "left" ? 0 : 2;
    const [x, y] = [this.raw.pad?.sticks[first] ?? 0, -(this.raw.pad?.sticks[first + 1] ?? 0)];
    const tilt = [x, y].map((value) => (Math.abs(value) > DEAD_ZONE ? value : 0));
    const standIns =
      side === "left" ? [this.raw.touches.stick, this.keyAxes("wasd")] : [this.keyAxes("arrows"), this.keyAxes("ijkl")];
    const [right, up] = [tilt, ...standIns].find((axes) => axes.some((value) => value !== 0)) ?? tilt;
    const length = Math.max(1, Math.hypot(right, up));
    return [right / length, up / length];
  }

  trigger(side: "left" | "right"): number {
    if (side === "right" && this.isDown("ShiftLeft", "ShiftRight")) return 1;
    if (this.raw.touches.isHolding(side === "left" ? "PadLeftTrigger" : "PadRightTrigger")) return 1;
    return clamp(this.raw.pad?.triggers[side === "left" ? 0 : 1] ?? 0) || 0;
  }

  pointerOnGround(height = 0): Vec3 | undefined {
    return this.view.castOnPlane(this.pointer, [0, height, 0], UP);
  }

  pointerOnViewPlane(point: ReadonlyVec3): Vec3 {
    return this.view.castOnViewPlane(this.pointer, point);
  }

  private isFree(button: Button): boolean {
    if (button.startsWith("Pad") || LIST_KEYS.includes(button)) return true;
    return !(button.startsWith("Mouse") ? this.isMouseTaken : this.isKeyboardTaken);
  }
}
