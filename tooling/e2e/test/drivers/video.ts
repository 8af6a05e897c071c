import { spawnSync } from "node:child_process";
import { readPicture } from "./picture.js";

/** By decoding all of it. A file that is not whole has no frames. */
export function probeVideo(path) {
  const options = "-v error -count_frames -show_entries stream=width,height,nb_read_frames -of json".split(" ");
  const [stream] = JSON.parse(spawnSync("ffprobe", [...options, path]).stdout).streams ?? [];
  const frames = Number(stream?.nb_read_frames ?? 0);
  const frameAt = (index) => {
    const toPng = `-vf select=gte(n\\,${index}) -frames:v 1 -pix_fmt rgba -c:v png -f image2pipe -`.split(" ");
    return readPicture(spawnSync("ffmpeg", ["-i", path, ...toPng], { maxBuffer: 1 << 26 }).stdout);
  };
  return { width: stream?.width, height: stream?.height, frames, endFrames: () => [0, frames - 1].map(frameAt) };
}
