import type { FrameRange } from "../edit-motion.js";

/** The unbroken runs of frames for which `holds` is true. */
export function rangesWhere(frameCount: number, holds: (frame: number) => boolean): FrameRange[] {
  const ranges: [number, number][] = [];
  for (let frame = 0; frame < frameCount; frame++) {
    if (!holds(frame)) continue;
    const open = ranges.at(-1);
    if (open?.[1] === frame - 1) open[1] = frame;
    else ranges.push([frame, frame]);
  }
  return ranges;
}

/** The reverse of {@link rangesWhere}: a quick test of whether a frame is in a range, or within `margin` frames of one. */
export function inRanges(frameCount: number, ranges: readonly FrameRange[], margin = 0): (frame: number) => boolean {
  const mask = new Uint8Array(frameCount);
  for (const [first, last] of ranges)
    mask.fill(1, Math.max(0, Math.ceil(first - margin)), Math.floor(last + margin) + 1);
  return (frame) => mask[frame] === 1;
}
