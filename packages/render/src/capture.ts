import { messageOf, requirePositive } from "@ai4anim/math";
import { encode } from "fast-png";
import { stampedName } from "./stamped-name.js";
import type { Surface, VideoRecorder } from "./surface.js";

/** The file name and the frame rate of a video. */
export interface RecordingOptions {
  /** Without an extension. Default: "recording", with the date and time. */
  name?: string;
  /** Default 30. */
  fps?: number;
}

/** Screenshots and video of the frame itself, GUI included. */
export class Capture {
  /** Of the video so far; nothing while none is being made. */
  recordedSeconds: number | undefined;
  private recorder: Promise<VideoRecorder | undefined> | undefined;
  private finishing: Promise<unknown> = Promise.resolve();
  private readonly waiting: ((png: Uint8Array) => void)[] = [];

  constructor(
    private readonly surface: Surface,
    private readonly notify: (message: string, kind?: "error") => void,
  ) {}

  /** The frame that is being drawn, or else the next one, as a PNG. */
  screenshot(): Promise<Uint8Array> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Resolves with whether it is recording. A failure is shown in the window. */
  async startRecording({ name = stampedName("recording"), fps = 30 }: RecordingOptions = {}): Promise<boolean> {
    requirePositive("The video's frame rate", fps);
    this.recordedSeconds ??= 0;
    this.recorder ??= this.surface.startVideo(name, fps).catch((error) => this.fail(error));
    return (await this.recorder) !== undefined;
  }

  /** Resolves once every video is whole. */
  async stopRecording(): Promise<void> {
    const { recorder } = this;
    [this.recorder, this.recordedSeconds] = [undefined, undefined];
    const finished = recorder
      ?.then(async (video) => video && this.notify(`Saved ${await video.finish()}`))
      .catch((error) => this.notify(messageOf(error), "error"));
    this.finishing = Promise.all([this.finishing, finished]);
    await this.finishing;
  }

  /** Call with the finished frame on the screen. Nothing may be awaited in between, or a browser clears it. */
  async takeFrame(video: VideoRecorder | undefined, dt: number): Promise<void> {
    if (this.waiting.length > 0) {
      const png = encode({ ...this.surface.device.readScreen(this.surface.size), channels: 4, depth: 8 });
      for (const resolve of this.waiting.splice(0)) resolve(png);
    }
    if (!video || this.recordedSeconds === undefined) return;
    this.recordedSeconds += dt;
    try {
      await video.addFrame(dt);
    } catch {
      // Finishing keeps what there is, and reports the cause.
      await this.stopRecording();
    }
  }

  get video(): Promise<VideoRecorder | undefined> | undefined {
    return this.recorder;
  }

  private fail(error: unknown): undefined {
    [this.recorder, this.recordedSeconds] = [undefined, undefined];
    this.notify(messageOf(error), "error");
    return undefined;
  }
}
