import type { ImportWarning } from "../imported.js";
import { type BvhText, quote } from "./text.js";

export interface BvhFrames {
  readonly fps: number;
  readonly frameCount: number;
  /** [frame][channel] */
  readonly values: Float32Array;
  readonly warnings: ImportWarning[];
}

/** A single pose has no rate of its own, and exporters often give it a frame time of zero. */
const POSE_FPS = 30;

/** Reads the MOTION section, whose keyword is on `motionLine`. */
export function parseFrames(text: BvhText, motionLine: number, channelCount: number): BvhFrames {
  const filled = text.lines.flatMap((content, line) => (line > motionLine && content ? [line] : []));
  const [countLine, timeLine] = filled;
  const declared = headerValue(text, countLine, /^frames\s*:\s*(.*)$/i, "Frames");
  const frameTime = headerValue(text, timeLine, /^frame\s*time\s*:\s*(.*)$/i, "Frame Time");
  const rows = filled.slice(2);
  const hasRate = frameTime > 0 && Number.isFinite(1 / frameTime);
  if (!hasRate && rows.length > 1)
    throw text.error("frame-time", timeLine, `the frame time must be positive, not ${frameTime}.`);

  // Checked before allocating, so that a wide hierarchy over many short lines cannot exhaust memory.
  const plausibleRows = rows.filter((line) => text.lines[line].length >= channelCount).length;
  const values = new Float32Array(plausibleRows * channelCount);
  let frameCount = 0;
  let isCutOff = false;
  for (const line of rows) {
    // Fixed-width writers leave no space before a minus sign.
    const words = text.lines[line].split(/\s+|(?<=[\d.])(?=-)/);
    isCutOff = words.length < channelCount && line === rows.at(-1) && frameCount > 0;
    if (isCutOff) break;
    if (words.length !== channelCount) {
      const cause = `frame ${frameCount} (from 0) has ${words.length} values where the hierarchy declares ${channelCount} channels.`;
      throw text.error("row-length", line, cause);
    }
    for (let i = 0; i < channelCount; i++)
      values[frameCount * channelCount + i] = text.number(words[i], line, "each value of a frame");
    frameCount++;
  }

  const warnings: ImportWarning[] = [];
  if (frameCount !== declared || isCutOff) {
    const rest = isCutOff ? ", then an incomplete one that is left out" : "";
    const message = `${text.fileName}: the header declares ${declared} frames, and the file holds ${frameCount}${rest}.`;
    warnings.push({ code: "frame-count-mismatch", message });
  }
  return { fps: hasRate ? 1 / frameTime : POSE_FPS, frameCount, values, warnings };
}

function headerValue(text: BvhText, line: number | undefined, pattern: RegExp, label: string): number {
  const content = line === undefined ? undefined : text.lines[line];
  const match = pattern.exec(content ?? "");
  if (!match || line === undefined)
    throw text.error("syntax", line, `expected "${label}:" but found ${quote(content)}.`);
  return text.number(match[1], line, `"${label}"`);
}
