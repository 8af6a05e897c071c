import type { Device, Pixels, Size } from "./device.js";
import type { InputEvent } from "./input/events.js";

/** A video that is being written. */
export interface VideoRecorder {
  /** Takes the frame that is on the screen, which stands for `dt` seconds. */
  addFrame(dt: number): void | Promise<void>;
  /** Resolves with where the video went. */
  finish(): Promise<string>;
}

/** All that a back end provides: a window or canvas with its device, input and files. */
export interface Surface {
  readonly device: Device;
  /** In pixels. */
  readonly size: Size;
  /** Pixels per CSS pixel. */
  readonly pixelRatio: number;
  /** Resolves when it is time for a frame, with false if the user has closed the window. It stays open until `close`. */
  waitForFrame(): Promise<boolean>;
  /** What happened since the last call. It starts a frame, so `size` changes only here. */
  takeEvents(): InputEvent[];
  present(): void;
  /** Whether fingers are the main way to point. */
  readonly isTouchScreen?: boolean;
  /** Called after each frame, so that a tap can raise a keyboard. The fields are in pixels. */
  showTextFields?(fields: readonly (Size & { x: number; y: number })[], isTyping: boolean): void;
  /** Opens the system's dialog. What is chosen arrives as a drop. */
  chooseFiles?(): void;
  /** For a back end that cannot refuse to close: whether it should ask the user first. */
  askBeforeLeaving?(shouldAsk: boolean): void;
  decodeImage(bytes: Uint8Array, mimeType: string): Promise<Pixels>;
  /** Never replaces a file. Resolves with where it went. */
  saveFile(name: string, bytes: Uint8Array): Promise<string>;
  /** `name` has no extension, since the back end chooses the format. */
  startVideo(name: string, fps: number): Promise<VideoRecorder>;
  close(): void;
}
