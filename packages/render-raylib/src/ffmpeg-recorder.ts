import { spawn } from "node:child_process";
import { once } from "node:events";
import { rename, rm } from "node:fs/promises";
import { InputError } from "@ai4anim/math";
import type { Pixels, Size, VideoRecorder } from "@ai4anim/render";

/** Pipes frames to ffmpeg, for an MP4 at `path`. Frames are repeated or dropped to keep the rate. */
export async function recordWithFfmpeg(
  path: string,
  size: Size,
  fps: number,
  readScreen: () => Pixels,
): Promise<VideoRecorder> {
  const draft = `${path}.part`;
  const source = `-f rawvideo -pixel_format rgba -video_size ${size.width}x${size.height} -framerate ${fps} -i pipe:0`;
  // Players need even sides, and guess the colours of a video that does not state them.
  const filters = [
    "pad=ceil(iw/2)*2:ceil(ih/2)*2",
    "scale=out_color_matrix=bt709:out_range=tv",
    "format=yuv420p",
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv",
  ];
  const encoding = `-vf ${filters.join(",")} -preset veryfast -crf 18 -movflags +faststart -f mp4`;
  // In a process group of its own, so that Ctrl-C reaches only us, and we finish the file.
  const ffmpeg = spawn("ffmpeg", [...`-y -loglevel error ${source} ${encoding}`.split(" "), `file:${draft}`], {
    stdio: ["pipe", "ignore", "pipe"],
    detached: true,
    windowsHide: true,
  });
  try {
    await once(ffmpeg, "spawn");
  } catch (error) {
    await rm(path, { force: true });
    throw new InputError("no-ffmpeg", "Recording needs ffmpeg. Install it, and put it on the PATH.", { cause: error });
  }
  let complaints = "";
  ffmpeg.stderr.on("data", (text) => {
    complaints += text;
  });
  // A broken pipe shows in the write's callback and in the exit status.
  ffmpeg.stdin.on("error", () => {});
  const exited = once(ffmpeg, "close");
  let [seconds, written] = [0, 0];
  return {
    addFrame: async (dt) => {
      seconds += dt;
      const due = Math.max(1, Math.round(seconds * fps));
      const frame = due > written ? fitted(readScreen(), size) : undefined;
      for (; frame && written < due; written++)
        await new Promise<void>((resolve, reject) =>
          ffmpeg.stdin.write(frame, (error) => (error ? reject(error) : resolve())),
        );
    },
    finish: async () => {
      ffmpeg.stdin.end();
      const [status] = await exited;
      if (status === 0 && written > 0) return rename(draft, path).then(() => path);
      await Promise.all([draft, path].map((file) => rm(file, { force: true })));
      const cause =
        status === 0 ? "the recording was too short to hold a frame" : `ffmpeg failed. ${complaints.trim()}`;
      throw new InputError("bad-video", `${path}: ${cause}`);
    },
  };
}

/** A video keeps its size, so after the window is resized its frames are scaled to fit, between black bars. */
function fitted(frame: Pixels, { width, height }: Size): Uint8Array {
  if (frame.width === width && frame.height === height) return frame.data;
  const scale = Math.max(frame.width / width, frame.height / height);
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y - height / 2) * scale + frame.height / 2);
    for (let x = 0; x < width && row >= 0 && row < frame.height; x++) {
      const column = Math.floor((x - width / 2) * scale + frame.width / 2);
      if (column < 0 || column >= frame.width) continue;
      for (let c = 0; c < 4; c++) data[4 * (y * width + x) + c] = frame.data[4 * (row * frame.width + column) + c];
    }
  }
  return data;
}
