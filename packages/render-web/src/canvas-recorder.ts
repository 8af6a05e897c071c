import { InputError } from "@ai4anim/math";
import type { VideoRecorder } from "@ai4anim/render";
import { download } from "./download.js";

const VIDEO_TYPES = ["video/mp4;codecs=avc1", "video/webm;codecs=vp8", "video/webm", "video/mp4"];
const BITS_PER_SECOND = 8_000_000;

/** Records the canvas with the browser's own recorder, which goes by the wall clock. */
export function recordCanvas(canvas: HTMLCanvasElement, name: string, fps: number): VideoRecorder {
  const mimeType = VIDEO_TYPES.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) throw new InputError("no-recorder", "This browser cannot record video.");
  // A video cannot change its size, so frames are fitted into a canvas that keeps it. Encoders need even sides.
  const [width, height] = [canvas.width, canvas.height].map((side) => side + (side % 2));
  const film = Object.assign(document.createElement("canvas"), { width, height });
  const context = film.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  const stream = film.captureStream(fps);
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  const pieces: Blob[] = [];
  recorder.addEventListener("dataavailable", ({ data }) => pieces.push(data));
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  // A page that is closing cannot start a download, so the user is asked first.
  const askToStay = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askToStay);
  let isStarted = false;
  return {
    addFrame: () => {
      // Started any sooner, the video would open with a black frame.
      if (!isStarted) recorder.start();
      isStarted = true;
      if (recorder.state === "inactive") throw new Error("The browser stopped recording.");
      const scale = Math.min(width / canvas.width, height / canvas.height);
      const [across, down] = [scale * canvas.width, scale * canvas.height];
      context.fillRect(0, 0, width, height);
      context.drawImage(canvas, (width - across) / 2, (height - down) / 2, across, down);
    },
    finish: async () => {
      if (recorder.state !== "inactive") recorder.stop();
      if (isStarted) await stopped;
      for (const track of stream.getTracks()) track.stop();
      removeEventListener("beforeunload", askToStay);
      const video = new Blob(pieces, { type: mimeType });
      if (video.size === 0) throw new InputError("empty-video", "The recording was too short to hold a frame.");
      return download(`${name}.${mimeType.includes("mp4") ? "mp4" : "webm"}`, video);
    },
  };
}
