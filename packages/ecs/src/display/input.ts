import type { Siblings } from "@ai4anim/import";
import type { ReadonlyVec3, Vec3 } from "@ai4anim/math";

/** A point or a direction on the screen or a stick. Each use says its unit. */
export type Vec2 = [x: number, y: number];

/** A key by its place on the keyboard, named as in `KeyboardEvent.code`. */
export type Key =
  | `Key${string}`
  | `Digit${number}`
  | `Arrow${"Up" | "Down" | "Left" | "Right"}`
  | `${"Shift" | "Control" | "Alt"}${"Left" | "Right"}`
  | `Page${"Up" | "Down"}`
  | ("Space" | "Enter" | "Escape" | "Tab" | "Backspace" | "Delete" | "Home" | "End")
  | ("Comma" | "Period" | "Minus" | "Equal");

/** A button of the mouse. */
export type MouseButton = `Mouse${"Left" | "Middle" | "Right"}`;

/** The face buttons go by their place: `PadSouth` is A on an Xbox pad, and the cross on a PlayStation one. */
export type PadButton =
  | `Pad${"North" | "East" | "South" | "West" | "Up" | "Down" | "Left" | "Right" | "Start" | "Select"}`
  | `Pad${"Left" | "Right"}${"Shoulder" | "Trigger" | "Stick"}`;

/** Anything that can be pressed. */
export type Button = Key | MouseButton | PadButton;

/** A file that the user dropped on the window. It is read only on request. */
export interface DroppedFile {
  readonly name: string;
  /** As much as is known, with forward slashes. A browser tells only the part below a dropped folder. */
  readonly path?: string;
  read(): Promise<Uint8Array>;
  /** The files beside it on disk, or in a browser those that were dropped with it. */
  readonly siblings: Siblings;
}

/**
 * Keyboard, mouse and gamepad in the present frame. What the GUI uses, such as typing into a field or a click on a
 * panel, does not show here. Points on the screen are in the GUI's units, from the top left.
 */
export interface Input {
  /** Whether any of these is down. A tap that is shorter than a frame counts for that frame. */
  isDown(...buttons: Button[]): boolean;
  wasPressed(...buttons: Button[]): boolean;
  wasReleased(...buttons: Button[]): boolean;
  /** Right and up, each -1, 0 or 1. */
  keyAxes(keys: "wasd" | "ijkl" | "arrows"): Vec2;
  /** A and D, Q and E, S and W, as right, up and forward. */
  flightAxes(): Vec3;
  /** Right and up, of length 1 at most. While a stick rests, WASD stands in for the left, and arrows or IJKL for the right. */
  stick(side: "left" | "right"): Vec2;
  /** From 0 to 1. Shift stands in for the right one. */
  trigger(side: "left" | "right"): number;
  readonly hasGamepad: boolean;
  /** Whether the user points with fingers. One finger is the left button, and a pinch is the wheel. */
  readonly hasTouch?: boolean;
  /** The characters typed in this frame. */
  readonly typed: string;
  readonly pointer: Readonly<Vec2>;
  readonly pointerMotion: Readonly<Vec2>;
  /** In notches; away from the user is positive. */
  readonly wheel: number;
  /** Where the pointer's ray meets a level plane, if it does. Default height: 0. */
  pointerOnGround(height?: number): Vec3 | undefined;
  /** Where the pointer's ray meets the plane through `point` that faces the camera. */
  pointerOnViewPlane(point: ReadonlyVec3): Vec3;
  /** Dropped on the window since the last frame. A folder gives the files below it. */
  readonly droppedFiles: readonly DroppedFile[];
}
