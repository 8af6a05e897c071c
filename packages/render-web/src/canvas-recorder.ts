import { InputError } from "@ai4anim/math";
import type { VideoRecorder } from "@ai4anim/render";
import { download } from "./download.js";

const VIDEO_TYPES = ["video/mp4;codecs=avc1", "video/webm;codecs=vp8", "video/webm", "video/mp4"];
const BITS_PER_SECOND = 8_000_000;

/** Records the canvas with the browser's own recorder, which goes by the wall clock. */
export function recordCanvas(canvas: HTMLCanvasElement, name: string, fps: number): VideoRecorder {
  const mimeType = VIDEO_TYPES.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) throw new InputError("no-recorder", "This browser cannot record video.");
  const stream = canvas.captureStream(fps);
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  const pieces: Blob[] = [];
  recorder.addEventListener("dataavailable", ({ data }) => pieces.push(data));
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  // A page that is closing cannot start a download, so the user is asked first.
  const askToStay = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askToStay);
  recorder.start();
  return {
    addFrame: () => {
      if (recorder.state === "inactive") throw new Error("The browser stopped recording.");
    },
    finish: async () => {
      if (recorder.state !== "inactive") recorder.stop();
      await stopped;
      for (const track of stream.getTracks()) track.stop();
      removeEventListener("beforeunload", askToStay);
      const video = new Blob(pieces, { type: mimeType });
      if (video.size === 0) throw new InputError("empty-video", "The recording was too short to hold a frame.");
      return download(`${name}.${mimeType.includes("mp4") ? "mp4" : "webm"}`, video);
    },
  };
}
