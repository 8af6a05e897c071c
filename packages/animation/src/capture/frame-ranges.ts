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

/** Whether a frame lies in one of the ranges, or within `margin` frames of one. */
export function isInRanges(ranges: readonly FrameRange[], frame: number, margin = 0): boolean {
  return ranges.some(([first, last]) => frame >= first - margin && frame <= last + margin);
}
