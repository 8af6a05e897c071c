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
  /** Resolves when it is time for a frame, with false once the window is closed. */
  waitForFrame(): Promise<boolean>;
  /** What happened since the last call. It starts a frame, so `size` changes only here. */
  takeEvents(): InputEvent[];
  present(): void;
  decodeImage(bytes: Uint8Array, mimeType: string): Promise<Pixels>;
  /** Never replaces a file. Resolves with where it went. */
  saveFile(name: string, bytes: Uint8Array): Promise<string>;
  /** `name` has no extension, since the back end chooses the format. */
  startVideo(name: string, fps: number): Promise<VideoRecorder>;
  close(): void;
}
