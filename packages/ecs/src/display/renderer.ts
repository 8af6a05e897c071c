import type { Scene } from "../scene.js";
import type { Camera } from "./camera.js";
import type { Draw } from "./draw.js";
import type { Gui } from "./gui.js";
import type { Input } from "./input.js";

/** Sets a message's colour, and how long it shows. */
export type MessageKind = "info" | "warning" | "error";

/** What adds shapes and widgets to a frame. */
export interface Painter {
  draw(draw: Draw): void;
  gui(gui: Gui): void;
}

/** What would be lost if the window closed. Neither call throws: each shows its own failure. */
export interface UnsavedWork {
  /** A sentence for the question. */
  readonly description: string;
  /** As the user would. */
  save(): Promise<void>;
  /** Replaces nothing. It is called where nobody can be asked, as on Ctrl-C. */
  saveCopy(): Promise<void>;
}

/** A window or a canvas, as an engine sees it. `@ai4anim/render-raylib` and `@ai4anim/render-web` make one. */
export interface Renderer {
  readonly camera: Camera;
  readonly input: Input;
  /** Of the checkered floor, in metres. Default 0. */
  floorHeight: number;
  /** While this is set, the window asks before it closes. */
  unsaved?: UnsavedWork;
  /** Where there is a dialog for it, lets the user choose files. They arrive as `input.droppedFiles`. */
  readonly chooseFiles?: () => void;
  /** Shows a message for a few seconds. */
  notify(message: string, kind?: MessageKind): void;
  /** Gives the user a new file, on disk or as a download, and tells them so. A failure is shown, and not thrown. */
  save(name: string, content: Uint8Array | Promise<Uint8Array>): Promise<void>;
  /** Resolves when the next frame is due, with the seconds since the last; with nothing once the window is closed. */
  waitForFrame(): Promise<number | undefined>;
  /** Takes in what the user did since the last frame. */
  readInput(): void;
  /** Shows the scene. `dt` is the frame's length in seconds, without the time scale. */
  render(scene: Scene, painter: Painter, dt: number): Promise<void>;
  /** Finishes any recording, and frees the window. */
  close(): Promise<void>;
}
