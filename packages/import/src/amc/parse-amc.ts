import { DEGREE } from "@ai4anim/math";
import { type ImportContext, quote } from "../common/context.js";
import { FrameValues } from "../common/frame-values.js";
import { decodeText, isBlankByte, type Lines } from "../common/text.js";
import type { AsfSkeleton } from "./parse-asf.js";

const [HASH, COLON] = [35, 58];

/** Called for each whole frame, with every bone's values. */
export type FrameVisitor = (frame: number, values: readonly Float64Array[], degreesPerUnit: number) => void;

/** A line that holds only a frame's number. */
function startsFrame({ bytes, start, end }: Lines): boolean {
  for (let at = start; at < end; at++) if (bytes[at] < 48 || bytes[at] > 57) return false;
  return true;
}

/** At most this many frames follow. */
export function countFrames(lines: Lines): number {
  let count = 0;
  for (const ahead = lines.fork(); ahead.next(); ) count += Number(startsFrame(ahead));
  return count;
}

/** Reads an Acclaim motion. Every frame must list the bones that the first one does; an incomplete last frame is dropped. */
export function parseAmc(
  context: ImportContext,
  lines: Lines,
  skeleton: AsfSkeleton,
  visit: FrameVisitor,
): { frameCount: number; gaps: number[] } {
  const { bones } = skeleton;
  const indexByName = new Map(bones.map((bone, index) => [bone.name, index]));
  const values = bones.map((bone) => new Float64Array(bone.channels.length));
  const seenInFrame = new Int32Array(bones.length).fill(-1);
  const reader = new FrameValues(context, lines);
  const row = new Float64Array(7);
  let { degreesPerUnit } = skeleton;
  let [frame, listed, usual] = [-1, 0, 0];
  const finishFrame = (): boolean => {
    usual ||= listed;
    if (listed === usual && listed > 0) visit(frame, values, degreesPerUnit);
    return listed === usual && listed > 0;
  };

  while (lines.next()) {
    const { bytes, start, end } = lines;
    if (bytes[start] === COLON && /^:(degrees|radians)$/i.test(lines.text()))
      degreesPerUnit = /rad/i.test(lines.text()) ? 1 / DEGREE : 1;
    if (bytes[start] === HASH || bytes[start] === COLON) continue;
    if (startsFrame(lines)) {
      if (frame >= 0 && !finishFrame())
        throw context.error(
          "row-length",
          `the frame before this one lists ${listed} bones where the first lists ${usual}.`,
          lines,
        );
      [frame, listed] = [frame + 1, 0];
      continue;
    }
    let split = start;
    while (split < end && !isBlankByte(bytes[split])) split++;
    const name = decodeText(bytes.subarray(start, Math.min(split, start + 1000)));
    while (split < end && isBlankByte(bytes[split])) split++;
    const [bone, found] = [indexByName.get(name), reader.scan(row, split)];
    if (frame > 0 && (bone === undefined || found !== values[bone].length) && !lines.fork().next()) break;
    if (frame < 0)
      throw context.error("syntax", `expected a frame's number but found ${quote(name)}. Is this an AMC file?`, lines);
    if (bone === undefined)
      throw context.error("unknown-bone", `the skeleton has no bone ${quote(name)}. Is it the right ASF file?`, lines);
    if (typeof found === "string") throw reader.badWord(found);
    if (found !== values[bone].length)
      throw context.error(
        "row-length",
        `"${name}" has ${found} values where the skeleton gives it ${values[bone].length}.`,
        lines,
      );
    if (seenInFrame[bone] === frame) throw context.error("syntax", `"${name}" is listed twice in one frame.`, lines);
    seenInFrame[bone] = frame;
    reader.accept(row, values[bone], frame);
    listed++;
  }
  if (frame >= 0 && finishFrame()) return { frameCount: frame + 1, gaps: reader.gaps };
  if (frame <= 0) throw context.error("truncated", "the file is truncated: it ends before its first frame.", lines);
  context.warn(
    "frame-count-mismatch",
    `the last frame is incomplete and is left out, so the file may be truncated; ${frame} frames are whole.`,
  );
  return { frameCount: frame, gaps: reader.gaps.filter((gap) => gap < frame) };
}
