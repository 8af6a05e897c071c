import type { Button, DroppedFile, PadButton } from "@ai4anim/ecs";

/** A gamepad at one moment, with the buttons that are down. */
export interface PadState {
  /** Left x and y, then right x and y, with +Y down as pads report it. */
  readonly sticks: readonly number[];
  /** Left and right, from 0 to 1. */
  readonly triggers: readonly number[];
  readonly buttons: readonly PadButton[];
}

/** One finger on a touch screen, in pixels from the top left. */
export interface TouchInput {
  readonly type: "touch";
  readonly id: number;
  readonly phase: "start" | "move" | "end";
  readonly x: number;
  readonly y: number;
}

/** Something that the user did, as a back end reports it. */
export type InputEvent =
  | { readonly type: "down" | "up"; readonly button: Button }
  /** In pixels from the top left. */
  | { readonly type: "move"; readonly x: number; readonly y: number; readonly isFinger?: boolean }
  | TouchInput
  | { readonly type: "wheel"; readonly notches: number }
  /** "\b" is a backspace, so that it keeps its place among the characters. */
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "pad"; readonly state: PadState | undefined }
  | { readonly type: "drop"; readonly files: readonly DroppedFile[] }
  /** The window lost the focus, and will not hear of keys going up; or it has the focus again. */
  | { readonly type: "blur" | "focus" }
  /** The device has lost all its resources, and works again. */
  | { readonly type: "reset" };
